//! What a report says about a run.

use super::{Ending, Run, RunLimits, Stream};
use crate::support::report::{MAX_LINES, headed, mib, milliseconds, shorten};
use grid_core::explain::count;

/// How a run that did not finish ended.
pub(crate) fn ending(run: &Run, limits: &RunLimits) -> String {
    match &run.usage.ending {
        Ending::Finished => String::new(),
        Ending::Failed { how, .. } => format!("The program ended with {how}.\n"),
        Ending::TooSlow => format!("The program ran past the limit of {:?}.\n", limits.time),
        Ending::Stalled => format!(
            "The program was stopped by the wall clock, after {:.1?}. It was waiting, and used only {} of processor time.\n",
            run.usage.wall_time,
            milliseconds(run.usage.processor_time)
        ),
        Ending::TooLarge if run.usage.peak_bytes <= limits.memory_bytes => {
            format!("The program asked for more than the limit of {}.\n", mib(limits.memory_bytes))
        }
        Ending::TooLarge => format!(
            "The program held {}, and the limit is {}.\n",
            mib(run.usage.peak_bytes),
            mib(limits.memory_bytes)
        ),
        Ending::TooTalkative(Stream::Error) => format!(
            "The program wrote more than {} to standard error, which counts as output too. Trace less, or give --output-limit.\n",
            mib(limits.output_bytes)
        ),
        Ending::TooTalkative(Stream::Files) => format!(
            "The program wrote more than {} to files, which count as output too.\n",
            mib(limits.output_bytes)
        ),
        Ending::TooTalkative(Stream::Output) => format!(
            "The program wrote more than {}. Does it stop at the end of the input?\n",
            mib(limits.output_bytes)
        ),
    }
}

/// What a run wrote to standard error, if anything. Of a long trace, both ends are shown.
pub(crate) fn trace(run: &Run) -> String {
    const END: usize = MAX_LINES / 2;
    let lines = run.err.trim_end().lines();
    let left_out = match lines.clone().count() {
        0 => return String::new(),
        count => count.saturating_sub(2 * END),
    };
    let mut shown = Vec::from_iter(lines.clone().take(END).map(shorten));
    if matches!(run.usage.ending, Ending::TooTalkative(_)) {
        shown.extend(lines.clone().nth(END).map(|_| "...".into()));
    } else {
        shown.extend((left_out > 0).then(|| format!("... {} left out", count(left_out, "line"))));
        shown.extend(lines.skip(END + left_out).map(shorten));
    }
    headed("standard error", &shown)
}
