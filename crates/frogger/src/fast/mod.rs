//! The fast solver. Each search is exact on any lake that it takes, so the choice is about speed.
//!
//! | Lake | Module | Technique |
//! |---|---|---|
//! | up to 4096 stones, at most 32,767 across | `packed` | bidirectional Prim with vector instructions |
//! | any other with 400 stones or more | `large` | the same on square cells, in near-linear time |
//! | the rest | [`prim`] | bidirectional Prim on stones sorted by x |

pub(crate) mod evidence;
mod input;
pub(crate) mod large;
mod packed;
mod prim;
pub(crate) mod root;
#[cfg(all(test, feature = "cli"))]
mod tests;

use crate::Lake;
use grid_core::{Framing, InputError, Output, Problem, Scanner};

pub(crate) const MAX_STONES: usize = 10_000_000;

/// The solver. It keeps the memory of its searches at judge size from one case to the next.
#[derive(Default)]
pub struct Frogger {
    prim: prim::Prim,
    packed: packed::Packed,
}

impl Problem for Frogger {
    type Case = Lake;
    /// The square of the frog distance.
    type Answer = u64;

    const FRAMING: Framing = input::FRAMING;
    const ANSWER_LINES: &'static [&'static str] = &["Scenario #1", "Frog Distance = 5.000"];

    fn read(scanner: &mut Scanner, lake: &mut Lake) -> Result<bool, InputError> {
        input::read(scanner, lake)
    }

    fn solve(&mut self, lake: &Lake) -> u64 {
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
        output.text("Scenario #").number(case_number).text("\n");
        output.text("Frog Distance = ").decimal(root::thousandths(*squared), 3).text("\n\n");
    }
}
