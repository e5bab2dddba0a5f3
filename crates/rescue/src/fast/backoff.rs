//! Whether the flood is worth a try.
//!
//! A flood that gives up has wasted its work. The prisons of one file are often alike, so after
//! repeated failures it sits out more and more cases. This is
//! [exponential backoff](https://en.wikipedia.org/wiki/Exponential_backoff).

use grid_core::Size;

/// With so many failures, the flood tries one case in nine.
const MAX_FAILURES: u32 = 5;
/// A prison with fewer cells does not fill two rows of a block.
const MIN_CELLS: u64 = 32;

#[derive(Default)]
pub(super) struct Backoff {
    /// A flood that gives up adds one, and a flood that finishes takes one away.
    failures: u32,
    /// Counted in cells, so that small prisons cannot keep the flood from a large one.
    cells_to_skip: u64,
}

impl Backoff {
    pub(super) fn allows(&mut self, size: Size) -> bool {
        let cells = size.area() as u64;
        if size.rows.min(size.cols) <= 2 || cells < MIN_CELLS || cells <= self.cells_to_skip {
            self.cells_to_skip = self.cells_to_skip.saturating_sub(cells);
            return false;
        }
        true
    }

    pub(super) fn record(&mut self, size: Size, has_finished: bool) {
        if has_finished {
            self.failures = self.failures.saturating_sub(1);
        } else {
            self.failures = MAX_FAILURES.min(self.failures + 1);
            self.cells_to_skip = (1 << self.failures) / 4 * size.area() as u64;
        }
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
        let mut backoff = Backoff::default();
        for (prison, expected) in prisons.chars().zip(tried.chars()) {
            let size = Size::new(9, if prison == 'O' { 99 } else { 9 });
            let is_tried = backoff.allows(size);
            assert_eq!(is_tried, expected != '.');
            if is_tried {
                backoff.record(size, prison != 'x');
            }
        }
    }
}
