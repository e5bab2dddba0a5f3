//! The vector operations in AVX2. This is the workspace's only `unsafe` code.
#![allow(unsafe_code)]

use super::{Least, Relaxation};
use core::arch::x86_64::*;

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

    #[inline(always)]
    pub(super) fn relax(self, step: Relaxation) -> Least {
        // SAFETY: `self` proves AVX2. Loads and stores need no alignment, and each covers exactly
        // one borrowed group of 32 bytes.
        unsafe {
            let from =
                _mm256_set1_epi32(i32::from(step.from[0] as u16) | (i32::from(step.from[1]) << 16));
            let floor = _mm256_set1_epi32(step.floor as i32);
            let mut least = _mm256_set1_epi32(-1);
            for ((points, nearest), bias) in step.points.iter().zip(step.nearest).zip(step.bias) {
                let offsets = _mm256_sub_epi16(_mm256_loadu_si256(points.as_ptr().cast()), from);
                let lowered = _mm256_min_epu32(
                    _mm256_madd_epi16(offsets, offsets),
                    _mm256_loadu_si256(nearest.as_ptr().cast()),
                );
                _mm256_storeu_si256(nearest.as_mut_ptr().cast(), lowered);
                let ranks = _mm256_add_epi32(
                    _mm256_max_epu32(lowered, floor),
                    _mm256_loadu_si256(bias.as_ptr().cast()),
                );
                least = _mm256_min_epu32(least, ranks);
            }
            let four =
                _mm_min_epu32(_mm256_castsi256_si128(least), _mm256_extracti128_si256::<1>(least));
            let two = _mm_min_epu32(four, _mm_shuffle_epi32::<0b0100_1110>(four));
            let one = _mm_min_epu32(two, _mm_shuffle_epi32::<0b1011_0001>(two));
            let lanes = _mm256_cmpeq_epi32(least, _mm256_set_m128i(one, one));
            Least {
                rank: _mm_cvtsi128_si32(one) as u32,
                lane: _mm256_movemask_ps(_mm256_castsi256_ps(lanes)).trailing_zeros() as usize,
            }
        }
    }
}
