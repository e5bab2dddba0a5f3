//! Work on many values at once, by the best means that the processor has.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

/// The bytes in one vector.
pub(crate) const LANES: usize = 32;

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
    #[cfg(target_arch = "x86_64")]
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
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Vector {
    /// The instructions that every processor has.
    pub const PORTABLE: Self = Self(Backend::Portable);

    /// For each wanted byte, a mask of where it stands among the first `len` (0 to 32) of `window`.
    #[inline(always)]
    pub(crate) fn find_bytes<const N: usize>(
        self,
        window: &[u8; LANES],
        len: usize,
        wanted: [u8; N],
    ) -> [u32; N] {
        let mut masks = match self.0 {
            Backend::Portable => portable::find_bytes(window, len, wanted),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(avx2) => avx2.find_bytes(window, wanted),
        };
        for mask in &mut masks {
            *mask &= ((1u64 << len) - 1) as u32;
        }
        masks
    }

    /// Writes a row of `cols` cells into `sets`, and says whether the table knew every cell.
    ///
    /// `text` is the row and what follows, at least `cols / 32 + 1` whole vectors. Each set gets four
    /// bytes for each vector. Without AVX2 this would gain nothing, so it says `false` at once.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub(crate) fn sort_row<const K: usize>(
        self,
        text: &[u8],
        cols: usize,
        table: &CellTable,
        sets: [&mut [u8]; K],
    ) -> bool {
        match self.0 {
            Backend::Portable => false,
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(avx2) => avx2.sort_row(text, cols, table, sets),
        }
    }

    /// Reads lines such as `17 4` from the start of `text`, until `pairs` is full or a line is
    /// different. A number has 1 to 7 digits. Returns the number of lines, and their bytes.
    ///
    /// It may stop early in the last 80 bytes of `text`.
    #[inline(always)]
    pub(crate) fn read_pairs(self, text: &[u8], pairs: &mut [[u32; 2]]) -> (usize, usize) {
        match self.0 {
            Backend::Portable => portable::read_pairs(text, pairs),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(avx2) => avx2.read_pairs(text, pairs),
        }
    }

    /// One step of Prim's algorithm for each of two searches, eight points to an instruction.
    ///
    /// Each point's `nearest` is lowered to its squared distance from the search's `from`.
    /// Coordinates must be from 0 to 32767. Returns each search's least *rank*. A point's rank is
    /// its `rank_within` if its `nearest` is within `limit`, and otherwise its `nearest`.
    #[inline(always)]
    pub fn prim_step(
        self,
        points: &[[[i16; 2]; 8]],
        from: [[i16; 2]; 2],
        groups: &mut [[PrimGroup; 2]],
        limit: i32,
    ) -> [i32; 2] {
        match self.0 {
            Backend::Portable => portable::prim_step(points, from, groups, limit),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(avx2) => avx2.prim_step(points, from, groups, limit),
        }
    }
}

/// Some characters of a grid, by their low four bits.
pub(crate) struct CellTable {
    spellings: [u8; 16],
    /// The highest bit says whether the character is in the first set, and so on.
    flags: [u8; 16],
}

impl CellTable {
    /// No byte is looked up as 0xff and equal to it, because a byte outside ASCII is looked up as 0.
    pub(crate) const EMPTY: Self = Self { spellings: [0xff; 16], flags: [0; 16] };

    /// The character takes the place of an earlier one with the same low bits.
    #[inline(always)]
    pub(crate) fn insert<const K: usize>(&mut self, byte: u8, is_member: [bool; K]) {
        const { assert!(K <= 8, "a byte has flags for eight sets") };
        let place = usize::from(byte % 16);
        self.spellings[place] = byte;
        self.flags[place] = (0..K).map(|set| u8::from(is_member[set]) << (7 - set)).sum();
    }
}

/// What one search of [`Vector::prim_step`] knows about eight points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct PrimGroup {
    /// Each point's least squared distance so far.
    pub nearest: [i32; 8],
    /// Each point's rank, once it is within the limit.
    pub rank_within: [i32; 8],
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
            let window: [u8; LANES] = std::array::from_fn(|_| {
                let random = rng.next_u32() as usize;
                wanted[random % 4] ^ (1u32 << (random / 4 % 16)) as u8
            });
            let len = round % (LANES + 1);
            let expected: [u32; 4] =
                wanted.map(|byte| (0..len).map(|i| u32::from(window[i] == byte) << i).sum());
            assert_eq!(vector.find_bytes(&window, len, wanted), expected);
        }
    }

    #[rstest]
    #[case::portable(Vector::PORTABLE)]
    #[case::best(vectorized(|vector| vector))]
    fn reads_pairs_up_to_the_first_odd_line(#[case] vector: Vector) {
        const ODD: [&str; 13] = [
            "",
            "1",
            "1 ",
            " 1",
            "1  2",
            "1 2 3",
            "1 2\r",
            "1,2",
            "-1 2",
            "1 :",
            "é 1",
            "12345678 1",
            "1 123456789012345678",
        ];
        let mut rng = SplitMix64::seed_from_u64(3);
        for round in 0..5000 {
            let mut number = || rng.next_u32() % 10u32.pow(1 + rng.next_u32() % 7);
            let expected: Vec<[u32; 2]> = (0..round % 40).map(|_| [number(), number()]).collect();
            let room = round % 47;
            let lines: Vec<String> = expected.iter().map(|[x, y]| format!("{x} {y}\n")).collect();
            let text =
                format!("{}{}\n{}", lines.concat(), ODD[round % ODD.len()], "1 2\n".repeat(30));
            let mut pairs = vec![[0; 2]; room];
            let count = room.min(expected.len());
            assert_eq!(
                vector.read_pairs(text.as_bytes(), &mut pairs),
                (count, lines[..count].concat().len())
            );
            assert_eq!(pairs[..count], expected[..count]);
        }
    }

    #[rstest]
    #[case::portable(Vector::PORTABLE)]
    #[case::best(vectorized(|vector| vector))]
    fn takes_a_step_of_prim_as_documented(#[case] vector: Vector) {
        let mut rng = SplitMix64::seed_from_u64(2);
        let mut next = || (rng.next_u32() / 2) as i32;
        for _ in 0..5000 {
            let mut point = || [0; 2].map(|_| (next() % 32768) as i16);
            let (from, points) = ([point(), point()], [(); 3].map(|()| [(); 8].map(|()| point())));
            let mut group = || PrimGroup {
                nearest: [(); 8].map(|()| next()),
                rank_within: [(); 8].map(|()| -next()),
            };
            let before = [(); 3].map(|()| [group(), group()]);
            let (limit, mut after) = (next() / 32, before);
            let least = vector.prim_step(&points, from, &mut after, limit);
            for side in 0..2 {
                let rank = |index: usize| {
                    let (old, lane) = (before[index / 8][side], index % 8);
                    let square = |axis: usize| {
                        i32::from(points[index / 8][lane][axis] - from[side][axis]).pow(2)
                    };
                    let nearest = old.nearest[lane].min(square(0) + square(1));
                    assert_eq!(after[index / 8][side].nearest[lane], nearest);
                    if nearest <= limit { old.rank_within[lane] } else { nearest }
                };
                assert_eq!((0..24).map(rank).min(), Some(least[side]));
            }
        }
    }
}
