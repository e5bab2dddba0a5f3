//! Dijkstra on junctions, for prisons made of corridors one cell wide.
//!
//! There a word of frontier holds a single cell, and a trip through a queue for each one is a
//! waste. A corridor leaves no choice, so it is walked to its end in one go.

mod dead_ends;
mod map;

use crate::Prison;
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use grid_core::Cell;
use map::{Arrival, Map};

/// The search's memory.
#[derive(Default)]
pub(crate) struct Corridors {
    filler: dead_ends::DeadEndFiller,
    /// A bit for each cell, set at the junctions already left.
    settled: Vec<u8>,
    pending: BinaryHeap<Reverse<Arrival>>,
}

impl Corridors {
    pub(crate) fn search(&mut self, prison: &Prison, angel: Cell) -> Option<u64> {
        let Self { filler, settled, pending } = self;
        let open = filler.fill(prison, angel);
        settled.clear();
        settled.resize(open.len(), 0);
        pending.clear();
        grid_core::vectorized(
            #[inline(always)]
            |_| {
                let map = Map::new(prison, open, angel);
                pending.push(Reverse(map.start()));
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
