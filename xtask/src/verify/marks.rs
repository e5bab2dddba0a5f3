//! The verdict that follows from a program's outcomes on all the tests.

use crate::judge::judging::{Judge, Outcome};
use crate::judge::mistakes::{self, Mistake};
use crate::judge::testdata::Test;
use crate::judge::verdict::Verdict;
use anyhow::Result;

/// The failure that gives the verdict, and tells most. Slow is not wrong, so a time limit comes last.
pub(super) fn failure<'a>(outcomes: &'a [Outcome], mistakes: &[Mistake]) -> Option<&'a Outcome> {
    let failures = outcomes.iter().filter(|outcome| outcome.has_failed());
    // A filed test was written to show a mistake. A generated one was not.
    let is_generated = failures.clone().all(|outcome| outcome.test.is_generated());
    let failures = failures.filter(|outcome| outcome.test.is_generated() == is_generated);
    let first = failures.clone().min_by_key(|outcome| outcome.verdict == Verdict::TimeLimit)?;
    let in_that_form = failures.filter(|outcome| outcome.test.form == first.test.form);
    let failed: Vec<&Test> = in_that_form.clone().map(|outcome| &outcome.test).collect();
    let alike = in_that_form.filter(|outcome| outcome.verdict == first.verdict);
    alike.min_by_key(|outcome| {
        (!outcome.seems_endless(), mistakes::rank(mistakes, &failed, &outcome.test))
    })
}

/// The verdict in words.
pub(super) fn summary(judge: &Judge, outcomes: &[Outcome]) -> Result<String> {
    let Some(failure) = failure(outcomes, &[]) else { return Ok(Verdict::Accepted.to_string()) };
    let remark = if judge.is_only_slow(failure)? { " (right but too slow)" } else { "" };
    Ok(format!("{}{remark}", failure.verdict))
}
