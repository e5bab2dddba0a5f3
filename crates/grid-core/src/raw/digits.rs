//! Reading eight digits at once (*SWAR*: SIMD within a register).
//!
//! Eight bytes of text are one `u64`. A shift drops what follows the digits. Then each of three
//! multiplications joins neighbours:
//!
//! ```text
//! text      4 0 9 6 _ 1 2 3
//! digits    0 0 0 0 4 0 9 6
//! twos        0   0  40  96
//! fours           0    4096
//! eight                4096
//! ```
//!
//! This has no branch that depends on the length, which a processor could not predict. It takes
//! only tidy numbers, and leaves everything else to the careful reader.

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// The value and length of a number of up to 16 digits, which may be negative.
#[inline]
pub(crate) fn long_number(window: &[u8]) -> Option<(i64, usize)> {
    const TENS: [i64; 9] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let sign = usize::from(window[0] == b'-');
    let (high, high_len) = leading_digits(first_eight(&window[sign..]));
    let (low, low_len) = leading_digits(first_eight(&window[sign + high_len..]));
    let value = high * TENS[low_len] + low;
    (high_len > 0).then_some((value * (1 - 2 * sign as i64), sign + high_len + low_len))
}

/// The value and the count of the digits that start `word`. It has no branches, because a
/// processor cannot guess how long the next number is.
#[inline(always)]
pub(super) fn leading_digits(word: u64) -> (i64, usize) {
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

/// The first eight of `bytes`, with the first in the lowest bits.
#[inline(always)]
pub(crate) fn first_eight(bytes: &[u8]) -> u64 {
    let mut eight = [0; 8];
    eight.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(eight)
}
