//! Dijkstra on junctions, for prisons made of corridors one cell wide.
//!
//! There a word of frontier holds a single cell, and a trip through the queue for each one is a
//! waste. A corridor leaves no choice, so it is walked to its end in one go.

use crate::Prison;
use alloc::collections::BinaryHeap;
use core::cmp::Reverse;
use grid_core::{BitGrid, Cell, Size};

/// A set of directions, as bits in the order up, left, right, down.
type Exits = usize;

/// The search's memory.
#[derive(Default)]
pub(crate) struct Corridors {
    settled: BitGrid,
    arrivals: BinaryHeap<Reverse<Arrival>>,
}

/// Whether most open cells have at most two open neighbours, judging by a sample.
pub(crate) fn suits(prison: &Prison) -> bool {
    const SAMPLES: usize = 48;
    let (map, size) = (Map::new(prison), prison.size());
    let (mut open, mut junctions) = (0, 0);
    for sample in 0..SAMPLES {
        // Multiples of two irrational numbers spread evenly and follow no pattern of the grid's.
        let spread = |step: u32, len: usize| {
            ((u64::from(step.wrapping_mul(sample as u32)) * len as u64) >> 32) as usize
        };
        let at = prison
            .open
            .index(Cell::new(spread(0xc13f_a9a9, size.rows), spread(0x91e1_0da5, size.cols)));
        open += bit(map.open, at);
        junctions += bit(map.open, at) * usize::from(map.exits(at).count_ones() > 2);
    }
    4 * junctions <= open
}

impl Corridors {
    pub(crate) fn search(&mut self, prison: &Prison, angel: Cell) -> Option<u64> {
        let map = Map::new(prison);
        let stride = map.stride;
        self.settled.clear(Size::new(prison.size().rows, prison.size().cols));
        self.arrivals.clear();
        let at = prison.open.index(angel);
        self.arrivals.push(Reverse(Arrival::new(0, at, map.exits(at))));
        grid_core::vectorized(
            #[inline(always)]
            || {
                while let Some(Reverse(arrival)) = self.arrivals.pop() {
                    let at = arrival.at();
                    if bit(map.friends, at) == 1 {
                        return Some(arrival.time());
                    }
                    if !self.settled.insert(Cell::new(at / stride, at % stride)) {
                        continue;
                    }
                    let mut exits = arrival.exits();
                    while exits != 0 {
                        let exit = exits & exits.wrapping_neg();
                        exits ^= exit;
                        if let Some(end) = map.walk(at, exit, arrival.time()) {
                            self.arrivals.push(Reverse(end));
                        }
                    }
                }
                None
            },
        )
    }
}

/// A time, a junction and the ways on from it, packed so that the heap compares single words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival(u64);

impl Arrival {
    /// At 2^28 cells, both a time and a bit index fit 30 bits.
    fn new(time: u64, at: usize, exits: Exits) -> Self {
        Self((time << 34) | ((at as u64) << 4) | exits as u64)
    }

    fn time(self) -> u64 {
        self.0 >> 34
    }

    fn at(self) -> usize {
        (self.0 >> 4) as usize & ((1 << 30) - 1)
    }

    fn exits(self) -> Exits {
        self.0 as usize & 15
    }
}

/// The prison's raw bits, addressed by index.
struct Map<'a> {
    open: &'a [u8],
    guards: &'a [u8],
    friends: &'a [u8],
    stride: usize,
    /// For a single exit, what it adds to an index.
    steps: [usize; 16],
}

impl<'a> Map<'a> {
    #[inline(always)]
    fn new(prison: &'a Prison) -> Self {
        let stride = prison.open.index(Cell::new(1, 0));
        let mut steps = [0; 16];
        (steps[1], steps[2], steps[4], steps[8]) = (stride.wrapping_neg(), usize::MAX, 1, stride);
        Self {
            open: prison.open.bytes(),
            guards: prison.guards.bytes(),
            friends: prison.friends.bytes(),
            stride,
            steps,
        }
    }

    #[inline(always)]
    fn exits(&self, at: usize) -> Exits {
        bit(self.open, at.wrapping_sub(self.stride))
            | (bit(self.open, at.wrapping_sub(1)) << 1)
            | (bit(self.open, at + 1) << 2)
            | (bit(self.open, at + self.stride) << 3)
    }

    /// Follows a corridor to the next junction or friend. A dead end gives `None`.
    #[inline(always)]
    fn walk(&self, start: usize, mut exits: Exits, mut time: u64) -> Option<Arrival> {
        const WITHOUT_WAY_BACK: [u8; 16] = [0, 7, 11, 0, 13, 0, 0, 0, 14, 0, 0, 0, 0, 0, 0, 0];
        let mut at = start;
        loop {
            at = at.wrapping_add(self.steps[exits & 15]);
            time += 1 + bit(self.guards, at) as u64;
            exits = self.exits(at) & usize::from(WITHOUT_WAY_BACK[exits & 15]);
            if bit(self.friends, at) == 1 || exits & exits.wrapping_sub(1) != 0 {
                return Some(Arrival::new(time, at, exits));
            }
            if exits == 0 || at == start {
                return None;
            }
        }
    }
}

/// The bit at `index`, or 0 off the grid.
#[inline(always)]
fn bit(bytes: &[u8], index: usize) -> usize {
    bytes.get(index / 8).map_or(0, |&byte| (usize::from(byte) >> (index % 8)) & 1)
}
