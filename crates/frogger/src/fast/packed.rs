//! The search of [`prim`](super::prim) for judge-size lakes, eight stones to an instruction.
//!
//! A stone's rank is one 32-bit number, so one vector minimum picks the next stone:
//!
//! ```text
//! | taken: 1 bit | squared jump: 21 bits | way still to go: 5 bits | group of eight: 5 bits |
//! ```
//!
//! A jump within the limit counts as the limit, which leaves the choice to the way still to go.

use crate::Stone;
use grid_core::raw::{Relaxation, Vector};

const MAX_STONES: usize = 256;
const MAX_SPAN: i32 = 1023;
const GROUP_BITS: u32 = 5;
const JUMP_SHIFT: u32 = 2 * GROUP_BITS;
/// Coordinates are multiplied by this, which puts a squared distance in its place.
const SCALE: i16 = 1 << (JUMP_SHIFT / 2);
const TAKEN: u32 = 1 << 31;

type Lanes<T> = [T; MAX_STONES];

/// The search's memory.
#[repr(align(32))]
pub(crate) struct Packed {
    /// Scaled, and wrapped to 16 bits, which keeps their differences.
    points: Lanes<[i16; 2]>,
    frogs: [Frog; 2],
}

#[derive(Clone, Copy)]
struct Frog {
    /// The shortest jump from a stone that this frog has taken.
    nearest: Lanes<u32>,
    /// The other three parts of the rank.
    bias: Lanes<u32>,
}

impl Default for Packed {
    fn default() -> Self {
        Self {
            points: [[0; 2]; MAX_STONES],
            frogs: [Frog { nearest: [0; MAX_STONES], bias: [0; MAX_STONES] }; 2],
        }
    }
}

impl Packed {
    /// The squared frog distance, or `None` if the lake is too large or too wide.
    #[inline(always)]
    pub(crate) fn bottleneck(&mut self, vector: Vector, stones: &[Stone]) -> Option<u64> {
        self.load(stones)?;
        for (home, frog) in self.frogs.iter_mut().enumerate() {
            frog.start(stones, home);
        }
        let points = self.points[..stones.len().next_multiple_of(8)].as_chunks().0;
        let (mut latest, mut limit) = ([0, 1], 0);
        loop {
            // The two scans do not wait for each other, so the processor overlaps them.
            let mut ranks = [0; 2];
            for (side, frog) in self.frogs.iter_mut().enumerate() {
                let least = vector.relax(Relaxation {
                    points,
                    from: self.points[latest[side]],
                    nearest: frog.nearest.as_chunks_mut().0,
                    floor: limit,
                    bias: frog.bias.as_chunks().0,
                });
                ranks[side] = least.rank;
                latest[side] = (8 * least.rank as usize + least.lane) % MAX_STONES;
            }
            for (side, rank) in ranks.into_iter().enumerate() {
                limit = limit.max(rank >> JUMP_SHIFT << JUMP_SHIFT);
                if self.frogs[1 - side].bias[latest[side]] == TAKEN {
                    return Some(u64::from(limit >> JUMP_SHIFT));
                }
                self.frogs[side].bias[latest[side]] = TAKEN;
            }
        }
    }

    #[inline(always)]
    fn load(&mut self, stones: &[Stone]) -> Option<()> {
        if stones.len() > MAX_STONES {
            return None;
        }
        let (mut low, mut high) = (stones[0], stones[0]);
        for (stone, point) in stones.iter().zip(&mut self.points) {
            low = Stone { x: low.x.min(stone.x), y: low.y.min(stone.y) };
            high = Stone { x: high.x.max(stone.x), y: high.y.max(stone.y) };
            *point = [(stone.x as i16).wrapping_mul(SCALE), (stone.y as i16).wrapping_mul(SCALE)];
        }
        ((high.x - low.x).max(high.y - low.y) <= MAX_SPAN).then_some(())
    }
}

impl Frog {
    #[inline(always)]
    fn start(&mut self, stones: &[Stone], home: usize) {
        let (goal, padded) = (stones[1 - home], stones.len().next_multiple_of(8));
        for ((stone, bias), index) in stones.iter().zip(&mut self.bias).zip(0u32..) {
            // A rough distance will do, since it only orders stones that are all within the limit.
            let (dx, dy) = (stone.x.abs_diff(goal.x), stone.y.abs_diff(goal.y));
            let to_go = ((dx.max(dy) + dx.min(dy) / 2) / 32).min((1 << GROUP_BITS) - 1);
            *bias = (to_go << GROUP_BITS) | (index / 8);
        }
        self.bias[home] = TAKEN;
        self.bias[stones.len()..padded].fill(TAKEN);
        // The padding holds stale points, and this keeps their ranks from overflowing.
        self.nearest[..padded].fill(TAKEN - 1);
    }
}
