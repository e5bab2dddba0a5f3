//! The long report on a failed test: the one case that it fails on.

use crate::judge::candidate::{Attempt, Candidate};
use crate::judge::verdict::{Mismatch, Verdict};
use crate::judge::{hints, report};
use anyhow::Result;
use std::time::{Duration, Instant};

/// How long to run cases alone, looking for the one that a crash or a limit is about.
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
    let hints = hints::after_failure(candidate, attempt);

    let (mut mismatch, objection) = candidate.locate(attempt)?;
    let count = exercise.cases.len();
    if !verdict.is_mismatch() && count > 1 {
        // The output was lost in a buffer, so it does not say how far the program got.
        let Some(alone) = fails_alone(candidate, attempt)? else {
            let input = report::section("input", &String::from_utf8_lossy(&exercise.input));
            return Ok(format!(
                "{heading}, on its {count} cases together\n{about}{ending}{input}{hints}"
            ));
        };
        mismatch = alone;
    }
    let diff = report::diff(&mismatch.expected, &mismatch.actual) + &objection;
    let Some(case) = exercise.cases.get(mismatch.case) else {
        return Ok(format!("{heading}\n{about}{ending}{diff}{hints}"));
    };
    let (number, input) = (mismatch.case + 1, report::section("input", &case.text));
    let why =
        if is_about_format { String::new() } else { candidate.explanation(attempt, mismatch.case) };
    Ok(format!("{heading}, case {number} of {count}\n{about}{ending}{input}{diff}{why}{hints}"))
}

fn fails_alone(candidate: &Candidate, attempt: &Attempt) -> Result<Option<Mismatch>> {
    let whole = &attempt.exercise;
    let search = || {
        for (case, alone) in whole.cases.chunks(1).enumerate() {
            let alone = candidate.try_cases(alone, whole.form)?;
            if alone.verdict == attempt.verdict {
                return Ok(Some(Mismatch {
                    case,
                    expected: alone.exercise.expected,
                    actual: alone.run.out,
                }));
            }
        }
        Ok(None)
    };
    Ok(candidate.runner.until(Instant::now() + PATIENCE, search)?.flatten())
}
