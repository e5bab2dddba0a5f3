#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "large"), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;

#[cfg(feature = "cli")]
mod explain;
mod fast;
#[cfg(any(feature = "lab", all(test, feature = "cli")))]
mod lab;

pub use fast::Tempter;

use fast::small;
use grid_core::{BitGrid, Cell};

/// One case.
#[derive(Clone, Debug, Default)]
pub struct Maze {
    /// Every cell but the walls.
    open: BitGrid,
    start: Cell,
    door: Cell,
    moves: u64,
}

/// Whether a walk of exactly T moves exists.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// It does, and here is one.
    Yes(Walk),
    /// It does not.
    No,
    /// The search stopped early, for this reason.
    Unknown(&'static str),
}

impl Verdict {
    fn word(&self) -> &'static str {
        match self {
            Self::Yes(_) => "YES",
            Self::No => "NO",
            Self::Unknown(_) => "UNKNOWN",
        }
    }
}

impl Maze {
    /// On a chessboard, each move changes the colour of the cell.
    fn has_right_parity(&self) -> bool {
        (self.start.distance(self.door) as u64 + self.moves) % 2 == 0
    }
}

/// A walk from the start to the door, in whatever form its search had it.
#[derive(Clone, Debug)]
pub struct Walk(#[cfg_attr(not(feature = "cli"), allow(dead_code))] Trail);

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
enum Trail {
    Links(small::Links),
    #[cfg(feature = "large")]
    Cells(Vec<Cell>),
}
