//! Once the frog distance is known: a route that keeps to it, and the stones that less reaches.

use crate::Stone;
use crate::fast::large::cells::{self, CellId, Cells, SortedStones};
use rustc_hash::FxHashMap;

/// Up to this many stones, trying every pair is as quick, and gives the very fewest jumps.
const MAX_STONES_FOR_PAIRS: usize = 400;

/// The indices of the stones on a route from the first to the second with no jump over `limit`.
/// There must be one.
pub(crate) fn route(stones: &[Stone], limit: u64) -> Vec<usize> {
    if stones.len() <= MAX_STONES_FOR_PAIRS {
        route_by_pairs(stones, limit)
    } else {
        route_by_cells(stones, limit)
    }
}

/// Breadth-first search from the first stone.
pub(crate) fn route_by_pairs(stones: &[Stone], limit: u64) -> Vec<usize> {
    let mut previous = vec![0; stones.len()];
    let mut waiting: Vec<usize> = (1..stones.len()).collect();
    let mut queue = std::collections::VecDeque::from([0]);
    while let Some(from) = queue.pop_front().filter(|_| waiting.first() == Some(&1)) {
        for to in waiting.extract_if(.., |to| stones[from].squared_distance(stones[*to]) <= limit) {
            previous[to] = from;
            queue.push_back(to);
        }
    }
    let mut route: Vec<usize> =
        std::iter::successors(Some(1), |&at| (at != 0).then(|| previous[at])).collect();
    route.reverse();
    route
}

/// For each stone, whether the first one reaches it with jumps whose squares are below `squared`.
#[cfg(feature = "cli")]
pub(crate) fn reached_by_shorter(stones: &[Stone], squared: u64) -> Vec<bool> {
    let Some(limit) = squared.checked_sub(1) else { return vec![false; stones.len()] };
    let sorted = SortedStones::new(stones);
    let mut cells = Cells::new(&sorted, cells::level_for(limit));
    spread_by_cells(&mut cells, stones[0], None, limit);
    stones.iter().map(|&stone| cells.has_claimed(stone, 0)).collect()
}

/// Like [`route`], in near-linear time. The jumps are few, but maybe not the fewest.
pub(crate) fn route_by_cells(stones: &[Stone], limit: u64) -> Vec<usize> {
    /// How many stops ahead to look for a jump that skips some.
    const LOOKAHEAD: usize = 16;
    let sorted = SortedStones::new(stones);
    let mut cells = Cells::new(&sorted, cells::level_for(limit));
    let visits = spread_by_cells(&mut cells, stones[0], Some(stones[1]), limit);
    let mut stops = vec![stones[1]];
    let mut visit = &visits[visits.len() - 1];
    while let Some(previous) = visit.previous {
        stops.extend([visit.landing, visit.take_off]);
        visit = &visits[previous as usize];
    }
    stops.push(stones[0]);

    let mut between = Vec::new();
    let mut at = stops.len() - 1;
    while stops[at].squared_distance(stones[1]) > limit {
        let reachable = |&next: &usize| stops[at].squared_distance(stops[next]) <= limit;
        at = (at.saturating_sub(LOOKAHEAD)..at)
            .find(reachable)
            .expect("the next stop is within the limit");
        between.push(stops[at]);
    }
    let mut indices: FxHashMap<Stone, usize> = between.iter().map(|&stop| (stop, 0)).collect();
    for (index, stone) in stones.iter().enumerate() {
        indices.entry(*stone).and_modify(|known| *known = index);
    }
    [0].into_iter().chain(between.iter().map(|stop| indices[stop])).chain([1]).collect()
}

struct Visit {
    cell: CellId,
    previous: Option<u32>,
    take_off: Stone,
    landing: Stone,
}

/// Breadth-first search on cells. If it reaches `goal`, that is the last visit.
fn spread_by_cells(cells: &mut Cells, start: Stone, goal: Option<Stone>, limit: u64) -> Vec<Visit> {
    let (first, goal) = (cells.containing(start), goal.map(|goal| cells.containing(goal)));
    cells.claim(first, 0);
    let mut visits = vec![Visit { cell: first, previous: None, take_off: start, landing: start }];
    let (mut next, mut nearby) = (0, Vec::new());
    while let Some(&Visit { cell: from, .. }) = visits.get(next) {
        if Some(from) == goal {
            visits.truncate(next + 1);
            break;
        }
        cells.unclaimed_near(from, 0, &mut nearby);
        for &cell in &nearby {
            if let Ok(jump) = cells.jump(from, cell, limit) {
                cells.claim(cell, 0);
                visits.push(Visit {
                    cell,
                    previous: Some(next as u32),
                    take_off: jump.from,
                    landing: jump.to,
                });
            }
        }
        next += 1;
    }
    visits
}
