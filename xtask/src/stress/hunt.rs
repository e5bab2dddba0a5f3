//! Looking for a failure: small cases first, many to a process.

use super::trial::Trial;
use crate::judge::form::Form;
use crate::judge::judging::Outcome;
use crate::judge::subject::Case;
use crate::judge::verdict::Verdict;
use crate::support::report;
use anyhow::Result;
use grid_core::lab::Rng;
use std::time::{Duration, Instant};

/// How many cases are drawn for one process.
const BATCH: usize = 150;
/// A case of at most this effort should take no time, so it is fair to send it [`REPEATS`] times.
const TRIVIAL_EFFORT: u64 = Case::FULL_EFFORT / 1000;
pub(super) const REPEATS: usize = 50;
/// The first batch may take this long however short the search is. Without it nothing is known.
const FIRST_BATCH_TIME: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Findings {
    pub(super) passed: usize,
    /// The largest size at which a batch passed.
    pub(super) largest_size: usize,
    pub(super) failure: Option<Outcome>,
    /// What a strict case shows, if the program was too slow on one.
    pub(super) strict_idea: Option<&'static str>,
    /// Whether the time ran out while a batch that passed a limit was being examined.
    pub(super) has_open_suspicion: bool,
}

struct Hunt<'a> {
    trial: &'a Trial<'a>,
    findings: Findings,
    /// The effort of one batch. It falls when the program is slow on batches of fair cases.
    max_effort: u64,
}

/// `strict_tests` are stored cases that a generator would rarely put together.
pub(super) fn hunt(
    trial: &Trial,
    strict_tests: &[Vec<Case>],
    forms: &[Form],
    duration: Duration,
    rng: &mut Rng,
) -> Result<Findings> {
    let (started, bar) = (Instant::now(), report::progress(duration.as_millis() as usize));
    let mut hunt = Hunt { trial, findings: Findings::default(), max_effort: Case::FULL_EFFORT };
    let mut sizes = trial.judge.problem.facts().sizes;
    for cases in strict_tests {
        let outcome = || trial.sure_failure(cases, Form::Clean);
        if let Some(Some(failure)) = trial.judge.runner.until(started + duration / 2, outcome)? {
            (hunt.findings.failure, sizes) = (Some(failure), &sizes[..sizes.len().div_ceil(2)]);
            break;
        }
    }
    'search: for &form in forms.iter().cycle() {
        for (index, &size) in sizes.iter().enumerate() {
            let time =
                if hunt.findings.passed == 0 { duration.max(FIRST_BATCH_TIME) } else { duration };
            bar.set_position(started.elapsed().as_millis() as u64);
            bar.set_message(format!("{} cases passed; trying size {size}", hunt.findings.passed));
            match trial.judge.runner.until(started + time, || hunt.try_batch(size, form, rng))? {
                None => break 'search,
                Some(None) => {}
                // Slow is not wrong: go on at the smaller sizes, where a wrong answer may still show.
                Some(Some(slow)) if slow.verdict == Verdict::TimeLimit && index > 0 => {
                    (hunt.findings.failure, sizes) = (Some(slow), &sizes[..index]);
                    break;
                }
                Some(failure) => {
                    hunt.findings.failure = failure;
                    break 'search;
                }
            }
        }
    }
    Ok(hunt.findings)
}

impl Hunt<'_> {
    fn try_batch(&mut self, size: usize, form: Form, rng: &mut Rng) -> Result<Option<Outcome>> {
        let cases = self.batch(size, rng)?;
        let failure = match self.trial.failure(&cases, form)? {
            Some(failure) if failure.verdict.is_limit() => failure,
            Some(failure) => return Ok(Some(failure)),
            None => {
                self.findings.passed += cases.len();
                self.findings.largest_size = self.findings.largest_size.max(size);
                return Ok(None);
            }
        };
        self.findings.has_open_suspicion = true;
        let failure = self.blame(failure)?;
        self.findings.has_open_suspicion = false;
        Ok(failure)
    }

    /// Cases from all families, simplest first, whose effort adds up to no more than one file's.
    fn batch(&self, size: usize, rng: &mut Rng) -> Result<Vec<Case>> {
        // Once this many were too much, the batch is as good as full.
        const MAX_REFUSALS: usize = 20;
        let problem = self.trial.judge.problem;
        let (mut cases, mut effort, mut refusals) = (Vec::new(), 0, 0);
        while cases.len() < BATCH && refusals < MAX_REFUSALS {
            let case = problem.generate(&rng.pick(problem.facts().families), size, rng)?;
            let fits = cases.is_empty()
                || case.effort <= TRIVIAL_EFFORT
                || effort + case.effort <= self.max_effort;
            if fits && (self.findings.strict_idea.is_none() || self.trial.excuse(&case).is_none()) {
                effort += case.effort;
                cases.push(case);
            } else {
                refusals += 1;
            }
        }
        cases.sort();
        Ok(cases)
    }

    /// A batch passed a limit, which may be the fault of its size. Finds out by bisection.
    fn blame(&mut self, batch: Outcome) -> Result<Option<Outcome>> {
        let (trial, form, is_slow) =
            (self.trial, batch.test.form, batch.verdict == Verdict::TimeLimit);
        // If both halves of a set need under a quarter of the limit, the set has no excuse.
        let quick = if is_slow { trial.hurried(trial.judge.limits.time / 4) } else { *trial };
        let mut suspects = &batch.test.cases[..];
        if quick.failure(&suspects[..suspects.len().min(1)], form)?.is_some() {
            suspects = &suspects[..suspects.len().min(1)];
        }
        while suspects.len() > 1 {
            let (light, heavy) = suspects.split_at(suspects.len() / 2);
            suspects = match quick.failure(heavy, form)? {
                Some(_) => heavy,
                None if quick.failure(light, form)?.is_some() => light,
                None => break,
            };
        }
        // Memory that only adds up over many cases may well fit a judge's few.
        if batch.verdict == Verdict::MemoryLimit && suspects.len() > 1 {
            return Ok(None);
        }
        if let Some(idea) = suspects.iter().find_map(|case| trial.excuse(case)).filter(|_| is_slow)
        {
            self.findings.strict_idea = Some(idea);
            return Ok(None);
        }
        let mut failure = trial.sure_failure(suspects, form)?;
        if let Some(case) = suspects
            .iter()
            .rfind(|case| case.effort <= TRIVIAL_EFFORT)
            .filter(|_| is_slow && failure.is_none())
        {
            failure = trial.sure_failure(&vec![case.clone(); REPEATS], form)?;
        }
        if failure.is_none() {
            self.max_effort /= 4;
        }
        Ok(failure)
    }
}
