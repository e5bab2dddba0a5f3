//! The search of [`prim`](super::prim) with *SIMD*: eight stones to an instruction.
//!
//! Each stone has a *rank*, and one vector minimum over all ranks decides the frog's next step:
//!
//! ```text
//! the stone is          its rank                                    if that is the least
//! within the limit      negative: | way still to go | index |       the frog takes the stone
//! beyond the limit      the squared jump to it                      the limit rises to that
//! taken already         the largest number                          never happens
//! ```
//!
//! Each step looks at every stone, so the time is quadratic. Coordinates have 15 bits here.

use crate::Stone;
use grid_core::raw::{PrimGroup, Vector};

const INDEX_BITS: u32 = 12;
const MAX_STONES: usize = 1 << INDEX_BITS;
const MAX_SPAN: i32 = i16::MAX as i32;
const TAKEN: i32 = i32::MAX;

/// The search's memory, in groups of eight stones.
#[derive(Default)]
pub(crate) struct Packed {
    /// Counted from the lake's lowest corner.
    points: Vec<[[i16; 2]; 8]>,
    /// What each frog knows about the stones.
    groups: Vec<[PrimGroup; 2]>,
}

impl Packed {
    /// The squared frog distance, or `None` if the lake is too large or too wide.
    #[inline(always)]
    pub(crate) fn bottleneck(&mut self, vector: Vector, stones: &[Stone]) -> Option<u64> {
        let span = self.load(stones)?;
        self.rank_stones(stones.len(), span);
        let (points, groups) = (&self.points[..], &mut self.groups[..]);
        let (mut latest, mut limit) = ([0, 1], 0);
        loop {
            let from = latest.map(|stone| points.as_flattened()[stone]);
            for (frog, rank) in
                vector.prim_step(points, from, groups, limit).into_iter().enumerate()
            {
                debug_assert!(rank != TAKEN, "the other frog's home is never taken");
                limit = limit.max(rank);
                // When the limit rises, the frog stays on its stone and looks again.
                let stone = std::hint::select_unpredictable(
                    rank < 0,
                    rank as usize % MAX_STONES,
                    latest[frog],
                );
                if groups[stone / 8][1 - frog].rank_within[stone % 8] == TAKEN {
                    return Some(limit as u64);
                }
                groups[stone / 8][frog].rank_within[stone % 8] = TAKEN;
                latest[frog] = stone;
            }
        }
    }

    /// Returns the longer side of the lake.
    #[inline(always)]
    fn load(&mut self, stones: &[Stone]) -> Option<i32> {
        if stones.len() > MAX_STONES {
            return None;
        }
        let (mut low, mut high) = (stones[0], stones[0]);
        for stone in stones {
            low = Stone { x: low.x.min(stone.x), y: low.y.min(stone.y) };
            high = Stone { x: high.x.max(stone.x), y: high.y.max(stone.y) };
        }
        let span = Some((high.x - low.x).max(high.y - low.y)).filter(|&span| span <= MAX_SPAN)?;
        self.points.resize(stones.len().div_ceil(8), Default::default());
        for (stone, point) in stones.iter().zip(self.points.as_flattened_mut()) {
            *point = [(stone.x - low.x) as i16, (stone.y - low.y) as i16];
        }
        Some(span)
    }

    #[inline(always)]
    fn rank_stones(&mut self, count: usize, span: i32) {
        self.groups.resize(self.points.len(), Default::default());
        let goals = [self.points[0][1], self.points[0][0]];
        // A rough distance will do, since it only orders stones that are all within the limit.
        let shift = (2 * (span | 1).ilog2() + 3).saturating_sub(31 - INDEX_BITS);
        for ((points, groups), first) in
            self.points.iter().zip(&mut self.groups).zip((0..).step_by(8))
        {
            for (group, goal) in groups.iter_mut().zip(goals) {
                group.nearest = [TAKEN - 1; 8];
                group.rank_within = std::array::from_fn(|lane| {
                    let square = |axis: usize| i32::from(points[lane][axis] - goal[axis]).pow(2);
                    i32::MIN
                        | ((square(0) + square(1)) >> shift << INDEX_BITS)
                        | (first + lane as i32)
                });
            }
        }
        // Each frog has taken its home. The places after the last stone count as taken too.
        for frog in 0..2 {
            for place in (count..count.next_multiple_of(8)).chain([frog]) {
                let group = &mut self.groups[place / 8][frog];
                (group.nearest[place % 8], group.rank_within[place % 8]) = (0, TAKEN);
            }
        }
    }
}
