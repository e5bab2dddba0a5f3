//! What exists only because it was released. The solver itself uses none of it.

/// The value of `Lab::TERMINATOR`. The tasks follow `Problem::FRAMING`.
#[cfg(any(feature = "lab", all(test, feature = "cli")))]
pub(crate) const TERMINATOR: &str = "0\n";

/// The algorithm of `src/plain.rs` as a function, and as the solver that `--plain` runs.
pub mod plain {
    #[cfg(feature = "large")]
    pub use crate::program::squared_frog_distance;
    // The program needs `std`. Without that, the reference gives the same answers.
    #[cfg(not(feature = "large"))]
    pub use crate::reference::squared_frog_distance;

    use crate::{Frogger, fast};
    use alloc::vec::Vec;
    use grid_core::{Field, Framing, InputError, Output, Problem, Scanner};

    /// A stone's x and y.
    pub type Stone = [i64; 2];

    /// [`squared_frog_distance`], on input that keeps to the statement's limits.
    #[derive(Default)]
    pub struct Plain;

    impl Problem for Plain {
        type Case = Vec<Stone>;
        /// The frog distance in thousandths.
        type Answer = u64;

        const FRAMING: Framing = Frogger::FRAMING;
        const ANSWER_LINES: &'static [&'static str] = Frogger::ANSWER_LINES;

        fn read(scanner: &mut Scanner, stones: &mut Vec<Stone>) -> Result<bool, InputError> {
            const HEADER: [Field; 1] = [Field::new("n", 2, 200)];
            const STONE: [Field; 2] = [Field::new("x", 0, 1000), Field::new("y", 0, 1000)];
            let [count] = scanner.numbers(&HEADER)?;
            *stones = (0..count).map(|_| scanner.numbers(&STONE)).collect::<Result<_, _>>()?;
            Ok(true)
        }

        fn solve(&mut self, stones: &Vec<Stone>) -> u64 {
            fast::root::thousandths(squared_frog_distance(stones))
        }

        fn write(thousandths: &u64, case_number: u64, output: &mut Output) {
            fast::write_distance(*thousandths, case_number, output);
        }
    }

    #[cfg(feature = "cli")]
    mod pictures {
        use super::*;
        use grid_core::explain::{Explain, Explanation, Lesson};

        fn converted(stones: &[Stone]) -> crate::Lake {
            crate::Lake {
                stones: stones
                    .iter()
                    .map(|&[x, y]| crate::Stone { x: x as i32, y: y as i32 })
                    .collect(),
            }
        }

        impl Explain for Plain {
            fn picture(case: &Vec<Stone>, _: &Self::Answer) -> Explanation {
                let case = converted(case);
                Frogger::picture(&case, &Frogger::default().solve(&case))
            }

            fn lesson(case: &Vec<Stone>) -> Result<Lesson, String> {
                Frogger::lesson(&converted(case))
            }
        }
    }
}
