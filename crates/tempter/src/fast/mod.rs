//! The fast solver. The size of the maze chooses the algorithm.
//!
//! | Maze | Module | Technique |
//! |---|---|---|
//! | fits one 64-bit word, as the judge's do | `small` | the plain search on bitboards, with stronger cuts |
//! | larger, up to 256 × 256 | `large` | bounds, local search, and frontier dynamic programming |

mod input;
mod large;
mod small;
#[cfg(all(test, feature = "cli"))]
mod tests;

use crate::contest::bitboard::Search;
use crate::{Decision, Maze};
use grid_core::{Framing, InputError, Output, Problem, Progress, Scanner, Symbol, Watch};

pub(crate) const MAX_SIDE: usize = 256;
pub(crate) const SMALLER_SIDES: &str = "a maze of at most 256 × 256";

/// The solver. It keeps the memory for small mazes from one case to the next.
#[derive(Default)]
pub struct Solver {
    small: Search,
}

impl Problem for Solver {
    type Case = Maze;
    type Answer = Decision;

    const FRAMING: Framing = input::FRAMING;
    const ANSWER_LINES: &'static [&'static str] = &["YES", "NO"];
    const CELLS: &'static [Symbol] = &crate::CELLS;
    const MAY_GIVE_UP: bool = true;

    fn read(scanner: &mut Scanner, maze: &mut Maze) -> Result<bool, InputError> {
        input::read(scanner, maze)
    }

    fn solve(&mut self, maze: &Maze) -> Decision {
        self.solve_watched(maze, &mut |_: Progress| true)
    }

    fn solve_watched(&mut self, maze: &Maze, watch: &mut dyn Watch) -> Decision {
        if !fits_a_word(maze) {
            return large::solve(maze, watch);
        }
        small::solve(&mut self.small, maze)
    }

    fn write(decision: &Decision, _case_number: u64, output: &mut Output) {
        output.text(decision.word()).text("\n");
    }

    fn undecided(decision: &Decision) -> Option<&'static str> {
        if let Decision::Unknown(reason) = decision { Some(reason) } else { None }
    }
}

fn fits_a_word(maze: &Maze) -> bool {
    maze.open.bytes().len() <= 8 && maze.size().cols < 32
}
