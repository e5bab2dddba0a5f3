//! Counting a prison's loops, to choose a search: the *cyclomatic number*.
//!
//! ```text
//! . . .     8 cells, 8 links     . . .     7 cells, 6 links
//! . # .     one loop             . # .     no loop
//! . . .                          . # .
//! ```
//!
//! A connected region has `links - cells + 1` loops. Without loops, a search follows a few thin
//! corridors. The count looks at the whole prison, so no pattern can mislead it, but it stops as
//! soon as it has found enough loops.

use crate::Prison;
use core::convert::TryInto;
use grid_core::Cell;

/// In a smaller prison, every search ends before the corridors could be prepared.
const MIN_AREA: usize = 400;
/// A maze has at most one loop for this many cells.
const CELLS_PER_LOOP: usize = 200;

pub(super) fn is_like_a_maze(prison: &Prison) -> bool {
    let (open, area) = (prison.open.bytes(), prison.size().area());
    let stride = prison.open.index(Cell::new(1, 0));
    let word = |bytes: &[u8]| u64::from_le_bytes(bytes.try_into().unwrap_or_default());
    area >= MIN_AREA
        && grid_core::raw::vectorized(
            #[inline(always)]
            |_| {
                let (mut cells, mut links, mut last_bit) = (0, 0, 0);
                // Links go up and left, so the count is right for the cells so far at every step.
                let mut words = open.chunks_exact(8).enumerate();
                words.all(|(index, here)| {
                    let here = word(here);
                    let start = (8 * index).checked_sub(stride / 8);
                    let above =
                        start.map_or(0, |start| word(&open[start..start + 8])) << (stride % 8);
                    cells += here.count_ones() as usize;
                    links += ((here & ((here << 1) | last_bit)).count_ones()
                        + (here & above).count_ones()) as usize;
                    last_bit = here >> 63;
                    links <= cells + area / CELLS_PER_LOOP
                })
            },
        )
}
