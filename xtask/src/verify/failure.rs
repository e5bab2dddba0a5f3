//! The long report on a failed test: the one case that it fails on.

use crate::judge::candidate::{Attempt, Candidate, Exercise};
use crate::judge::subject::Case;
use crate::judge::verdict::{Mismatch, Verdict};
use crate::judge::{hints, report};
use anyhow::Result;
use std::time::{Duration, Instant};

/// How long to run cases alone, looking for the one to show.
const PATIENCE: Duration = Duration::from_secs(5);

/// `file` is what to call the test, and `about` says what it is for.
pub(super) fn describe(
    candidate: &Candidate,
    file: &str,
    about: Option<&str>,
    attempt: &Attempt,
) -> Result<String> {
    let Attempt { exercise, verdict, run } = attempt;
    let heading = format!("{} on {file}{}", report::bad(attempt.label()), exercise.form.suffix());
    // The idea of a test says nothing about white space, or about a program that prints nothing.
    let is_about_format = *verdict == Verdict::PresentationError
        || (verdict.is_mismatch() && run.out.trim().is_empty());
    let about = about
        .filter(|_| !is_about_format)
        .map_or(String::new(), |about| format!("This test: {about}\n"));
    let ending = report::ending(run, &candidate.limits);
    let (mut mismatch, objection) = candidate.locate(attempt)?;
    let (cases, count) = (&exercise.cases, exercise.cases.len());
    let mut alone = None;
    if !verdict.is_mismatch() && count > 1 {
        // The output was lost in a buffer, so it does not say how far the program got.
        let single = (0..count).map(|case| cases[case..=case].to_vec());
        let Some((case, attempt)) = first_failure(candidate, attempt, single)? else {
            let input = report::section("input", &String::from_utf8_lossy(&exercise.input));
            let hints = hints::after_failure(candidate, attempt);
            return Ok(format!(
                "{heading}, on its {count} cases together\n{about}{ending}{input}{hints}"
            ));
        };
        mismatch = Mismatch {
            case,
            expected: attempt.exercise.expected.clone(),
            actual: attempt.run.out.clone(),
        };
        alone = Some(attempt);
    }
    let hints = hints::after_failure(candidate, alone.as_ref().unwrap_or(attempt));
    let diff = report::diff(&mismatch.expected, &mismatch.actual) + &objection;
    let Some(case) = cases.get(mismatch.case) else {
        return Ok(format!("{heading}\n{about}{ending}{diff}{hints}"));
    };
    let heading = format!("{heading}, case {} of {count}", mismatch.case + 1);
    let input = report::section("input", &case.text);
    if *verdict == Verdict::WrongAnswer && mismatch.case > 0 {
        if let Some(earlier) = carried_over(candidate, attempt, mismatch.case)? {
            return Ok(format!("{heading}\n{ending}{earlier}{input}{diff}{hints}"));
        }
    }
    let why =
        if is_about_format { String::new() } else { candidate.explanation(attempt, mismatch.case) };
    Ok(format!("{heading}\n{about}{ending}{input}{diff}{why}{hints}"))
}

/// If the failing case passes alone: says so, and shows the earlier case that spoils it.
fn carried_over(
    candidate: &Candidate,
    attempt: &Attempt,
    failing: usize,
) -> Result<Option<String>> {
    let Exercise { cases, form, expected, .. } = &attempt.exercise;
    // With a checker, or a solver that is not finished, our answers need not be the file's.
    let is_known =
        candidate.problem.facts().has_checker || candidate.answers(cases)?.concat() == *expected;
    if !is_known
        || candidate.try_cases(&cases[failing..=failing], *form)?.verdict != Verdict::Accepted
    {
        return Ok(None);
    }
    let pairs =
        (0..failing).rev().map(|earlier| vec![cases[earlier].clone(), cases[failing].clone()]);
    let earlier =
        first_failure(candidate, attempt, pairs)?.map_or(String::new(), |(index, pair)| {
            report::section(
                &format!("it fails after case {}", failing - index),
                &pair.exercise.cases[0].text,
            )
        });
    Ok(Some(format!(
        "This case passes alone, so something carries over from an earlier one.\n{earlier}"
    )))
}

/// The first of some inputs that fails as `whole` did, and its index.
fn first_failure(
    candidate: &Candidate,
    whole: &Attempt,
    inputs: impl Iterator<Item = Vec<Case>>,
) -> Result<Option<(usize, Attempt)>> {
    let search = || {
        for (index, cases) in inputs.enumerate() {
            let attempt = candidate.try_cases(&cases, whole.exercise.form)?;
            if attempt.verdict == whole.verdict {
                return Ok(Some((index, attempt)));
            }
        }
        Ok(None)
    };
    Ok(candidate.runner.until(Instant::now() + PATIENCE, search)?.flatten())
}
