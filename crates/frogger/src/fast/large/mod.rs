//! The search of [`prim`](super::prim) for many stones, in near-linear time, by *spatial hashing*.
//!
//! Stones are grouped into square cells so small that any jump within one is allowed. The frogs
//! then take whole cells, and look only at the cells nearby.
//!
//! ```text
//! +---+---+---+---+    Cells start huge, and are halved until the frogs have to raise
//! | 1 |   | . |   |    their limit. Only then is it sure that the limit was not too
//! +---+---+---+---+    high at the start.
//! | . | . |   | 2 |
//! +---+---+---+---+
//! ```
//!
//! The trade-off is a sort and a hash table, which cost more than they save on a small lake.

pub(crate) mod cells;
mod closest;

use crate::Stone;
use cells::{CellId, Cells, SortedStones};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// With fewer stones, the quadratic search is quicker.
pub(crate) const MIN_STONES: usize = 400;

/// A smaller heap is not worth cleaning, as measured on `frogger-large`. Tests want it done on small lakes.
const MIN_TO_CLEAN: usize = if cfg!(test) { 4 } else { 1 << 18 };

/// The squared frog distance, in O(n log n) for each size of cell.
pub(crate) fn bottleneck(stones: &[Stone]) -> u64 {
    let sorted = SortedStones::new(stones);
    let homes = [stones[0], stones[1]];
    let direct = homes[0].squared_distance(homes[1]);
    for level in (0..=cells::level_for(direct)).rev() {
        let limit = meet(Cells::new(&sorted, level), homes, cells::diagonal(level));
        if limit > cells::diagonal(level) {
            return limit;
        }
    }
    0
}

struct Frog {
    goal: Stone,
    /// Taken cells to look around, those nearest to the goal first.
    fresh: BinaryHeap<Reverse<(u64, CellId)>>,
    /// Cells already looked around, by a lower bound on their shortest jump beyond the limit.
    stuck: BinaryHeap<Reverse<(u64, CellId)>>,
}

/// The larger of `limit` and the answer, given that the answer is within the next level's diagonal.
fn meet(mut cells: Cells, homes: [Stone; 2], mut limit: u64) -> u64 {
    let starts = homes.map(|home| cells.containing(home));
    if starts[0] == starts[1] {
        return limit;
    }
    let mut frogs = [0, 1].map(|side| {
        cells.claim(starts[side], side);
        Frog {
            goal: homes[1 - side],
            fresh: [Reverse((0, starts[side]))].into(),
            stuck: BinaryHeap::new(),
        }
    });
    let mut nearby = Vec::new();
    loop {
        for (side, frog) in frogs.iter_mut().enumerate() {
            let cell = match frog.fresh.pop() {
                Some(Reverse((_, cell))) => cell,
                None => {
                    let Reverse((bound, cell)) =
                        frog.stuck.pop().expect("the best route leads out");
                    limit = limit.max(bound);
                    cell
                }
            };
            let mut shortest_beyond = None;
            cells.unclaimed_near(cell, side, &mut nearby);
            for &other in &nearby {
                match cells.jump(cell, other, limit) {
                    Err(bound) => {
                        shortest_beyond =
                            Some(shortest_beyond.map_or(bound, |best: u64| best.min(bound)))
                    }
                    Ok(_) if cells.is_claimed(other, 1 - side) => return limit,
                    Ok(jump) => {
                        cells.claim(other, side);
                        frog.fresh.push(Reverse((jump.to.squared_distance(frog.goal), other)));
                    }
                }
            }
            // Along a chain of stones, nearly every entry is soon out of date. Drop those before
            // the heap grows.
            if frog.stuck.len() == frog.stuck.capacity() && frog.stuck.len() >= MIN_TO_CLEAN {
                frog.stuck.retain(|&Reverse((_, cell))| {
                    cells.unclaimed_near(cell, side, &mut nearby);
                    !nearby.is_empty()
                });
                frog.stuck.reserve(frog.stuck.len());
            }
            frog.stuck.extend(shortest_beyond.map(|bound| Reverse((bound, cell))));
        }
    }
}
