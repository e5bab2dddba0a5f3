//! Cheapest routes on a grid whose steps cost 0, 1 or 2.

use crate::{BitGrid, BucketQueue, Cell, Direction, Grid, Size, Weight};
use alloc::vec::Vec;

/// What [`shortest_route`] found.
#[derive(Clone, Debug)]
pub enum Search {
    /// A cheapest route to a goal.
    Found(Route),
    /// No goal can be reached. These are the cells that can.
    Exhausted(BitGrid),
}

/// A way from a source to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The sum of its steps' weights.
    pub cost: u64,
    /// Its cells in order, both ends included.
    pub cells: Vec<Cell>,
}

/// Finds a cheapest route from any of `sources` to any cell that `is_goal`.
///
/// `weight(from, to)` prices a step between neighbours; `None` forbids it. Time is linear in the
/// grid's area, and memory is 9 bits a cell plus the frontier. Panics if a source is off the grid.
/// The [crate's front page](crate) has an example.
pub fn shortest_route(
    size: Size,
    sources: impl IntoIterator<Item = Cell>,
    mut weight: impl FnMut(Cell, Cell) -> Option<Weight>,
    mut is_goal: impl FnMut(Cell) -> bool,
) -> Search {
    let mut visited = BitGrid::new(size);
    let mut way_back = Grid::from_fn(size, |_| None);
    let mut queue = BucketQueue::default();
    for cell in sources {
        queue.push(Weight::Zero, Visit { cell, back: None });
    }
    while let Some(Visit { cell, back }) = queue.pop() {
        // A cell is settled when it leaves the queue: a later push may be the cheaper one.
        if !visited.insert(cell) {
            continue;
        }
        way_back[cell] = back;
        if is_goal(cell) {
            return Search::Found(Route { cost: queue.time(), cells: retrace(&way_back, cell) });
        }
        for &direction in size.moves(cell).iter() {
            let next = cell.step(direction);
            if visited.contains(next) {
                continue;
            }
            if let Some(weight) = weight(cell, next) {
                queue.push(weight, Visit { cell: next, back: Some(direction.opposite()) });
            }
        }
    }
    Search::Exhausted(visited)
}

struct Visit {
    cell: Cell,
    back: Option<Direction>,
}

fn retrace(way_back: &Grid<Option<Direction>>, goal: Cell) -> Vec<Cell> {
    let previous = |&cell: &Cell| way_back[cell].map(|back| cell.step(back));
    let mut cells: Vec<Cell> = core::iter::successors(Some(goal), previous).collect();
    cells.reverse();
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::collections::{BTreeMap, BinaryHeap};
    use core::cmp::Reverse;
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{RngCore, SeedableRng};

    const PRICES: [Option<Weight>; 4] =
        [Some(Weight::Zero), Some(Weight::One), Some(Weight::Two), None];

    /// Checks the search against textbook Dijkstra, and replays its route.
    fn check(
        size: Size,
        sources: &[Cell],
        goal: Cell,
        weight: impl Fn(Cell, Cell) -> Option<Weight>,
    ) {
        let mut costs = BTreeMap::new();
        let mut heap: BinaryHeap<_> = sources.iter().map(|s| Reverse((0, s.row, s.col))).collect();
        while let Some(Reverse((cost, row, col))) = heap.pop() {
            if costs.contains_key(&(row, col)) {
                continue;
            }
            costs.insert((row, col), cost);
            let from = Cell::new(row, col);
            for to in size.cells().filter(|to| to.distance(from) == 1) {
                heap.extend(weight(from, to).map(|w| Reverse((cost + w as u64, to.row, to.col))));
            }
        }
        let cost_of = |cell: Cell| costs.get(&(cell.row, cell.col)).copied();

        match shortest_route(size, sources.iter().copied(), &weight, |cell| cell == goal) {
            Search::Found(Route { cost, cells }) => {
                assert_eq!(Some(cost), cost_of(goal));
                assert!(sources.contains(&cells[0]) && cells.last() == Some(&goal));
                assert!(cells.windows(2).all(|step| step[0].distance(step[1]) == 1));
                let paid = cells.windows(2).map(|step| weight(step[0], step[1]).unwrap() as u64);
                assert_eq!(paid.sum::<u64>(), cost);
            }
            Search::Exhausted(reached) => {
                assert_eq!(cost_of(goal), None);
                assert!(size.cells().all(|c| reached.contains(c) == cost_of(c).is_some()));
            }
        }
    }

    #[test]
    fn agrees_with_dijkstra_on_every_tiny_grid() {
        for code in 0..1 << 12 {
            let weight = |_, to: Cell| PRICES[(code >> (2 * (to.row * 3 + to.col))) & 3];
            check(Size::new(2, 3), &[Cell::new(0, 0)], Cell::new(0, 2), weight);
        }
    }

    #[test]
    fn agrees_with_dijkstra_when_each_step_has_its_own_weight() {
        let mut rng = SplitMix64::seed_from_u64(1);
        let mut below = |bound: usize| rng.next_u32() as usize % bound;
        for _ in 0..2000 {
            let size = Size::new(1 + below(9), 1 + below(9));
            let codes = Grid::from_fn(size, |_| below(256));
            let [goal, sources @ ..] =
                [(); 4].map(|()| Cell::new(below(size.rows), below(size.cols)));
            let weight = |from: Cell, to| {
                let side = Direction::ALL.iter().position(|&d| from.step(d) == to).unwrap();
                PRICES[(codes[from] >> (2 * side)) & 3]
            };
            check(size, &sources[..below(4)], goal, weight);
        }
    }
}
