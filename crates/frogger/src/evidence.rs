//! Once the frog distance is known: a route that keeps to it, and the stones that less reaches.

use crate::Stone;
use crate::fast::large::cells::{self, CellId, Cells, SortedStones};
use rustc_hash::FxHashMap;

/// Up to this many stones every pair is tried, which gives a route with the very fewest jumps.
pub(crate) const MAX_STONES_FOR_PAIRS: usize = 5000;

/// The indices of the stones on a route from the first to the second with no jump over `limit`.
/// There must be one.
pub(crate) fn route(stones: &[Stone], limit: u64) -> Vec<usize> {
    if stones.len() > MAX_STONES_FOR_PAIRS {
        return route_by_cells(stones, limit);
    }
    let previous = spread(stones, limit);
    let mut route: Vec<usize> =
        std::iter::successors(Some(1), |&at| previous[at].filter(|_| at != 0)).collect();
    route.reverse();
    route
}

/// Breadth-first search from the first stone: for each one reached, the stone before it.
pub(crate) fn spread(stones: &[Stone], limit: u64) -> Vec<Option<usize>> {
    let mut previous = vec![None; stones.len()];
    previous[0] = Some(0);
    let mut queue = std::collections::VecDeque::from([0]);
    while let Some(from) = queue.pop_front() {
        for (to, &stone) in stones.iter().enumerate() {
            if previous[to].is_none() && stones[from].squared_distance(stone) <= limit {
                previous[to] = Some(from);
                queue.push_back(to);
            }
        }
    }
    previous
}

/// How many stones the first one reaches with no jump over `limit`, itself included.
#[cfg(feature = "cli")]
pub(crate) fn count_reached(stones: &[Stone], limit: u64) -> usize {
    let sorted = SortedStones::new(stones);
    let mut cells = Cells::new(&sorted, cells::level_for(limit));
    let visits = spread_by_cells(&mut cells, stones[0], None, limit);
    visits.iter().map(|visit| cells.stones(visit.cell).len()).sum()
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
