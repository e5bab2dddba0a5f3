//! What exists only because it was released. The solver itself uses none of it.

/// The algorithm of `src/plain.rs` as a function, and as the solver that `--plain` runs.
pub mod plain {
    #[cfg(feature = "large")]
    pub use crate::program::least_time;
    // The program needs `std`. Without that, the reference gives the same answers.
    #[cfg(not(feature = "large"))]
    pub use crate::reference::least_time;

    use crate::{CELLS, Rescue};
    use grid_core::{Field, Grid, InputError, Output, Problem, Scanner, Size, Symbol};

    /// [`least_time`], on input that keeps to the statement's limits.
    #[derive(Default)]
    pub struct Plain;

    impl Problem for Plain {
        type Case = Grid<u8>;
        type Answer = Option<u64>;

        const CELLS: &'static [Symbol] = &CELLS;
        const ANSWER_LINES: &'static [&'static str] = Rescue::ANSWER_LINES;

        fn read(scanner: &mut Scanner, prison: &mut Grid<u8>) -> Result<bool, InputError> {
            const HEADER: [Field; 2] = [Field::new("N", 1, 200), Field::new("M", 1, 200)];
            let [rows, cols] = scanner.numbers(&HEADER)?;
            *prison = scanner.grid(Size::new(rows as usize, cols as usize), &CELLS)?;
            Ok(true)
        }

        fn solve(&mut self, prison: &Grid<u8>) -> Option<u64> {
            least_time(prison)
        }

        fn write(time: &Option<u64>, case_number: u64, output: &mut Output) {
            Rescue::write(time, case_number, output);
        }
    }

    #[cfg(feature = "cli")]
    mod pictures {
        use super::*;
        use grid_core::explain::{Explain, Explanation, Lesson};

        fn converted(grid: &Grid<u8>) -> crate::Prison {
            let cells = |symbols: &[u8]| {
                grid_core::BitGrid::from_fn(grid.size(), |cell| symbols.contains(&grid[cell]))
            };
            crate::Prison {
                open: cells(b".xra"),
                guards: cells(b"x"),
                friends: cells(b"r"),
                angel: grid.find(b'a'),
            }
        }

        impl Explain for Plain {
            fn picture(case: &Grid<u8>, _: &Self::Answer) -> Explanation {
                let case = converted(case);
                Rescue::picture(&case, &Rescue::default().solve(&case))
            }

            fn lesson(case: &Grid<u8>) -> Result<Lesson, String> {
                Rescue::lesson(&converted(case))
            }
        }
    }
}
