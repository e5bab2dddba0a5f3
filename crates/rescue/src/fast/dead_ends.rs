//! *Dead-end filling*: a cell with one open neighbour and nobody in it is on no best route.
//!
//! ```text
//! a . . . r        a . . . r        a . . . r
//! # . # . #   ->   # . # # #   ->   # # # # #
//! # . # # #        # # # # #        # # # # #
//! ```
//!
//! One pass handles 64 cells at a time, and shortens every dead end by one cell. A few dozen
//! passes remove most of a maze's junctions. Each pass reads the whole prison, so the filling
//! stops when a round of passes removes too little.

use crate::Prison;
use alloc::vec::Vec;
use grid_core::Cell;

const PASSES_PER_ROUND: usize = 8;
/// A round that closes fewer cells than one in this many does not pay for another.
const WORTHWHILE_SHARE: usize = 25;

#[derive(Default)]
pub(super) struct DeadEndFiller {
    /// The raw bits of the open cells, between margins of wall.
    open: Vec<u8>,
    spare: Vec<u8>,
    people: Vec<u8>,
}

impl DeadEndFiller {
    /// The raw bits of the open cells, less some of the dead ends that hold nobody.
    pub(super) fn fill<'a>(&'a mut self, prison: &'a Prison, angel: Cell) -> &'a [u8] {
        let original = prison.open.bytes();
        if prison.size().rows.min(prison.size().cols) < 8 {
            return original;
        }
        let row = prison.open.index(Cell::new(1, 0)) / 8;
        let len = original.len().next_multiple_of(8);
        pad(&mut self.open, original, row, len + 2 * row);
        pad(&mut self.spare, &[], 0, len + 2 * row);
        pad(&mut self.people, prison.friends.bytes(), 0, len);
        let angel = prison.open.index(angel);
        self.people[angel / 8] |= 1 << (angel % 8);

        grid_core::raw::vectorized(
            #[inline(always)]
            |_| {
                let mut before = count(&self.open[row..row + len]);
                // The first round is a single pass, in case there are no dead ends.
                let mut passes = 1;
                loop {
                    for _ in 0..passes {
                        pass(&self.open, row, &self.people, &mut self.spare[row..row + len]);
                        core::mem::swap(&mut self.open, &mut self.spare);
                    }
                    let after = count(&self.open[row..row + len]);
                    if (before - after) * (PASSES_PER_ROUND / passes) <= 8 * len / WORTHWHILE_SHARE
                    {
                        break;
                    }
                    (before, passes) = (after, PASSES_PER_ROUND);
                }
            },
        );
        &self.open[row..row + original.len()]
    }
}

/// Keeps the cells that hold a person or have two open neighbours. A row is `row` bytes long.
#[inline(always)]
fn pass(open: &[u8], row: usize, people: &[u8], kept: &mut [u8]) {
    let vertical = words(open).zip(words(&open[2 * row..]));
    let horizontal = words(&open[row - 1..]).zip(words(&open[row + 1..]));
    let cells = words(&open[row..]).zip(words(people));
    for (((kept, (here, people)), (up, down)), (earlier, later)) in
        kept.chunks_exact_mut(8).zip(cells).zip(vertical).zip(horizontal)
    {
        let (left, right) = ((here << 1) | (earlier >> 7), (here >> 1) | (later << 7));
        let two_ways = (up & down) | (left & right) | ((up | down) & (left | right));
        kept.copy_from_slice(&((here & two_ways) | people).to_le_bytes());
    }
}

#[inline(always)]
fn count(bytes: &[u8]) -> usize {
    words(bytes).map(|word| word.count_ones() as usize).sum()
}

#[inline(always)]
fn words(bytes: &[u8]) -> impl Iterator<Item = u64> + '_ {
    bytes.chunks_exact(8).map(|word| u64::from_le_bytes(word.try_into().unwrap_or_default()))
}

/// Makes `target` a copy of `bytes` at `offset`, with zeros around it up to `len`.
fn pad(target: &mut Vec<u8>, bytes: &[u8], offset: usize, len: usize) {
    target.clear();
    target.resize(len, 0);
    target[offset..offset + bytes.len()].copy_from_slice(bytes);
}
