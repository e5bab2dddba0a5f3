//! A program that is ready to be judged, and other builds of it.

use super::options::for_sanitizers;
use crate::languages::{Compiled, Options, Source};
use crate::run::{Program, RunLimits, Runner};
use crate::support::report;

/// A program that is ready to be judged.
pub(crate) struct Solution {
    pub(crate) program: Program,
    pub(crate) limits: RunLimits,
    /// The file that it was made from, and how.
    pub(crate) origin: Option<(Source, Options)>,
    pub(crate) repairs: Vec<String>,
}

impl Solution {
    pub(crate) fn of_program(program: Program, limits: RunLimits) -> Self {
        Self { program, limits, origin: None, repairs: Vec::new() }
    }

    /// What its author should know about how it is run.
    pub(crate) fn notes(&self) -> Vec<String> {
        let file =
            self.origin.as_ref().map(|(source, _)| report::path(&source.path)).unwrap_or_default();
        let repairs = self
            .repairs
            .iter()
            .map(|repair| format!("to run {file} as a judge would, we {repair}"));
        let idle = self.program.idle.iter().map(|idle| {
            format!(
                "the run-time holds {} before the program starts, which is not counted",
                report::mib(idle.peak_bytes)
            )
        });
        repairs.chain(idle).collect()
    }

    /// The same C or C++ file, built again with more flags.
    pub(crate) fn rebuilt(&self, runner: &Runner, flags: &[&str]) -> Option<Compiled> {
        let (source, options) =
            self.origin.as_ref().filter(|(source, _)| source.language.is_c_family())?;
        let mut options = options.clone();
        options.flags.extend(flags.iter().map(|&flag| flag.into()));
        source.compile(runner, &options).ok()?.ok()
    }

    /// The same C or C++ file, built with sanitizers.
    pub(crate) fn sanitized(&self, runner: &Runner) -> Option<Self> {
        let (source, options) =
            self.origin.as_ref().filter(|(source, _)| source.language.is_c_family())?;
        let compiled =
            source.compile(runner, &Options { sanitize: true, ..options.clone() }).ok()?.ok()?;
        let limits = if options.sanitize { self.limits } else { for_sanitizers(self.limits) };
        Some(Self::of_program(compiled.program, limits))
    }
}
