//! Trying a program on some generated cases.

use crate::judge::form::Form;
use crate::judge::judging::{Judge, Outcome};
use crate::judge::subject::Case;
use crate::run::RunLimits;
use anyhow::Result;
use std::time::Duration;

#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub(super) judge: Judge<'a>,
    pub(super) is_strict: bool,
}

impl Trial<'_> {
    /// The outcome if it failed. A time limit here is only a suspicion.
    pub(super) fn failure(&self, cases: &[Case], form: Form) -> Result<Option<Outcome>> {
        let files = cases.chunks(self.judge.problem.facts().max_cases);
        let mut outcomes = files.map(|file| self.judge.try_cases(file, form).map(failed));
        outcomes.find_map(Result::transpose).transpose()
    }

    /// The same, with a time limit confirmed by a second run.
    pub(super) fn sure_failure(&self, cases: &[Case], form: Form) -> Result<Option<Outcome>> {
        let Some(first) = self.failure(cases, form)? else { return Ok(None) };
        Ok(failed(self.judge.confirmed(first)?))
    }

    /// The trial with a shorter time limit, so that a slow case costs less waiting.
    pub(super) fn hurried(self, time: Duration) -> Self {
        let limits = RunLimits { time, ..self.judge.limits };
        Self { judge: Judge { limits, ..self.judge }, ..self }
    }

    /// The idea that `case` needs, if being slow on it does not count.
    pub(super) fn excuse(&self, case: &Case) -> Option<&'static str> {
        if self.is_strict { None } else { self.judge.problem.strict_idea(case) }
    }
}

fn failed(outcome: Outcome) -> Option<Outcome> {
    (!outcome.has_passed()).then_some(outcome)
}
