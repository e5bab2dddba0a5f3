//! Dijkstra on junctions, for prisons made of corridors one cell wide.
//!
//! There a word of frontier holds a single cell, and a trip through a queue for each one is a
//! waste. A corridor leaves no choice, so it is walked to its end in one go.

#[cfg(feature = "large")]
mod dead_ends;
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
    #[cfg(feature = "large")]
    filler: dead_ends::DeadEndFiller,
    signs: Vec<Signs>,
    /// A bit for each cell, set at the junctions already left.
    settled: Vec<u8>,
    pending: BinaryHeap<Reverse<Arrival>>,
}

impl Corridors {
    pub(crate) fn search(&mut self, prison: &Prison, angel: Cell) -> Option<u64> {
        #[cfg(feature = "large")]
        let open = self.filler.fill(prison, angel);
        #[cfg(not(feature = "large"))]
        let open = prison.open.bytes();
        let (settled, pending) = (&mut self.settled, &mut self.pending);
        let start = prison.open.index(angel);
        settled.clear();
        settled.resize(open.len(), 0);
        pending.clear();
        grid_core::raw::vectorized(
            #[inline(always)]
            |_| {
                let map = Map::new(prison, open, start, &mut self.signs);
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
