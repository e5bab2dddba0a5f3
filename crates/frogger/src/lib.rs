#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "large"), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;

#[cfg(feature = "cli")]
mod evidence;
#[cfg(feature = "cli")]
mod explain;
mod input;
#[cfg(any(feature = "lab", all(test, feature = "cli")))]
mod lab;
#[cfg(feature = "large")]
mod large;
#[cfg(feature = "large")]
mod packed;
mod prim;
mod root;
#[cfg(all(test, feature = "cli"))]
mod tests;

use alloc::vec::Vec;
use grid_core::{InputError, Output, Problem, Scanner};

/// The solver. It keeps its memory from one case to the next.
#[derive(Default)]
pub struct Frogger {
    prim: prim::Prim,
    #[cfg(feature = "large")]
    packed: packed::Packed,
}

/// One case. The frog sits on the first stone and wants to reach the second.
#[derive(Clone, Debug, Default)]
pub struct Lake {
    stones: Vec<Stone>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Stone {
    x: i32,
    y: i32,
}

impl Stone {
    /// The squared distance. Within ±10^9 it is at most 8 × 10^18, which fits.
    #[inline]
    fn gap(self, other: Self) -> u64 {
        let (dx, dy) = (i64::from(self.x - other.x), i64::from(self.y - other.y));
        (dx * dx + dy * dy) as u64
    }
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
        if let Some(squared) = grid_core::vectorized(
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
