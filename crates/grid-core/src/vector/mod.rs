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
/// let least = grid_core::vectorized(#[inline(always)] |_| [3, 1, 2].into_iter().min());
/// assert_eq!(least, Some(1));
/// ```
#[inline(always)]
pub fn vectorized<R>(job: impl FnOnce(Vector) -> R) -> R {
    #[cfg(all(feature = "vector", target_arch = "x86_64"))]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.run(
            #[inline(always)]
            || job(Vector(Backend::Avx2(avx2))),
        );
    }
    job(Vector::PORTABLE)
}

/// The instructions that a [`vectorized`] job may use.
#[derive(Clone, Copy)]
pub struct Vector(Backend);

#[derive(Clone, Copy)]
enum Backend {
    Portable,
    #[cfg(all(feature = "vector", target_arch = "x86_64"))]
    Avx2(avx2::Avx2),
}

impl Vector {
    pub(crate) const PORTABLE: Self = Self(Backend::Portable);

    /// For each wanted byte, a mask of where it stands among the first `len` (1 to 64) of `window`.
    #[inline(always)]
    pub(crate) fn find_bytes<const N: usize>(
        self,
        window: &[u8; 64],
        len: usize,
        wanted: [u8; N],
    ) -> [u64; N] {
        let mut masks = match self.0 {
            Backend::Portable => portable::find_bytes(window, len, wanted),
            #[cfg(all(feature = "vector", target_arch = "x86_64"))]
            Backend::Avx2(avx2) => avx2.find_bytes(window, len, wanted),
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
    #[case::portable(Vector::PORTABLE)]
    #[case::best(vectorized(|vector| vector))]
    fn finds_exactly_the_wanted_bytes(#[case] vector: Vector) {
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
            assert_eq!(vector.find_bytes(&window, len, wanted), expected);
        }
    }
}
