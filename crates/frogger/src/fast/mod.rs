//! The fast solver.

mod input;
#[cfg(feature = "large")]
pub(crate) mod large;
#[cfg(feature = "large")]
mod packed;
mod prim;
pub(crate) mod root;
#[cfg(all(test, feature = "cli"))]
mod tests;

use crate::Lake;
use grid_core::{InputError, Output, Problem, Scanner};

/// The solver. It keeps its memory from one case to the next.
#[derive(Default)]
pub struct Frogger {
    prim: prim::Prim,
    #[cfg(feature = "large")]
    packed: packed::Packed,
}

impl Problem for Frogger {
    type Case = Lake;
    /// The square of the frog distance.
    type Answer = u64;

    fn read(scanner: &mut Scanner, lake: &mut Lake) -> Result<bool, InputError> {
        input::read(scanner, lake)
    }

    fn solve(&mut self, lake: &Lake) -> u64 {
        #[cfg(feature = "large")]
        if let Some(squared) = grid_core::raw::vectorized(
            #[inline(always)]
            |vector| self.packed.bottleneck(vector, &lake.stones),
        ) {
            return squared;
        } else if lake.stones.len() >= large::MIN_STONES {
            return large::bottleneck(&lake.stones);
        }
        self.prim.bottleneck(&lake.stones)
    }

    fn write(squared: &u64, case_number: u64, output: &mut Output) {
        output.text("Scenario #").number(case_number);
        output.text("\nFrog Distance = ").decimal(root::thousandths(*squared), 3).text("\n\n");
    }
}
