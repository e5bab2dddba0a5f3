//! *Subset sum* with a bit set: one length from each block, so that they add up to T.
//!
//! If one block allows 2 or 6 moves and the next 1 or 5, the sums are 3, 7 and 11. Each block shifts
//! the set of sums so far by each of its lengths, 64 sums to an instruction.

use bitvec::prelude::*;

/// Picks one of each block's `options`, so that they add up to `total`.
pub(super) fn subset_sum(options: &[Vec<usize>], total: usize) -> Option<Vec<usize>> {
    let mut lengths: Vec<usize> =
        options.iter().map(|lengths| lengths.iter().copied().min()).collect::<Option<_>>()?;
    let extra = total.checked_sub(lengths.iter().sum())?;
    // For each extra length, the first block and amount that made it possible.
    let mut made_by = vec![(0, 0); extra + 1];
    let mut possible = bitvec![0; extra + 1];
    possible.set(0, true);
    for (block, choices) in options.iter().enumerate().filter(|(_, choices)| choices.len() > 1) {
        let (before, mut missing) = (possible.clone(), !possible.clone());
        for amount in choices
            .iter()
            .map(|length| length - lengths[block])
            .filter(|amount| (1..=extra).contains(amount))
        {
            let mut new = bitvec![0; amount];
            new.extend_from_bitslice(&before[..=extra - amount]);
            new &= &missing;
            for sum in new.iter_ones() {
                made_by[sum] = (block, amount);
                possible.set(sum, true);
                missing.set(sum, false);
            }
        }
    }
    let mut left = possible[extra].then_some(extra)?;
    while left > 0 {
        let (block, amount) = made_by[left];
        lengths[block] += amount;
        left -= amount;
    }
    Some(lengths)
}
