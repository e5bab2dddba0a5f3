//! The fast solver. Each search is exact on any prison, so the choice is only about speed.
//!
//! | Prison | Module | Technique | Why |
//! |---|---|---|---|
//! | almost no loops, as in a maze | `dead_ends`, [`corridors`] | Dijkstra on junctions | the frontier is a few single cells |
//! | tiny, or under 5 cells wide | [`waves`] | A* on 64-bit tiles | a tile can take the prison's shape |
//! | any other | `flood` | breadth-first search on 16 × 16 blocks | one instruction moves 256 cells |
//!
//! A submission has no vector instructions. It leaves out `flood` and `dead_ends`.

mod corridors;
#[cfg(feature = "large")]
mod dead_ends;
#[cfg(feature = "large")]
mod flood;
mod input;
mod loops;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod tiling;
mod waves;

use crate::Prison;
use grid_core::{Cell, InputError, Output, Problem, Scanner, Symbol};

const NO_RESCUE: &str = "Poor ANGEL has to stay in the prison all his life.";

/// The solver. It keeps the memory of its searches from one case to the next.
#[derive(Default)]
pub struct Rescue {
    waves: waves::Waves,
    corridors: corridors::Corridors,
    #[cfg(feature = "large")]
    flood: flood::Flood,
    #[cfg(feature = "large")]
    dead_ends: dead_ends::DeadEndFiller,
}

/// A rectangle that holds every friend, from one corner to the other.
#[derive(Clone, Copy, Debug)]
struct Rectangle {
    first: Cell,
    last: Cell,
}

impl Rectangle {
    fn around_friends(prison: &Prison) -> Option<Self> {
        let [mut first, mut last] = prison.outer_friends()?;
        if first.row != last.row {
            (first.col, last.col) = (0, prison.size().cols - 1);
        }
        Some(Self { first, last })
    }
}

impl Rescue {
    #[cfg(feature = "large")]
    fn search(&mut self, prison: &Prison, angel: Cell, friends: Rectangle) -> Option<u64> {
        let is_wide = prison.size().rows.min(prison.size().cols) >= flood::MIN_SIDE;
        match (loops::is_like_a_maze(prison), is_wide) {
            (false, true) => self.flood.search(prison, angel, friends),
            (false, false) => self.waves.search(prison, angel, friends),
            (true, _) => {
                // Preparing the corridors costs more than a search that ends after a few steps.
                let short = is_wide.then(|| self.flood.search_nearby(prison, angel)).flatten();
                short.unwrap_or_else(|| {
                    self.corridors.search(prison, self.dead_ends.fill(prison, angel), angel)
                })
            }
        }
    }

    #[cfg(not(feature = "large"))]
    fn search(&mut self, prison: &Prison, angel: Cell, friends: Rectangle) -> Option<u64> {
        if loops::is_like_a_maze(prison) {
            self.corridors.search(prison, prison.open.bytes(), angel)
        } else {
            self.waves.search(prison, angel, friends)
        }
    }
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
        self.search(prison, prison.angel?, Rectangle::around_friends(prison)?)
    }

    fn write(time: &Option<u64>, _case_number: u64, output: &mut Output) {
        match time {
            Some(time) => output.number(*time).text("\n"),
            None => output.text(NO_RESCUE).text("\n"),
        };
    }
}
