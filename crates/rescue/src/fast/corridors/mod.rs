//! Dijkstra's algorithm on junctions (*edge contraction*), for corridors that are one cell wide.
//!
//! ```text
//! a . . + . r      A corridor leaves no choice, so it is walked to its end in one go.
//! # # # . # #      Only the junction `+` and the people go through the heap:
//! # # # . . .      a to + takes 3, and + to r takes 2.
//! ```
//!
//! The trade-off is that on open ground every cell is a junction, and this search is very slow.

mod map;

use crate::Prison;
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use grid_core::Cell;
use map::{Arrival, Map, Signs};

/// The search's memory.
#[derive(Default)]
pub(crate) struct Corridors {
    signs: Vec<Signs>,
    /// A bit for each cell, set at the junctions already left.
    settled: Vec<u8>,
    pending: BinaryHeap<Reverse<Arrival>>,
}

impl Corridors {
    /// `open` is the raw bits of the cells to walk on. Dead ends may be missing from it.
    pub(crate) fn search(&mut self, prison: &Prison, open: &[u8], angel: Cell) -> Option<u64> {
        let Self { signs, settled, pending } = self;
        let start = prison.open.index(angel);
        settled.clear();
        settled.resize(open.len(), 0);
        pending.clear();
        grid_core::raw::vectorized(
            #[inline(always)]
            |_| {
                let map = Map::new(prison, open, start, signs);
                pending.push(Reverse(map.start(start)));
                loop {
                    let Reverse(arrival) = pending.pop()?;
                    let at = arrival.at();
                    if map.has_friend(at) {
                        return Some(arrival.time());
                    }
                    if settled[at / 8] & (1 << (at % 8)) == 0 {
                        settled[at / 8] |= 1 << (at % 8);
                        map.follow_exits(arrival, |end| pending.push(Reverse(end)));
                    }
                }
            },
        )
    }
}
