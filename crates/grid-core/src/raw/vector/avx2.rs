//! The vector operations in AVX2. All but `sort_row` have a portable twin with the same results.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

/// For each two lengths less 1, where each byte of the shuffled line comes from. 128 gives a zero.
static LINE_UP: [[[u8; 16]; 8]; 8] = {
    let mut table = [[[128; 16]; 8]; 8];
    let mut entry = 0;
    while entry < 8 * 8 * 8 {
        let (first, second, place) = (entry / 64, entry / 8 % 8, entry % 8);
        if place <= first {
            table[first][second][7 - place] = (first - place) as u8;
        }
        if place <= second {
            table[first][second][15 - place] = (first + 2 + second - place) as u8;
        }
        entry += 1;
    }
    table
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

    /// Where each wanted byte stands in `window`.
    #[inline(always)]
    pub(super) fn find_bytes<const N: usize>(self, window: &[u8; 32], wanted: [u8; N]) -> [u32; N] {
        let mut masks = [0; N];
        for kind in 0..N {
            // SAFETY: `self` proves AVX2. The load needs no alignment, and covers exactly `window`.
            masks[kind] = unsafe {
                let bytes = _mm256_loadu_si256(window.as_ptr().cast());
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(wanted[kind] as i8)))
                    as u32
            };
        }
        masks
    }

    /// A shuffle looks up 32 bytes in a table of 16 at once, by their low four bits.
    #[inline(always)]
    pub(super) fn sort_row<const K: usize>(
        self,
        text: &[u8],
        cols: usize,
        table: &super::CellTable,
        sets: [&mut [u8]; K],
    ) -> bool {
        let whole = cols / 32;
        let windows = &text.as_chunks::<32>().0[..=whole];
        let mut sets = sets.map(
            #[inline(always)]
            |set| &mut set.as_chunks_mut::<4>().0[..=whole],
        );
        // SAFETY: `self` proves AVX2. Each load needs no alignment, and covers one whole array.
        unsafe {
            let spellings =
                _mm256_broadcastsi128_si256(_mm_loadu_si128(table.spellings.as_ptr().cast()));
            let flags = _mm256_broadcastsi128_si256(_mm_loadu_si128(table.flags.as_ptr().cast()));
            // Stores the wanted cells of one vector. The result marks the cells that are known.
            let mut sort = {
                #[inline(always)]
                |index: usize, wanted: u32| {
                    let bytes = _mm256_loadu_si256(windows[index].as_ptr().cast());
                    let mut flags = _mm256_shuffle_epi8(flags, bytes);
                    for set in &mut sets {
                        set[index] = (_mm256_movemask_epi8(flags) as u32 & wanted).to_le_bytes();
                        flags = _mm256_add_epi8(flags, flags);
                    }
                    _mm256_cmpeq_epi8(bytes, _mm256_shuffle_epi8(spellings, bytes))
                }
            };
            let mut known = _mm256_set1_epi8(-1);
            for index in 0..whole {
                known = _mm256_and_si256(known, sort(index, u32::MAX));
            }
            let in_row = (1 << (cols % 32)) - 1;
            let last_known = _mm256_movemask_epi8(sort(whole, in_row)) as u32 | !in_row;
            _mm256_movemask_epi8(known) as u32 & last_known == u32::MAX
        }
    }

    /// First finds the separators of 64 bytes at once, so that no line waits for the one before it.
    /// Then one shuffle lines up a line's digits, and three multiplications add them up:
    ///
    /// ```text
    /// text       1 7 _ 4 0 5 \n
    /// shuffled   0 0 0 0 0 0 1 7   0 0 0 0 0 4 0 5
    /// in twos      0   0   0  17     0   0   4   5
    /// in fours         0      17         0     405
    /// ```
    #[inline(always)]
    pub(super) fn read_pairs(self, text: &[u8], pairs: &mut [[u32; 2]]) -> (usize, usize) {
        let (mut count, mut at) = (0, 0);
        while let Some(window) = text[at..].first_chunk::<80>() {
            // SAFETY: `self` proves AVX2. Both loads lie within `window`.
            let [spaces, line_ends, digits] = unsafe {
                let low = _mm256_loadu_si256(window.as_ptr().cast());
                let high = _mm256_loadu_si256(window.as_ptr().add(32).cast());
                let mut masks = [0; 3];
                for (bytes, shift) in [(low, 0), (high, 32)] {
                    let values = _mm256_sub_epi8(bytes, _mm256_set1_epi8(b'0' as i8));
                    let tests = [
                        _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b' ' as i8)),
                        _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b'\n' as i8)),
                        _mm256_cmpeq_epi8(values, _mm256_min_epu8(values, _mm256_set1_epi8(9))),
                    ];
                    for kind in 0..3 {
                        masks[kind] |= u64::from(_mm256_movemask_epi8(tests[kind]) as u32) << shift;
                    }
                }
                masks
            };
            // Line ends after the first odd byte do not count.
            let odd = !(spaces | line_ends | digits);
            let (mut line_ends, mut spaces) = (line_ends & odd.wrapping_sub(1) & !odd, spaces);
            if line_ends == 0 {
                break;
            }
            let mut start = 0;
            while line_ends != 0 {
                let (space, end) =
                    (spaces.trailing_zeros() as usize, line_ends.trailing_zeros() as usize);
                (spaces, line_ends) =
                    (spaces & spaces.wrapping_sub(1), line_ends & (line_ends - 1));
                let extra_digits = [space.wrapping_sub(start + 1), end.wrapping_sub(space + 2)];
                let is_tidy = extra_digits[0] < 7
                    && extra_digits[1] < 7
                    && spaces.trailing_zeros() as usize > end;
                let Some(pair) = pairs.get_mut(count).filter(|_| is_tidy) else {
                    return (count, at + start);
                };
                // SAFETY: `self` proves AVX2. `start` is below 64, so its 16 bytes lie within
                // `window`. The other load and the store each cover one whole borrowed array.
                unsafe {
                    let line = _mm_sub_epi8(
                        _mm_loadu_si128(window.as_ptr().add(start).cast()),
                        _mm_set1_epi8(b'0' as i8),
                    );
                    let order =
                        _mm_loadu_si128(LINE_UP[extra_digits[0]][extra_digits[1]].as_ptr().cast());
                    let twos = _mm_maddubs_epi16(
                        _mm_shuffle_epi8(line, order),
                        _mm_set1_epi16(10 + (1 << 8)),
                    );
                    let fours = _mm_madd_epi16(twos, _mm_set1_epi32(100 + (1 << 16)));
                    let eights = _mm_madd_epi16(
                        _mm_packus_epi32(fours, fours),
                        _mm_set1_epi32(10_000 + (1 << 16)),
                    );
                    _mm_storel_epi64(pair.as_mut_ptr().cast(), eights);
                }
                (count, start) = (count + 1, end + 1);
            }
            at += start;
        }
        (count, at)
    }

    #[inline(always)]
    pub(super) fn prim_step(
        self,
        points: &[[[i16; 2]; 8]],
        from: [[i16; 2]; 2],
        groups: &mut [[super::PrimGroup; 2]],
        limit: i32,
    ) -> [i32; 2] {
        // SAFETY: `self` proves AVX2. Loads and stores need no alignment, and each covers exactly
        // one borrowed array of 32 bytes.
        unsafe {
            let [first, second] = from.map(|[x, y]| i32::from(x as u16) | (i32::from(y) << 16));
            let from = [_mm256_set1_epi32(first), _mm256_set1_epi32(second)];
            let (limit, mut least) = (_mm256_set1_epi32(limit), [_mm256_set1_epi32(i32::MAX); 2]);
            for (points, groups) in points.iter().zip(groups) {
                let points = _mm256_loadu_si256(points.as_ptr().cast());
                for (side, group) in groups.iter_mut().enumerate() {
                    let offsets = _mm256_sub_epi16(points, from[side]);
                    // One instruction gives dx² + dy² for eight points.
                    let squares = _mm256_madd_epi16(offsets, offsets);
                    let nearest = _mm256_min_epi32(
                        squares,
                        _mm256_loadu_si256(group.nearest.as_ptr().cast()),
                    );
                    _mm256_storeu_si256(group.nearest.as_mut_ptr().cast(), nearest);
                    let within = _mm256_loadu_si256(group.rank_within.as_ptr().cast());
                    let ranks =
                        _mm256_blendv_epi8(within, nearest, _mm256_cmpgt_epi32(nearest, limit));
                    least[side] = _mm256_min_epi32(least[side], ranks);
                }
            }
            // Halve the candidates three times. The first search ends up in lane 0, and the second in lane 4.
            let four = _mm256_min_epi32(
                _mm256_blend_epi32::<0xf0>(least[0], least[1]),
                _mm256_permute2x128_si256::<0x21>(least[0], least[1]),
            );
            let two = _mm256_min_epi32(four, _mm256_shuffle_epi32::<0b0100_1110>(four));
            let one = _mm256_min_epi32(two, _mm256_shuffle_epi32::<0b1011_0001>(two));
            [_mm256_extract_epi32::<0>(one), _mm256_extract_epi32::<4>(one)]
        }
    }
}
