//! Prim's algorithm from both ends, each aimed at the other.
//!
//! Both frogs share one limit on their jumps. Each in turn takes a stone within the limit, the
//! one nearest to the other's home. A frog with no such stone is cut off, which proves the limit
//! too low, so it rises to that frog's shortest way out. When they meet, it is the answer.

use crate::Stone;
use alloc::vec::Vec;

/// Added to the rank of a stone beyond the limit, to put it after all those within.
const BEYOND: u64 = 1 << 63;

/// The search's memory.
#[derive(Default)]
pub(crate) struct Prim {
    /// For each frog, the stones that it has not taken.
    untaken: [Vec<Candidate>; 2],
    taken: Vec<bool>,
}

struct Candidate {
    stone: Stone,
    index: usize,
    /// The squared distance to the nearest stone that this frog has taken.
    nearest: u64,
    /// The squared distance to the other frog's home.
    to_go: u64,
}

impl Prim {
    /// The squared frog distance, in O(n²) at worst.
    pub(crate) fn bottleneck(&mut self, stones: &[Stone]) -> u64 {
        for (frog, untaken) in self.untaken.iter_mut().enumerate() {
            untaken.clear();
            for (index, &stone) in stones.iter().enumerate() {
                untaken.push(Candidate {
                    stone,
                    index,
                    nearest: u64::MAX,
                    to_go: stone.gap(stones[1 - frog]),
                });
            }
            untaken.swap_remove(frog);
        }
        self.taken.clear();
        self.taken.resize(stones.len(), false);
        self.taken[..2].fill(true);

        let (mut latest, mut frog, mut limit) = ([stones[0], stones[1]], 0, 0);
        loop {
            let next = take_next(&mut self.untaken[frog], latest[frog], limit);
            limit = limit.max(next.nearest);
            if self.taken[next.index] {
                return limit;
            }
            self.taken[next.index] = true;
            latest[frog] = next.stone;
            frog = 1 - frog;
        }
    }
}

fn take_next(untaken: &mut Vec<Candidate>, latest: Stone, limit: u64) -> Candidate {
    let (mut best, mut best_rank) = (0, u64::MAX);
    for (place, candidate) in untaken.iter_mut().enumerate() {
        candidate.nearest = candidate.nearest.min(candidate.stone.gap(latest));
        let rank =
            if candidate.nearest <= limit { candidate.to_go } else { BEYOND + candidate.nearest };
        if rank < best_rank {
            (best, best_rank) = (place, rank);
        }
    }
    untaken.swap_remove(best)
}
