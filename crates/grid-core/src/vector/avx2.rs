//! The byte operations in AVX2. This is the workspace's only `unsafe` code.
#![allow(unsafe_code)]

use core::arch::x86_64::{
    _mm256_cmpeq_epi8, _mm256_loadu_si256, _mm256_movemask_epi8, _mm256_set1_epi8,
};

/// Proof that the processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        let present = std::is_x86_feature_detected!("avx2")
            && std::is_x86_feature_detected!("bmi1")
            && std::is_x86_feature_detected!("bmi2")
            && std::is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn run<R>(self, job: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(job: impl FnOnce() -> R) -> R {
            job()
        }
        // SAFETY: `self` exists only once `detect` has found these four features.
        unsafe { enabled(job) }
    }

    /// Where each wanted byte stands in `window`. Bits from `len` on mean nothing.
    #[inline(always)]
    pub(super) fn find_bytes<const N: usize>(
        self,
        window: &[u8; 64],
        len: usize,
        wanted: [u8; N],
    ) -> [u64; N] {
        let mut masks = [0; N];
        for half in 0..if len > 32 { 2 } else { 1 } {
            for kind in 0..N {
                // SAFETY: `self` proves AVX2. The load needs no alignment, and its 32 bytes are
                // one half of `window`.
                let found = unsafe {
                    let bytes = _mm256_loadu_si256(window.as_ptr().add(32 * half).cast());
                    _mm256_movemask_epi8(_mm256_cmpeq_epi8(
                        bytes,
                        _mm256_set1_epi8(wanted[kind] as i8),
                    ))
                };
                masks[kind] |= u64::from(found as u32) << (32 * half);
            }
        }
        masks
    }
}
