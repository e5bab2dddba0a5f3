//! Timing several programs on one input.

use crate::run::{Ending, Program, Run, RunLimits, Runner};
use anyhow::Result;
use std::path::Path;
use std::time::Duration;

/// A program may report the time of its core alone, on a line of standard error that starts so.
const OWN_TIME: &str = "seconds: ";

pub(super) struct Entrant {
    pub(super) name: String,
    program: Program,
    pub(super) runs: Vec<Run>,
}

/// Runs the programs in turn, so that a slow spell of the machine hits them all alike.
pub(super) fn race(
    runner: &Runner,
    entrants: &mut [Entrant],
    input: &Path,
    runs: u32,
) -> Result<()> {
    for _ in 0..runs {
        for entrant in entrants.iter_mut() {
            entrant.runs.push(runner.run_on_file(&entrant.program, input, RunLimits::GENEROUS)?);
        }
    }
    Ok(())
}

impl Entrant {
    pub(super) fn new(name: String, program: Program) -> Self {
        Self { name, program, runs: Vec::new() }
    }

    pub(super) fn median(&self) -> Duration {
        let time = |run: &Run| {
            let own = run.err.lines().find_map(|line| {
                Duration::try_from_secs_f64(line.strip_prefix(OWN_TIME)?.parse().ok()?).ok()
            });
            own.unwrap_or(run.usage.wall_time)
        };
        let mut times: Vec<Duration> = self.runs.iter().map(time).collect();
        times.sort();
        times[times.len() / 2]
    }

    pub(super) fn complaint(&self, is_right: impl Fn(&str) -> bool) -> Option<String> {
        self.runs.iter().find_map(|run| match &run.usage.ending {
            Ending::Finished => (!is_right(&run.out)).then(|| "DIFFER".into()),
            Ending::Failed { how, .. } => Some(format!("FAILED ({how})")),
            _ => Some("STOPPED at a limit".into()),
        })
    }
}
