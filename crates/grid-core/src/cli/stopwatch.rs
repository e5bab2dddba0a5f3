//! The time limit and the progress bar of one long search.

use super::console::Console;
use crate::{Progress, Watch};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::{Duration, Instant};

/// A search quicker than this shows no bar.
const QUIET_TIME: Duration = Duration::from_millis(400);

pub(crate) struct Stopwatch<'a, 'b> {
    console: &'a Console<'b>,
    case_number: u64,
    limit: Option<Duration>,
    /// Set by the first report: most cases are over sooner than the clock can be read.
    started: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl<'a, 'b> Stopwatch<'a, 'b> {
    pub(crate) fn new(console: &'a Console<'b>, case_number: u64, limit: Option<Duration>) -> Self {
        Self { console, case_number, limit, started: None, bar: None }
    }
}

impl Watch for Stopwatch<'_, '_> {
    fn keep_going(&mut self, progress: Progress) -> bool {
        self.console.flush();
        let elapsed = self.started.get_or_insert_with(Instant::now).elapsed();
        if elapsed > QUIET_TIME {
            // The bar hides itself when standard error is not a terminal.
            let bar = self.bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("{msg} [{bar:24}] {pos}/{len}, {elapsed}");
                let style = style.expect("the template is well formed").progress_chars("=> ");
                ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear)
            });
            bar.set_length(progress.total as u64);
            bar.set_position(progress.done as u64);
            bar.set_message(format!("case {}: {}", self.case_number, progress.stage));
        }
        !self.console.is_broken() && self.limit.is_none_or(|limit| elapsed < limit)
    }
}
