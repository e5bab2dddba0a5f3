//! The solver for callers that do not need the reason for a NO.

use crate::{Decision, Maze, Reason, Solver, Walk};
use grid_core::{Framing, InputError, Output, Problem, Scanner, Symbol, Watch};

/// Like [`Solver`], but it answers with a [`Verdict`].
#[derive(Default)]
pub struct Tempter(Solver);

/// A [`Decision`] without the reason for a NO.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// A walk of exactly T moves exists, and here is one.
    Yes(Walk),
    /// No such walk exists.
    No,
    /// The search stopped early, for this reason.
    Unknown(&'static str),
}

impl From<Decision> for Verdict {
    fn from(decision: Decision) -> Self {
        match decision {
            Decision::Yes(walk) => Self::Yes(walk),
            Decision::No(_) => Self::No,
            Decision::Unknown(reason) => Self::Unknown(reason),
        }
    }
}

impl Verdict {
    /// The same answer, for printing. The reason for a NO is a filler that must not be shown.
    pub(crate) fn to_decision(&self) -> Decision {
        match self {
            Self::Yes(walk) => Decision::Yes(walk.clone()),
            Self::No => Decision::No(Reason::Exhausted),
            Self::Unknown(reason) => Decision::Unknown(reason),
        }
    }
}

impl Problem for Tempter {
    type Case = Maze;
    type Answer = Verdict;

    const FRAMING: Framing = Solver::FRAMING;
    const CELLS: &'static [Symbol] = Solver::CELLS;
    const MAY_GIVE_UP: bool = true;

    fn read(scanner: &mut Scanner, maze: &mut Maze) -> Result<bool, InputError> {
        Solver::read(scanner, maze)
    }

    fn solve(&mut self, maze: &Maze) -> Verdict {
        self.0.solve(maze).into()
    }

    fn solve_watched(&mut self, maze: &Maze, watch: &mut dyn Watch) -> Verdict {
        self.0.solve_watched(maze, watch).into()
    }

    fn write(verdict: &Verdict, case_number: u64, output: &mut Output) {
        Solver::write(&verdict.to_decision(), case_number, output);
    }

    fn undecided(verdict: &Verdict) -> Option<&'static str> {
        Solver::undecided(&verdict.to_decision())
    }
}
