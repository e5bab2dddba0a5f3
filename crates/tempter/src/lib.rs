//! **Start with `src/plain.rs`.** It is the whole simple solution, as one short program.
//!
//! # As a library
//!
//! With `default-features = false`, the crate needs none of the command line's dependencies.
//!
//! ```
//! use std::time::Duration;
//! use tempter::{Decision, Maze, Reason};
//!
//! let walk = Maze::from_rows(&["SD", ".."], 3)?.walk();
//! assert_eq!(walk.map(|walk| walk.cells().len()), Some(4));
//!
//! // With a time limit, and with the reason for a NO.
//! let decision = Maze::from_rows(&["SD", ".."], 2)?.decide_within(Duration::from_secs(1));
//! assert!(matches!(decision, Decision::No(Reason::WrongParity)));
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

mod decision;
#[cfg(feature = "cli")]
mod explain;
mod fast;
#[cfg(any(feature = "lab", all(test, feature = "cli")))]
mod lab;

/// The program to hand in.
// With a path, its module `bitboard` is found beside it, as when it is built alone.
#[path = "contest.rs"]
pub mod contest;
/// The program to learn from.
pub mod plain;

mod walk;

pub use decision::{Decision, Reason};
pub use fast::Solver;
pub use walk::Walk;

use grid_core::{BitGrid, Cell, Grid, InputError, Problem, Size, Symbol};

const CELLS: [Symbol; 4] = [
    Symbol::any(b'.', "open"),
    Symbol::any(b'X', "wall"),
    Symbol::exactly_one(b'S', "start"),
    Symbol::exactly_one(b'D', "door"),
];

/// One case.
#[derive(Clone, Debug)]
pub struct Maze {
    /// Every cell but the walls.
    open: BitGrid,
    start: Cell,
    door: Cell,
    moves: u64,
}

impl Maze {
    /// The maze with these rows of `.`, `X`, `S` and `D`, whose door opens after `moves` moves.
    ///
    /// It is an error if the rows have different lengths, a cell is unknown, there is not exactly
    /// one `S` and one `D`, or a side is over 256.
    pub fn from_rows(rows: &[&str], moves: u64) -> Result<Self, InputError> {
        let grid = Grid::from_rows(rows, &CELLS)?;
        let size = grid.size();
        if size.rows.max(size.cols) > fast::MAX_SIDE {
            return Err(InputError::expected(fast::SMALLER_SIDES));
        }
        let open = BitGrid::from_fn(size, |cell| grid[cell] != b'X');
        let [start, door] = [b'S', b'D'].map(|end| grid.find(end).unwrap_or_default());
        Ok(Self { open, start, door, moves })
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// Where `S` is.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where `D` is.
    pub fn door(&self) -> Cell {
        self.door
    }

    /// T, the number of moves that a walk must have.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The cell as the input spells it. A cell off the grid is a wall.
    pub fn symbol(&self, cell: Cell) -> u8 {
        match cell {
            _ if cell == self.start => b'S',
            _ if cell == self.door => b'D',
            _ if self.open.contains(cell) => b'.',
            _ => b'X',
        }
    }

    /// A walk of exactly T moves, or `None` if there is none.
    ///
    /// The question is NP-complete. On a large, hard maze this may never return, and
    /// `decide_within` is the better choice.
    pub fn walk(&self) -> Option<Walk> {
        if let Decision::Yes(walk) = Solver::default().solve(self) { Some(walk) } else { None }
    }

    /// A walk or the reason why there is none; or [`Decision::Unknown`] after about `limit`.
    pub fn decide_within(&self, limit: std::time::Duration) -> Decision {
        let started = std::time::Instant::now();
        Solver::default().solve_watched(self, &mut |_| started.elapsed() < limit)
    }

    /// On a chessboard, each move changes the colour of the cell.
    fn has_right_parity(&self) -> bool {
        self.start.distance(self.door) as u64 % 2 == self.moves % 2
    }
}

/// The maze `SD`, with T = 0.
impl Default for Maze {
    fn default() -> Self {
        let open = BitGrid::from_fn(Size::new(1, 2), |_| true);
        Self { open, start: Cell::new(0, 0), door: Cell::new(0, 1), moves: 0 }
    }
}
