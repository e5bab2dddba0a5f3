//! Work on many bytes at once, by the best means that the processor has.

#[cfg(all(feature = "vector", target_arch = "x86_64"))]
mod avx2;
mod portable;

/// Runs `job`, compiled for AVX2 if the processor has it and for any processor otherwise.
///
/// Only code that is inlined into the closure gains, so mark it and its hot callees
/// `#[inline(always)]`.
///
/// ```
/// let least = grid_core::vectorized(#[inline(always)] || [3, 1, 2].into_iter().min());
/// assert_eq!(least, Some(1));
/// ```
#[inline(always)]
pub fn vectorized<R>(job: impl FnOnce() -> R) -> R {
    with_backend(
        #[inline(always)]
        |_| job(),
    )
}

/// Like [`vectorized`], for a job that needs the byte operations too.
#[inline(always)]
pub(crate) fn with_backend<R>(job: impl FnOnce(Backend) -> R) -> R {
    #[cfg(all(feature = "vector", target_arch = "x86_64"))]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.run(
            #[inline(always)]
            || job(Backend::Avx2(avx2)),
        );
    }
    job(Backend::Portable)
}

/// One way to do the byte operations.
#[derive(Clone, Copy)]
pub(crate) enum Backend {
    Portable,
    #[cfg(all(feature = "vector", target_arch = "x86_64"))]
    Avx2(avx2::Avx2),
}

impl Backend {
    /// For each wanted byte, a mask of where it stands among the first `len` (1 to 64) of `window`.
    #[inline(always)]
    pub(crate) fn find_bytes<const N: usize>(
        self,
        window: &[u8; 64],
        len: usize,
        wanted: [u8; N],
    ) -> [u64; N] {
        let mut masks = match self {
            Self::Portable => portable::find_bytes(window, len, wanted),
            #[cfg(all(feature = "vector", target_arch = "x86_64"))]
            Self::Avx2(avx2) => avx2.find_bytes(window, len, wanted),
        };
        for mask in &mut masks {
            *mask &= u64::MAX >> (64 - len);
        }
        masks
    }
}

/// The first eight of `bytes`, with the first in the lowest bits.
#[inline(always)]
pub(crate) fn word(bytes: &[u8]) -> u64 {
    let mut eight = [0; 8];
    eight.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(eight)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{RngCore, SeedableRng};
    use rstest::rstest;

    #[rstest]
    #[case::portable(Backend::Portable)]
    #[case::best(with_backend(|backend| backend))]
    fn finds_exactly_the_wanted_bytes(#[case] backend: Backend) {
        let wanted = [b'.', b'#', 0, 0xff];
        let mut rng = SplitMix64::seed_from_u64(1);
        for round in 0..20_000 {
            // Bytes one bit away from a wanted one are where word tricks go wrong.
            let window: [u8; 64] = core::array::from_fn(|_| {
                let random = rng.next_u32() as usize;
                wanted[random % 4] ^ (1u32 << (random / 4 % 16)) as u8
            });
            let len = 1 + round % 64;
            let expected: [u64; 4] =
                wanted.map(|byte| (0..len).map(|i| u64::from(window[i] == byte) << i).sum());
            assert_eq!(backend.find_bytes(&window, len, wanted), expected);
        }
    }
}
