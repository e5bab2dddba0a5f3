//! Making a failing input as small as it will go, while it fails in the same way.

use super::hunt::REPEATS;
use super::trial::{Failure, Trial};
use crate::judge::report;
use crate::judge::run::Limits;
use crate::judge::subject::Case;
use crate::judge::verdict::Verdict;
use anyhow::Result;
use grid_core::lab::{self, Rng};
use std::collections::{BTreeSet, HashSet};
use std::time::{Duration, Instant};

/// How many fresh tiny cases to draw once cutting has stalled, and how many to run at a time.
const TINY_DRAWS: usize = 6000;
const TINY_BATCH: usize = 300;
/// After this long, what there is will do.
const PATIENCE: Duration = Duration::from_secs(30);
/// The same for a time limit, where every try that fails costs a wait.
const PATIENCE_WITH_WAITS: Duration = Duration::from_secs(3);

pub(super) fn shrink(trial: &Trial, failure: Failure, rng: &mut Rng) -> Result<Failure> {
    let _spinner = report::spinner(format!("found a {}; shrinking it", failure.verdict));
    if failure.verdict != Verdict::TimeLimit {
        return Shrinker::new(*trial, failure, PATIENCE).run(rng);
    }
    // Waiting out the whole limit on each try would be slow. So shrink under a fraction of it, on
    // one copy of a repeated case, and check the result under the real rules.
    let is_repeated = failure.cases.len() == REPEATS
        && failure.cases.iter().all(|case| *case == failure.cases[0]);
    let (copies, time) = if is_repeated {
        (REPEATS, trial.limits.time * 2 / REPEATS as u32)
    } else {
        (1, trial.limits.time / 10)
    };
    let hurried = Trial { limits: Limits { time, ..trial.limits }, ..*trial };
    let Err(quick) =
        hurried.attempt(&failure.cases[..failure.cases.len() / copies], failure.form)?
    else {
        return Ok(failure);
    };
    let mut shrinker = Shrinker::new(hurried, quick, PATIENCE_WITH_WAITS);
    shrinker.max_effort = if is_repeated { failure.cases[0].effort } else { u64::MAX };
    let cases = shrinker.run(rng)?.cases;
    Ok(match trial.attempt(&vec![cases; copies].concat(), failure.form)? {
        Err(smaller) if smaller.verdict == failure.verdict => smaller,
        _ => failure,
    })
}

struct Shrinker<'a> {
    trial: Trial<'a>,
    best: Failure,
    /// Inputs that did not fail in the same way.
    cleared: HashSet<Vec<Case>>,
    max_effort: u64,
    deadline: Instant,
}

impl<'a> Shrinker<'a> {
    fn new(trial: Trial<'a>, best: Failure, patience: Duration) -> Self {
        Self {
            trial,
            best,
            cleared: HashSet::new(),
            max_effort: u64::MAX,
            deadline: Instant::now() + patience,
        }
    }

    fn run(mut self, rng: &mut Rng) -> Result<Failure> {
        while self.drop_cases()? | self.simplify_cases()? || self.start_afresh(rng)? {}
        if self.is_out_of_time() && self.best.verdict != Verdict::TimeLimit {
            anstream::eprintln!(
                "note: shrinking stopped after {PATIENCE:?}, so a smaller input may exist"
            );
        }
        Ok(self.best)
    }

    /// Each of these three returns whether it made progress.
    fn drop_cases(&mut self) -> Result<bool> {
        let before = self.best.cases.len();
        'smaller: while self.best.cases.len() > 1 {
            let cases = self.best.cases.clone();
            for gap in lab::stretches(cases.len(), cases.len()) {
                // Counted from the end, because the later cases are the larger.
                if self.adopt(
                    [&cases[..cases.len() - gap.end], &cases[cases.len() - gap.start..]].concat(),
                )? {
                    continue 'smaller;
                }
            }
            break;
        }
        Ok(self.best.cases.len() < before)
    }

    fn simplify_cases(&mut self) -> Result<bool> {
        let mut has_progressed = false;
        for index in 0..self.best.cases.len() {
            let mut variations = self.trial.problem.variations(&self.best.cases[index]);
            // After a success, go on from the same place: the bolder cuts have just failed.
            let mut next = 0;
            while let Some(text) = variations.get(next).filter(|_| !self.is_out_of_time()) {
                let simpler = self
                    .trial
                    .problem
                    .case(text.clone())
                    .filter(|case| self.allows(case) && *case < self.best.cases[index]);
                let candidate = simpler.map(|case| {
                    [&self.best.cases[..index], &[case], &self.best.cases[index + 1..]].concat()
                });
                if candidate.map_or(Ok(false), |cases| self.adopt(cases))? {
                    has_progressed = true;
                    variations = self.trial.problem.variations(&self.best.cases[index]);
                } else {
                    next += 1;
                }
            }
        }
        Ok(has_progressed)
    }

    /// Cuts stall where every neighbour passes, although a quite different, smaller case fails.
    fn start_afresh(&mut self, rng: &mut Rng) -> Result<bool> {
        let facts = self.trial.problem.facts();
        let largest = self.best.cases.iter().max().cloned();
        let mut tiny = BTreeSet::new();
        for &size in facts.sizes.iter().take(3).cycle().take(TINY_DRAWS) {
            let case = self.trial.generate(&rng.pick(facts.families), size, rng)?;
            tiny.extend(
                Some(case).filter(|case| self.allows(case) && Some(case) < largest.as_ref()),
            );
        }
        for batch in Vec::from_iter(tiny).chunks(TINY_BATCH) {
            let Some(failure) = self.fails(batch.to_vec())? else { continue };
            let old = std::mem::replace(&mut self.best, failure);
            self.drop_cases()?;
            if self.best.cases.len() <= old.cases.len() {
                return Ok(true);
            }
            self.best = old;
        }
        Ok(false)
    }

    fn adopt(&mut self, cases: Vec<Case>) -> Result<bool> {
        Ok(self.fails(cases)?.map(|failure| self.best = failure).is_some())
    }

    fn fails(&mut self, cases: Vec<Case>) -> Result<Option<Failure>> {
        if self.is_out_of_time() || self.cleared.contains(&cases) {
            return Ok(None);
        }
        let failure = self
            .trial
            .attempt(&cases, self.best.form)?
            .err()
            .filter(|failure| failure.verdict == self.best.verdict);
        if failure.is_none() {
            self.cleared.insert(cases);
        }
        Ok(failure)
    }

    fn allows(&self, case: &Case) -> bool {
        case.judge_may_send && case.effort <= self.max_effort
    }

    fn is_out_of_time(&self) -> bool {
        Instant::now() > self.deadline
    }
}
