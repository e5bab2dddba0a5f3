//! **Start with `src/plain.rs`.** It is the whole simple solution, as one short program.
//!
//! # As a library
//!
//! With `default-features = false`, the crate needs none of the command line's dependencies.
//!
//! ```
//! let prison = rescue::Prison::from_rows(&["rxxxa", "....."])?;
//! assert_eq!(prison.least_time(), Some(6));
//! assert_eq!(prison.route().map(|route| route.cells.len()), Some(7));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
// In rustdoc, these take the place of the README's links to the files.
//! [`plain.rs`]: plain
//! [`contest.rs`]: contest
//!
#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(feature = "cli")]
mod explain;
mod fast;
#[cfg(any(feature = "lab", all(test, feature = "cli")))]
mod lab;

/// The program to hand in.
pub mod contest;
/// The program to learn from.
pub mod plain;

pub use fast::Rescue;

use grid_core::{BitGrid, Cell, Grid, InputError, Problem, Route, Search, Size, Symbol, Weight};

const CELLS: [Symbol; 5] = [
    Symbol::any(b'.', "road"),
    Symbol::any(b'#', "wall"),
    Symbol::any(b'x', "guard"),
    Symbol::any(b'r', "friend"),
    Symbol::at_most_one(b'a', "Angel"),
];
const MAX_CELLS: i64 = 1 << 28;
const TOO_MANY_CELLS: &str = "a grid of at most 2^28 (268435456) cells";

/// One case, at three bits a cell.
#[derive(Clone, Debug, Default)]
pub struct Prison {
    /// Every cell but the walls.
    open: BitGrid,
    guards: BitGrid,
    friends: BitGrid,
    angel: Option<Cell>,
}

impl Prison {
    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// The first and the last friend, in reading order.
    fn outer_friends(&self) -> Option<[Cell; 2]> {
        self.friends.first_and_last()
    }

    /// The prison with these rows of `.`, `#`, `x`, `r` and `a`.
    ///
    /// It is an error if there is no cell, more than 2^28 cells, rows of different lengths, an
    /// unknown cell, or a second Angel.
    pub fn from_rows(rows: &[&str]) -> Result<Self, InputError> {
        if rows.iter().map(|row| row.len() as i64).sum::<i64>() > MAX_CELLS {
            return Err(InputError::expected(TOO_MANY_CELLS));
        }
        let grid = Grid::from_rows(rows, &CELLS)?;
        let size = grid.size();
        Ok(Self {
            open: BitGrid::from_fn(size, |cell| grid[cell] != b'#'),
            guards: BitGrid::from_fn(size, |cell| grid[cell] == b'x'),
            friends: BitGrid::from_fn(size, |cell| grid[cell] == b'r'),
            angel: grid.find(b'a'),
        })
    }

    /// Where Angel is, if the prison holds her.
    pub fn angel(&self) -> Option<Cell> {
        self.angel
    }

    /// The cell as the input spells it. A cell off the grid is a wall.
    pub fn symbol(&self, cell: Cell) -> u8 {
        match cell {
            _ if !self.open.contains(cell) => b'#',
            _ if self.guards.contains(cell) => b'x',
            _ if self.friends.contains(cell) => b'r',
            _ if self.angel == Some(cell) => b'a',
            _ => b'.',
        }
    }

    /// The least time in which a friend reaches Angel, if any friend can.
    pub fn least_time(&self) -> Option<u64> {
        Rescue::default().solve(self)
    }

    /// A quickest route, from a friend to Angel. It takes O(NM) time.
    pub fn route(&self) -> Option<Route> {
        let Search::Found(route) = self.search(self.angel?) else { return None };
        Some(route)
    }

    /// A route to Angel, or the cells that she can reach. The fast searches keep neither.
    fn search(&self, angel: Cell) -> Search {
        let weight = |_, to| {
            let weight = if self.guards.contains(to) { Weight::Two } else { Weight::One };
            self.open.contains(to).then_some(weight)
        };
        let is_friend = |cell| self.friends.contains(cell);
        let mut search = grid_core::shortest_route(self.size(), [angel], weight, is_friend);
        if let Search::Found(route) = &mut search {
            route.cells.reverse();
        }
        search
    }
}
