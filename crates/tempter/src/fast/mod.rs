//! The fast solver.

mod input;
#[cfg(feature = "large")]
mod large;
pub(crate) mod small;
#[cfg(all(test, feature = "cli"))]
mod tests;

use crate::{Maze, Trail, Verdict, Walk};
use grid_core::{InputError, Output, Problem, Progress, Scanner, Symbol, Watch};

/// The solver. It keeps its memory from one case to the next.
#[derive(Default)]
pub struct Tempter {
    small: small::Solver,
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
