//! A quick look at a prison, to choose the search that will be fastest on it.

use crate::Prison;
use grid_core::{Cell, Direction};

const SAMPLES: u32 = 48;
/// In fewer cells than this, the look would take longer than it could save.
const MIN_AREA: usize = 128;

pub(crate) enum Terrain {
    /// Most open cells have at most two open neighbours.
    Corridors,
    /// Walls and guards are few, or the whole prison is tiny.
    Clear,
    /// Anything else.
    Cluttered,
}

impl Terrain {
    pub(crate) fn of(prison: &Prison) -> Self {
        let size = prison.size();
        if size.area() < MIN_AREA {
            return Self::Clear;
        }
        let (mut open, mut guards, mut junctions) = (0, 0, 0);
        for sample in 0..SAMPLES {
            // Multiples of two irrational numbers spread evenly and follow no pattern of the grid's.
            let spread = |step: u32, len: usize| {
                ((u64::from(step.wrapping_mul(sample)) * len as u64) >> 32) as usize
            };
            let cell = Cell::new(spread(0xc13f_a9a9, size.rows), spread(0x91e1_0da5, size.cols));
            if prison.open.contains(cell) {
                let ways =
                    Direction::ALL.iter().filter(|&&way| prison.open.contains(cell.step(way)));
                open += 1;
                guards += u32::from(prison.guards.contains(cell));
                junctions += u32::from(ways.count() > 2);
            }
        }
        if 4 * junctions <= open {
            Self::Corridors
        } else if 5 * (open - guards) >= 4 * SAMPLES {
            Self::Clear
        } else {
            Self::Cluttered
        }
    }
}
