//! Looking for a failure: small cases first, many to a process.

use super::trial::{Failure, Trial};
use crate::judge::solution::Form;
use crate::judge::subject::Case;
use crate::judge::verdict::Verdict;
use anyhow::Result;
use grid_core::lab::Rng;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::{Duration, Instant};

/// How many cases are drawn for one process.
const BATCH: usize = 150;
/// A case of at most this effort should take no time, so it is fair to send it [`REPEATS`] times.
const TRIVIAL_EFFORT: u64 = Case::FULL_EFFORT / 1000;
pub(super) const REPEATS: usize = 50;

/// How many cases passed, or the first failure.
pub(super) fn hunt(
    trial: &Trial,
    forms: &[Form],
    duration: Duration,
    rng: &mut Rng,
) -> Result<Result<usize, Failure>> {
    let style = ProgressStyle::with_template("[{bar:30}] {msg}")?.progress_chars("=> ");
    let bar = ProgressBar::new(duration.as_millis() as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let (started, sizes) = (Instant::now(), trial.problem.facts().sizes);
    let mut passed = 0;
    for (round, &size) in sizes.iter().cycle().enumerate() {
        // However slow the program is, it meets every size once.
        if started.elapsed() > duration && round >= sizes.len() {
            break;
        }
        bar.set_position(started.elapsed().as_millis() as u64);
        bar.set_message(format!("{passed} cases passed; trying size {size}"));
        let (cases, form) = (batch(trial, size, rng)?, forms[round / sizes.len() % forms.len()]);
        let failure = match trial.attempt(&cases, form)? {
            Err(failure) if failure.verdict.is_limit() => blame_a_case(trial, failure)?,
            result => result.err(),
        };
        if let Some(failure) = failure {
            return Ok(Err(failure));
        }
        passed += cases.len();
    }
    Ok(Ok(passed))
}

/// Cases from all families, simplest first, whose effort adds up to no more than one file's.
fn batch(trial: &Trial, size: usize, rng: &mut Rng) -> Result<Vec<Case>> {
    // Once this many were too much, the batch is as good as full.
    const MAX_REFUSALS: usize = 20;
    let families = trial.problem.facts().families;
    let (mut cases, mut effort, mut refusals) = (Vec::new(), 0, 0);
    while cases.len() < BATCH && refusals < MAX_REFUSALS {
        let case = trial.generate(&rng.pick(families), size, rng)?;
        if cases.is_empty()
            || case.effort <= TRIVIAL_EFFORT
            || effort + case.effort <= Case::FULL_EFFORT
        {
            effort += case.effort;
            cases.push(case);
        } else {
            refusals += 1;
        }
    }
    cases.sort();
    Ok(cases)
}

/// A batch passed a limit, which may be the batch's fault. Runs its cases one by one to find out.
fn blame_a_case(trial: &Trial, batch: Failure) -> Result<Option<Failure>> {
    let (mut start_up, mut total) = (Duration::MAX, Duration::ZERO);
    for case in batch.cases.chunks(1) {
        let time = match trial.attempt(case, batch.form)? {
            Ok(run) => run.usage.processor_time,
            Err(failure) => return Ok(Some(failure)),
        };
        start_up = start_up.min(time);
        total += time - start_up;
        if case[0].effort <= TRIVIAL_EFFORT
            && (time - start_up) * REPEATS as u32 > 2 * trial.limits.time
        {
            if let Err(failure) = trial.attempt(&vec![case[0].clone(); REPEATS], batch.form)? {
                return Ok(Some(failure));
            }
        }
    }
    // Cases that are quick apart and slow together mean that one upsets the next.
    let is_real = batch.verdict == Verdict::OutputLimit
        || (batch.verdict == Verdict::TimeLimit && total < trial.limits.time / 4);
    Ok(is_real.then_some(batch))
}
