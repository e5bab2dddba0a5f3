//! The vector operations in plain arithmetic, for processors without AVX2.
//!
//! `find_bytes` compares eight bytes at once. In `bytes ^ wanted`, a byte is 0 where they are
//! equal. Adding `0x7f` to its low bits sets the top bit of every byte that is not 0:
//!
//! ```text
//! bytes ^ wanted   00 0d 00 56
//! not 0            00 80 00 80     inverted and gathered, that is the mask 1 0 1 0
//! ```

use crate::raw::digits::{first_eight, leading_digits};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const LOW_BITS: u64 = 0x7f * EACH_BYTE;
/// Multiplying by this moves the top bit of byte `i` to bit `56 + i`.
const GATHER: u64 = 0x0002_0408_1020_4081;

/// Where each wanted byte stands in `window`. Bits from `len` on mean nothing.
#[inline(always)]
pub(super) fn find_bytes<const N: usize>(
    window: &[u8; super::LANES],
    len: usize,
    wanted: [u8; N],
) -> [u32; N] {
    let mut masks = [0; N];
    for chunk in (0..len.div_ceil(8).min(4)).rev() {
        let bytes = first_eight(&window[8 * chunk..]);
        for kind in 0..N {
            let difference = bytes ^ (u64::from(wanted[kind]) * EACH_BYTE);
            let equal = !(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
            masks[kind] = (masks[kind] << 8) | (equal.wrapping_mul(GATHER) >> 56) as u32;
        }
    }
    masks
}

#[inline(always)]
pub(super) fn read_pairs(text: &[u8], pairs: &mut [[u32; 2]]) -> (usize, usize) {
    // The value of the number at `at`, and where the next one starts.
    let number = |at: usize, separator: u8| {
        let bytes = text.get(at..at + 8)?;
        let (value, len) = leading_digits(first_eight(bytes));
        (len > 0 && bytes.get(len) == Some(&separator)).then_some((value as u32, at + len + 1))
    };
    let mut at = 0;
    for (count, pair) in pairs.iter_mut().enumerate() {
        let Some((x, middle)) = number(at, b' ') else { return (count, at) };
        let Some((y, end)) = number(middle, b'\n') else { return (count, at) };
        (*pair, at) = ([x, y], end);
    }
    (pairs.len(), at)
}

#[inline(always)]
pub(super) fn prim_step(
    points: &[[[i16; 2]; 8]],
    from: [[i16; 2]; 2],
    groups: &mut [[super::PrimGroup; 2]],
    limit: i32,
) -> [i32; 2] {
    let mut least = [i32::MAX; 2];
    for (points, groups) in points.iter().zip(groups) {
        for ((group, from), least) in groups.iter_mut().zip(from).zip(&mut least) {
            for ((point, nearest), &rank) in
                points.iter().zip(&mut group.nearest).zip(&group.rank_within)
            {
                let square = |axis: usize| i32::from(point[axis] - from[axis]).pow(2);
                *nearest = (square(0) + square(1)).min(*nearest);
                *least = if *nearest <= limit { rank } else { *nearest }.min(*least);
            }
        }
    }
    least
}
