//! The fast solver. Both searches are exact on any prison, so the choice is only about speed.
//!
//! | The front of the search is | Module | Technique |
//! |---|---|---|
//! | wide, as on open ground | `flood` | breadth-first search on blocks of 16 × 16 cells |
//! | thin, as in a maze | [`queue`] | breadth-first search on one queue, from both ends |
//!
//! The flood starts, and gives up when its blocks hold too few moving cells.

mod backoff;
mod flood;
mod input;
mod queue;
#[cfg(all(test, feature = "cli"))]
mod tests;

use crate::Prison;
use grid_core::{InputError, Output, Problem, Scanner, Symbol};

const NO_RESCUE: &str = "Poor ANGEL has to stay in the prison all his life.";

/// The solver. It keeps the memory of its searches from one case to the next.
#[derive(Default)]
pub struct Rescue {
    flood: flood::Flood,
    backoff: backoff::Backoff,
    queue: queue::Queue,
}

impl Problem for Rescue {
    type Case = Prison;
    /// The least time, if any friend can reach Angel.
    type Answer = Option<u64>;

    const CELLS: &'static [Symbol] = &crate::CELLS;
    const ANSWER_LINES: &'static [&'static str] = &["13", NO_RESCUE];

    fn read(scanner: &mut Scanner, prison: &mut Prison) -> Result<bool, InputError> {
        input::read(scanner, prison)
    }

    fn solve(&mut self, prison: &Prison) -> Option<u64> {
        let (angel, [first, last]) = (prison.angel?, prison.outer_friends()?);
        let only_friend = (first == last).then_some(first);
        if self.backoff.allows(prison.size()) {
            let budget = flood::Budget::for_prison(prison.size());
            let flooded = self.flood.search(prison, angel, only_friend, budget);
            self.backoff.record(prison.size(), flooded.is_ok());
            if let Ok(time) = flooded {
                return time;
            }
        }
        self.queue.search(prison, angel, only_friend)
    }

    fn write(time: &Option<u64>, _case_number: u64, output: &mut Output) {
        match time {
            Some(time) => output.number(*time).text("\n"),
            None => output.text(NO_RESCUE).text("\n"),
        };
    }
}
