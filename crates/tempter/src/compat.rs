//! What exists only because it was released. The solver itself uses none of it.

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
    impl grid_core::explain::Explain for Plain {}
}
