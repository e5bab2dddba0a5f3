//! The search of [`prim`](crate::prim) for judge-size lakes, eight stones to an instruction.
//!
//! A rank is one 32-bit number: a flag for "beyond the limit", 23 bits of squared distance and
//! 8 bits of stone index. One vector minimum then finds both the best rank and its stone.

use crate::Stone;
use grid_core::{Relaxation, Vector};

const MAX_STONES: usize = 256;
const MAX_SPAN: i32 = 2047;
/// Coordinates are multiplied by this, which leaves the low 8 bits of a squared distance free.
const SCALE: i16 = 16;
const INDEX: u32 = 0xff;
const BEYOND: u32 = 1 << 31;
/// The rank of a taken stone, and of the padding after the last one.
const TAKEN: u32 = u32::MAX;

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
    /// The rank beyond the limit, by the distance to the nearest stone that this frog has taken.
    nearest: Lanes<u32>,
    /// The rank within the limit, by the distance to the other frog's home.
    to_go: Lanes<u32>,
}

impl Default for Packed {
    fn default() -> Self {
        Self {
            points: [[0; 2]; MAX_STONES],
            frogs: [Frog { nearest: [0; MAX_STONES], to_go: [0; MAX_STONES] }; 2],
        }
    }
}

impl Packed {
    /// The squared frog distance, or `None` if the lake is too large or too wide.
    #[inline(always)]
    pub(crate) fn bottleneck(&mut self, vector: Vector, stones: &[Stone]) -> Option<u64> {
        self.load(stones)?;
        let points = self.points[..stones.len().next_multiple_of(8)].as_chunks().0;
        for (home, frog) in self.frogs.iter_mut().enumerate() {
            frog.nearest.fill(u32::MAX);
            frog.to_go.fill(u32::MAX);
            let (nearest, otherwise) = (frog.to_go.as_chunks_mut().0, frog.nearest.as_chunks().0);
            vector.relax(Relaxation {
                points,
                from: self.points[1 - home],
                base: 0,
                nearest,
                limit: 0,
                otherwise,
            });
            (stones.len()..8 * points.len()).chain([home]).for_each(|index| frog.take(index));
        }

        let (mut latest, mut limit) = ([0, 1], BEYOND | INDEX);
        loop {
            // The two scans do not wait for each other, so the processor overlaps them.
            let mut ranks = [0; 2];
            for (side, frog) in self.frogs.iter_mut().enumerate() {
                let (nearest, otherwise) =
                    (frog.nearest.as_chunks_mut().0, frog.to_go.as_chunks().0);
                let from = self.points[latest[side]];
                ranks[side] = vector.relax(Relaxation {
                    points,
                    from,
                    base: BEYOND,
                    nearest,
                    limit,
                    otherwise,
                });
            }
            for (side, rank) in ranks.into_iter().enumerate() {
                latest[side] = (rank & INDEX) as usize;
                limit = limit.max(rank | INDEX);
                if self.frogs[1 - side].to_go[latest[side]] == TAKEN {
                    return Some(u64::from((limit - BEYOND) >> 8));
                }
                self.frogs[side].take(latest[side]);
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
    fn take(&mut self, index: usize) {
        (self.nearest[index], self.to_go[index]) = (0, TAKEN);
    }
}
