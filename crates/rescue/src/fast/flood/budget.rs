//! When the flood should leave a prison to the queue. Time is counted in entries of the queue.

use grid_core::Size;

/// What one round costs, and what each awake block adds to that.
const ROUND_COST: u64 = 14;
const BLOCK_COST: u64 = 9;

/// The queue would be quicker.
#[derive(Debug, PartialEq)]
pub(crate) struct TooThin;

/// The time that one case's flood has lost beside the queue, and the most that it may lose.
#[derive(Default)]
pub(crate) struct Budget {
    lost: u64,
    limit: u64,
}

impl Budget {
    pub(crate) fn new(limit: u64) -> Self {
        Self { lost: 0, limit }
    }

    pub(crate) fn for_prison(size: Size) -> Self {
        Self::new(size.area() as u64 / 40)
    }

    /// Counts two rounds. In each, `blocks` did what the queue would do in so many `entries`.
    #[inline(always)]
    pub(super) fn count(&mut self, blocks: u64, entries: u64) -> Result<(), TooThin> {
        let cost = ROUND_COST + BLOCK_COST * blocks;
        self.lost = (self.lost + 2 * cost).saturating_sub(2 * entries);
        if self.lost > self.limit { Err(TooThin) } else { Ok(()) }
    }
}
