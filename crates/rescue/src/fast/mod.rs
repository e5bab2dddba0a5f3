//! The fast solver.

mod corridors;
#[cfg(feature = "large")]
mod flood;
mod input;
mod terrain;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod tiling;
mod waves;

use crate::{Prison, plain};
use grid_core::{InputError, Output, Problem, Scanner, Symbol};
use terrain::Terrain;

/// The solver. It keeps the memory of its searches at judge size from one case to the next.
#[derive(Default)]
pub struct Rescue {
    waves: waves::Waves,
    corridors: corridors::Corridors,
    #[cfg(feature = "large")]
    flood: flood::Flood,
}

impl Problem for Rescue {
    type Case = Prison;
    /// The least time, if any friend can reach Angel.
    type Answer = Option<u64>;

    const CELLS: &'static [Symbol] = &plain::CELLS;

    fn read(scanner: &mut Scanner, prison: &mut Prison) -> Result<bool, InputError> {
        input::read(scanner, prison)
    }

    /// Each search is exact on any prison. The choice is about speed.
    fn solve(&mut self, prison: &Prison) -> Option<u64> {
        let (angel, friends_box) = (prison.angel?, prison.friends_box?);
        let width = prison.size().rows.min(prison.size().cols);
        // Aiming pays while there is one target, little in the way, and room to go astray.
        let is_worth_aiming =
            friends_box.first == friends_box.last && angel.distance(friends_box.first) <= 8 * width;
        match Terrain::of(prison) {
            Terrain::Corridors => self.corridors.search(prison, angel),
            Terrain::Clear if is_worth_aiming => self.waves.search(prison, angel, friends_box),
            #[cfg(feature = "large")]
            _ if width >= flood::MIN_SIDE => self.flood.search(prison, angel, friends_box),
            _ => self.waves.search(prison, angel, friends_box),
        }
    }

    fn write(time: &Option<u64>, _case_number: u64, output: &mut Output) {
        plain::write_time(*time, output);
    }
}
