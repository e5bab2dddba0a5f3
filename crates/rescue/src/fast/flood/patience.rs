//! When the flood should leave a prison to the queue. Time is counted in entries of the queue.
//!
//! A flood that gives up has wasted its work. The prisons of one file are often alike, so after
//! repeated failures it sits out more and more cases (*exponential backoff*).

use super::block::SIDE;
use grid_core::Size;

/// What one round costs, and what each awake block adds to that.
const ROUND_COST: u64 = 14;
const BLOCK_COST: u64 = 9;
/// With so many failures, the flood tries one case in nine.
const MAX_FAILURES: u32 = 5;

/// The queue would be quicker.
#[derive(Debug, PartialEq)]
pub(crate) struct TooThin;

#[derive(Default)]
pub(crate) struct Patience {
    /// The time that this case's flood has lost beside the queue, and the most that it may lose.
    lost: u64,
    limit: u64,
    /// A flood that gives up adds one, and a flood that finishes takes one away.
    failures: u32,
    /// Counted in cells, so that small prisons cannot keep the flood from a large one.
    cells_to_skip: u64,
}

impl Patience {
    #[cfg(test)]
    pub(crate) const ENDLESS: Self =
        Self { lost: 0, limit: u64::MAX, failures: 0, cells_to_skip: 0 };

    /// Runs `flood` on a prison of `size`, unless it is not worth a try.
    pub(crate) fn attempt<T>(
        &mut self,
        size: Size,
        flood: impl FnOnce(&mut Self) -> Result<T, TooThin>,
    ) -> Result<T, TooThin> {
        let cells = size.area() as u64;
        if size.rows.min(size.cols) <= 2 || size.area() < 2 * SIDE || cells <= self.cells_to_skip {
            self.cells_to_skip = self.cells_to_skip.saturating_sub(cells);
            return Err(TooThin);
        }
        (self.lost, self.limit) = (0, cells / 40);
        let result = flood(self);
        if result.is_ok() {
            self.failures = self.failures.saturating_sub(1);
        } else {
            self.failures = MAX_FAILURES.min(self.failures + 1);
            self.cells_to_skip = (1 << self.failures) / 4 * cells;
        }
        result
    }

    /// Counts two rounds. In each, `blocks` did what the queue would do in so many `entries`.
    #[inline(always)]
    pub(super) fn count(&mut self, blocks: u64, entries: u64) -> Result<(), TooThin> {
        let cost = ROUND_COST + BLOCK_COST * blocks;
        self.lost = (self.lost + 2 * cost).saturating_sub(2 * entries);
        if self.lost > self.limit { Err(TooThin) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `x` is a flood that gave up, `o` one that finished, and `.` a case that it sat out.
    /// `O` is a much larger prison.
    #[rstest::rstest]
    #[case("xoxoxo", "xoxoxo")]
    #[case("xxxxxxxxxxxx", "xx.x..x....x")]
    #[case("xxxxoooooo", "xx.x..oooo")]
    #[case("xxxxO", "xx.xO")]
    fn backs_off_only_after_repeated_failures(#[case] prisons: &str, #[case] tried: &str) {
        let mut patience = Patience::default();
        for (prison, expected) in prisons.chars().zip(tried.chars()) {
            let mut found = '.';
            _ = patience.attempt(Size::new(9, if prison == 'O' { 99 } else { 9 }), |_| {
                found = prison;
                (prison != 'x').then_some(()).ok_or(TooThin)
            });
            assert_eq!(found, expected);
        }
    }
}
