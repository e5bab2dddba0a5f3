//! What exists only because it was released. The solver itself uses none of it.

use crate::{Decision, Maze, Reason, Solver, Walk};
#[cfg(feature = "cli")]
use grid_core::explain;
#[cfg(feature = "lab")]
use grid_core::lab;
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
    fn to_decision(&self) -> Decision {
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
    const ANSWER_LINES: &'static [&'static str] = Solver::ANSWER_LINES;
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

#[cfg(feature = "cli")]
impl explain::Explain for Tempter {
    fn explain(maze: &Maze, verdict: &Verdict) -> explain::Explanation {
        match verdict {
            // A verdict holds no reason, so the solver is asked for it.
            Verdict::No => Solver::explain(maze, &Solver::default().solve(maze)),
            _ => Solver::explain(maze, &verdict.to_decision()),
        }
    }

    fn lesson(maze: &Maze) -> Result<explain::Lesson, String> {
        Solver::lesson(maze)
    }

    fn record(maze: &Maze, verdict: &Verdict) -> explain::Record {
        Solver::record(maze, &verdict.to_decision())
    }
}

#[cfg(feature = "lab")]
impl lab::Lab for Tempter {
    const LIMITS: lab::Limits = Solver::LIMITS;
    const TERMINATOR: &'static str = "0 0 0\n";
    const FAMILIES: &'static [lab::Family] = Solver::FAMILIES;
    const SIZES: &'static [usize] = Solver::SIZES;
    const REFERENCE: Option<fn(&Maze, u64) -> String> = Solver::REFERENCE;
    const WORKLOADS: &'static [lab::Workload] = Solver::WORKLOADS;

    fn broken_rule(maze: &Maze) -> Option<lab::BrokenRule> {
        Solver::broken_rule(maze)
    }

    fn case_text(maze: &Maze) -> Option<String> {
        Solver::case_text(maze)
    }

    fn strict_idea(maze: &Maze) -> Option<&'static str> {
        Solver::strict_idea(maze)
    }

    fn effort(maze: &Maze) -> f64 {
        Solver::effort(maze)
    }

    fn complexity(maze: &Maze) -> [u64; 2] {
        Solver::complexity(maze)
    }

    fn shrink(maze: &Maze) -> Vec<String> {
        Solver::shrink(maze)
    }
}

/// The algorithm of `src/plain.rs` as a function, and as the solver that `--plain` runs.
pub mod plain {
    #[cfg(feature = "large")]
    pub use crate::program::has_walk;
    // The program needs `std`. Without that, the reference gives the same answers.
    #[cfg(not(feature = "large"))]
    pub use crate::reference::has_walk;

    use crate::{CELLS, Solver};
    use grid_core::{Field, Framing, Grid, InputError, Output, Problem, Scanner, Size, Symbol};

    /// One case.
    #[derive(Default)]
    pub struct Case {
        maze: Grid<u8>,
        moves: usize,
    }

    /// [`has_walk`], on input that keeps to the statement's limits.
    #[derive(Default)]
    pub struct Plain;

    impl Problem for Plain {
        type Case = Case;
        type Answer = bool;

        const FRAMING: Framing = Solver::FRAMING;
        const CELLS: &'static [Symbol] = &CELLS;
        const ANSWER_LINES: &'static [&'static str] = Solver::ANSWER_LINES;

        fn read(scanner: &mut Scanner, case: &mut Case) -> Result<bool, InputError> {
            const HEADER: [Field; 3] =
                [Field::new("N", 2, 6), Field::new("M", 2, 6), Field::new("T", 1, 49)];
            let [rows, cols, moves] = scanner.numbers(&HEADER)?;
            case.maze = scanner.grid(Size::new(rows as usize, cols as usize), &CELLS)?;
            case.moves = moves as usize;
            Ok(true)
        }

        fn solve(&mut self, case: &Case) -> bool {
            has_walk(&case.maze, case.moves)
        }

        fn write(has_walk: &bool, _case_number: u64, output: &mut Output) {
            output.text(if *has_walk { "YES\n" } else { "NO\n" });
        }
    }

    #[cfg(feature = "cli")]
    mod pictures {
        use super::*;
        use grid_core::explain::{Explain, Explanation, Lesson};

        fn converted(Case { maze, moves }: &Case) -> crate::Maze {
            let open = grid_core::BitGrid::from_fn(maze.size(), |cell| maze[cell] != b'X');
            let [start, door] = [b'S', b'D'].map(|end| maze.find(end).unwrap_or_default());
            crate::Maze { open, start, door, moves: *moves as u64 }
        }

        impl Explain for Plain {
            fn picture(case: &Case, _: &Self::Answer) -> Explanation {
                let case = converted(case);
                Solver::picture(&case, &Solver::default().solve(&case))
            }

            fn lesson(case: &Case) -> Result<Lesson, String> {
                Solver::lesson(&converted(case))
            }
        }
    }
}
