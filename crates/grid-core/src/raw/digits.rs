//! Fast paths for tidy numbers, which turn a word of digits into its value at once.

use super::vector;
use crate::Field;
use crate::scan::WINDOW;

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// Reads numbers that are in range and one space apart, and returns where they end.
/// Anything else, right or wrong, is left to the careful reader.
#[inline(always)]
pub(crate) fn tidy_numbers<const N: usize>(
    buffer: &[u8],
    mut at: usize,
    fields: &[Field; N],
    values: &mut [i64; N],
) -> Option<usize> {
    if let Some((digits, len)) = short_line::<N>(vector::word(buffer.get(at..at + 8)?)) {
        *values = digits.map(Digits::value);
        return (0..N).all(|index| fields[index].allows(values[index])).then_some(at + len - 1);
    }
    for index in 0..N {
        let window = buffer.get(at..at + WINDOW / 2)?;
        let (value, len) = long_number(window)?;
        if !(window[len] == b' ' || (index == N - 1 && matches!(window[len], b'\n' | b'\r')))
            || !fields[index].allows(value)
        {
            return None;
        }
        values[index] = value;
        at += len + 1;
    }
    Some(at - 1)
}

/// A number of up to four digits, one to a byte, with the units in the highest.
#[derive(Clone, Copy, Default)]
pub(crate) struct Digits(u32);

impl Digits {
    pub(crate) const MAX: i64 = 9999;

    #[inline(always)]
    pub(crate) fn value(self) -> i64 {
        let twos = (self.0.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff;
        i64::from(twos.wrapping_mul((100 << 16) + 1) >> 16)
    }
}

/// Reads lines that [`short_line`] accepts into `batch`, from the start of `text`. Returns how
/// many, and the bytes that they take. Kept apart from its caller, its loop fits the registers.
#[inline(always)]
pub(crate) fn short_lines<const N: usize>(
    text: &[u8],
    batch: &mut [[Digits; N]],
) -> (usize, usize) {
    let mut at = 0;
    for (count, slot) in batch.iter_mut().enumerate() {
        match text.get(at..at + 8).and_then(|word| short_line(vector::word(word))) {
            Some((digits, len)) => (*slot, at) = (digits, at + len),
            None => return (count, at),
        }
    }
    (batch.len(), at)
}

/// The numbers of a line that fits one word, and its length with the line feed. One load serves
/// them all, where otherwise each must wait for the length of the last.
#[inline(always)]
fn short_line<const N: usize>(word: u64) -> Option<([Digits; N], usize)> {
    let (mut others, mut numbers) = (non_digits(word) >> 7, [Digits(0); N]);
    // Positions are in bits here.
    let (mut start, mut faults) = (0, 0);
    for (index, digits) in numbers.iter_mut().enumerate() {
        let end = others.trailing_zeros();
        let width = end.wrapping_sub(start);
        let separator = if index == N - 1 { b'\n' } else { b' ' };
        // With no separator left, the shift wraps round to the first byte, which is a digit.
        faults |=
            (width.wrapping_sub(8) & !24) | u32::from(word.wrapping_shr(end) as u8 ^ separator);
        digits.0 = ((word ^ ZEROS).wrapping_shr(start) as u32).wrapping_shl(width.wrapping_neg());
        others &= others.wrapping_sub(1);
        start = end + 8;
    }
    (faults == 0).then_some((numbers, start as usize / 8))
}

/// The value and length of a number of up to 16 digits, which may be negative.
#[inline]
fn long_number(window: &[u8]) -> Option<(i64, usize)> {
    const TENS: [i64; 9] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let sign = usize::from(window[0] == b'-');
    let (high, high_len) = leading_digits(vector::word(&window[sign..]));
    let (low, low_len) = leading_digits(vector::word(&window[sign + high_len..]));
    let value = high * TENS[low_len] + low;
    (high_len > 0).then_some((value * (1 - 2 * sign as i64), sign + high_len + low_len))
}

/// The value and the count of the digits that start `word`. It has no branches, because a
/// processor cannot guess how long the next number is.
#[inline(always)]
fn leading_digits(word: u64) -> (i64, usize) {
    let len = non_digits(word).trailing_zeros() / 8;
    // In two halves, because the whole shift may be 64.
    let aligned = ((word ^ ZEROS) << (32 - 4 * len)) << (32 - 4 * len);
    // Neighbours merge three times: into values of two, four and eight digits.
    let twos = (aligned.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    ((fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i64, len as usize)
}

/// The top bit of each byte that is not a digit. Past a byte outside ASCII it may be wrong.
#[inline(always)]
fn non_digits(word: u64) -> u64 {
    ((word ^ ZEROS).wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080
}
