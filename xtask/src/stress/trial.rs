//! Trying a program on some generated cases.

use crate::judge::candidate::{Attempt, Candidate};
use crate::judge::form::Form;
use crate::judge::run::Limits;
use crate::judge::subject::Case;
use crate::judge::verdict::Verdict;
use anyhow::Result;
use std::time::Duration;

#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub(super) candidate: Candidate<'a>,
    pub(super) is_strict: bool,
}

impl Trial<'_> {
    /// The attempt if it failed. A time limit here is only a suspicion.
    pub(super) fn failure(&self, cases: &[Case], form: Form) -> Result<Option<Attempt>> {
        let files = cases.chunks(self.candidate.problem.facts().max_cases);
        let mut attempts = files.map(|file| self.candidate.try_cases(file, form).map(failed));
        attempts.find_map(Result::transpose).transpose()
    }

    /// The same, with a time limit confirmed by a second run.
    pub(super) fn sure_failure(&self, cases: &[Case], form: Form) -> Result<Option<Attempt>> {
        let Some(first) = self.failure(cases, form)? else { return Ok(None) };
        Ok(failed(self.candidate.confirmed(first)?))
    }

    /// The trial with a shorter time limit, so that a slow case costs less waiting.
    pub(super) fn hurried(self, time: Duration) -> Self {
        let limits = Limits { time, ..self.candidate.limits };
        Self { candidate: Candidate { limits, ..self.candidate }, ..self }
    }

    /// The idea that `case` needs, if being slow on it does not count.
    pub(super) fn excuse(&self, case: &Case) -> Option<&'static str> {
        if self.is_strict { None } else { self.candidate.problem.strict_idea(case) }
    }
}

fn failed(attempt: Attempt) -> Option<Attempt> {
    (attempt.verdict != Verdict::Accepted).then_some(attempt)
}
