#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "large"), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;

#[cfg(feature = "cli")]
mod explain;
mod input;
#[cfg(any(feature = "lab", all(test, feature = "cli")))]
mod lab;
#[cfg(feature = "large")]
mod large;
mod small;
#[cfg(all(test, feature = "cli"))]
mod tests;

use grid_core::{BitGrid, Cell, InputError, Output, Problem, Progress, Scanner, Symbol, Watch};

/// The solver. It keeps its memory from one case to the next.
#[derive(Default)]
pub struct Tempter {
    small: small::Solver,
}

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

impl Problem for Tempter {
    type Case = Maze;
    type Answer = Verdict;

    const CELLS: &'static [Symbol] = &input::CELLS;
    const MAY_GIVE_UP: bool = true;

    fn read(scanner: &mut Scanner, maze: &mut Maze) -> Result<bool, InputError> {
        input::read(scanner, maze)
    }

    fn solve(&mut self, maze: &Maze) -> Verdict {
        self.solve_watched(maze, &mut |_: Progress| true)
    }

    #[cfg_attr(not(feature = "large"), allow(unused_variables))]
    fn solve_watched(&mut self, maze: &Maze, watch: &mut dyn Watch) -> Verdict {
        if !maze.has_right_parity() {
            return Verdict::No;
        }
        #[cfg(feature = "large")]
        if !small::fits(maze) {
            return large::solve(maze, watch);
        }
        self.small.solve(maze).map_or(Verdict::No, |links| Verdict::Yes(Walk(Trail::Links(links))))
    }

    fn write(verdict: &Verdict, _case_number: u64, output: &mut Output) {
        output.text(verdict.word()).text("\n");
    }

    fn undecided(verdict: &Verdict) -> Option<&'static str> {
        if let Verdict::Unknown(reason) = verdict { Some(reason) } else { None }
    }
}
