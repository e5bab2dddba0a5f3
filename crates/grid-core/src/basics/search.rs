//! Cheapest routes on a grid whose steps cost 0, 1 or 2.

use super::{BitGrid, BucketQueue, Cell, Direction, Grid, Size, Weight};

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
/// `weight(from, to)` prices a step between neighbours; `None` forbids it.
/// The [crate's front page](crate) has an example.
///
/// # Panics
/// If a source is off the grid.
///
/// # Complexity
/// Time is linear in the grid's area. Memory is 9 bits a cell, and the frontier.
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
    let mut cells: Vec<Cell> = std::iter::successors(Some(goal), previous).collect();
    cells.reverse();
    cells
}
