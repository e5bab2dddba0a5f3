//! Work on many values at once, by the best means that the processor has.

#[cfg(all(feature = "vector", target_arch = "x86_64"))]
mod avx2;
mod portable;

/// Runs `job`, compiled for AVX2 if the processor has it and for any processor otherwise.
///
/// Only code that is inlined into the closure gains, so mark it and its hot callees
/// `#[inline(always)]`.
///
/// ```
/// let least = grid_core::raw::vectorized(#[inline(always)] |_| [3, 1, 2].into_iter().min());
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
    /// The instructions that every processor has.
    pub const PORTABLE: Self = Self(Backend::Portable);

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

    /// One step of Prim's algorithm, eight points to an instruction.
    ///
    /// Each `nearest[i]` is lowered to the squared distance from `from` to point `i`, where
    /// differences wrap at 16 bits. The point's rank is then `max(nearest[i], floor) + bias[i]`,
    /// which wraps at 32.
    #[cfg(feature = "vector")]
    #[inline(always)]
    pub fn relax(self, step: Relaxation) -> Least {
        match self.0 {
            Backend::Portable => portable::relax(step),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(avx2) => avx2.relax(step),
        }
    }
}

/// The operands of [`Vector::relax`], in groups of eight. The shortest slice sets the length.
#[cfg(feature = "vector")]
pub struct Relaxation<'a> {
    /// The points, as x and y.
    pub points: &'a [[[i16; 2]; 8]],
    /// The point to measure from.
    pub from: [i16; 2],
    /// Each point's least squared distance so far.
    pub nearest: &'a mut [[u32; 8]],
    /// A smaller squared distance ranks as this.
    pub floor: u32,
    /// What each point adds to its rank.
    pub bias: &'a [[u32; 8]],
}

/// The result of [`Vector::relax`].
#[cfg(feature = "vector")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Least {
    /// The least rank.
    pub rank: u32,
    /// The first place within a group, from 0 to 7, at which some point has it.
    pub lane: usize,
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

    #[cfg(feature = "vector")]
    #[rstest]
    #[case::portable(Vector::PORTABLE)]
    #[case::best(vectorized(|vector| vector))]
    fn relaxes_as_documented(#[case] vector: Vector) {
        let mut rng = SplitMix64::seed_from_u64(2);
        let mut next = || rng.next_u32();
        for _ in 0..5000 {
            let points = [(); 3].map(|()| [(); 8].map(|()| [next() as i16, next() as i16]));
            let mut nearest = [(); 3].map(|()| [(); 8].map(|()| next()));
            // Few values, so that there are ties.
            let bias = [(); 3].map(|()| [(); 8].map(|()| (next() % 4) << 30));
            let (from, floor) = ([next() as i16, next() as i16], next() / 4);
            let lowered: Vec<u32> = (0..24)
                .map(|i| {
                    let square = |axis: usize| {
                        i64::from(points[i / 8][i % 8][axis].wrapping_sub(from[axis])).pow(2)
                    };
                    nearest[i / 8][i % 8].min((square(0) + square(1)) as u32)
                })
                .collect();
            let least = (0..24)
                .map(|i| (lowered[i].max(floor).wrapping_add(bias[i / 8][i % 8]), i % 8))
                .min()
                .map(|(rank, lane)| Least { rank, lane });
            let step =
                Relaxation { points: &points, from, nearest: &mut nearest, floor, bias: &bias };
            assert_eq!(Some(vector.relax(step)), least);
            assert_eq!(nearest.as_flattened(), lowered);
        }
    }
}
