//! The vector operations in plain arithmetic.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const LOW_BITS: u64 = 0x7f * EACH_BYTE;
/// Multiplying by this moves the top bit of byte `i` to bit `56 + i`.
const GATHER: u64 = 0x0002_0408_1020_4081;

/// Where each wanted byte stands in `window`. Bits from `len` on mean nothing.
#[inline(always)]
pub(super) fn find_bytes<const N: usize>(
    window: &[u8; 64],
    len: usize,
    wanted: [u8; N],
) -> [u64; N] {
    let mut masks = [0; N];
    for chunk in (0..len.div_ceil(8).min(8)).rev() {
        let bytes = super::word(&window[8 * chunk..]);
        for kind in 0..N {
            let difference = bytes ^ (u64::from(wanted[kind]) * EACH_BYTE);
            let equal = !(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
            masks[kind] = (masks[kind] << 8) | (equal.wrapping_mul(GATHER) >> 56);
        }
    }
    masks
}

#[cfg(feature = "vector")]
pub(super) fn relax(step: super::Relaxation) -> super::Least {
    let mut least = [u32::MAX; 8];
    for ((points, nearest), bias) in step.points.iter().zip(step.nearest).zip(step.bias) {
        for lane in 0..8 {
            let square = |axis: usize| {
                i32::from(points[lane][axis].wrapping_sub(step.from[axis])).pow(2) as u32
            };
            nearest[lane] = nearest[lane].min(square(0) + square(1));
            least[lane] = least[lane].min(nearest[lane].max(step.floor).wrapping_add(bias[lane]));
        }
    }
    let lane = (0..8).min_by_key(|&lane| least[lane]).unwrap_or(0);
    super::Least { rank: least[lane], lane }
}
