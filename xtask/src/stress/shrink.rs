//! Making a failing input as small as it will go, while it fails in the same way.

use super::hunt::REPEATS;
use super::trial::Trial;
use crate::judge::judging::Outcome;
use crate::judge::subject::Case;
use crate::judge::verdict::Verdict;
use crate::support::report;
use anyhow::Result;
use grid_core::lab::{self, Rng};
use indicatif::ProgressBar;
use std::collections::{BTreeSet, HashSet};
use std::time::{Duration, Instant};

/// How many fresh tiny cases to draw once cutting has stalled, and how many to run at a time.
const TINY_DRAWS: usize = 6000;
const TINY_BATCH: usize = 300;

/// The smallest failure of the same kind that can be found within `budget`.
pub(super) fn shrink(
    trial: &Trial,
    failure: Outcome,
    budget: Duration,
    rng: &mut Rng,
) -> Result<Outcome> {
    if failure.verdict != Verdict::TimeLimit {
        return Shrinker::new(*trial, failure, budget).run(rng);
    }
    // Waiting out the whole limit on each try would be slow. So shrink under a fraction of it, on
    // one copy of a repeated case, and check the result under the real rules.
    let (cases, form, limit) = (&failure.test.cases, failure.test.form, trial.judge.limits.time);
    let is_repeated = cases.len() == REPEATS && cases.iter().all(|case| *case == cases[0]);
    let (copies, time) =
        if is_repeated { (REPEATS, limit * 2 / REPEATS as u32) } else { (1, limit / 10) };
    let smaller = || {
        let hurried = trial.hurried(time);
        let Some(quick) = hurried.failure(&cases[..cases.len() / copies], form)? else {
            return Ok(None);
        };
        let mut shrinker = Shrinker::new(hurried, quick, budget / 3);
        shrinker.max_effort = if is_repeated { cases[0].effort } else { u64::MAX };
        trial.sure_failure(&vec![shrinker.run(rng)?.test.cases; copies].concat(), form)
    };
    let smaller = trial.judge.runner.until(Instant::now() + budget, smaller)?.flatten();
    Ok(smaller.filter(|smaller| smaller.verdict == failure.verdict).unwrap_or(failure))
}

struct Shrinker<'a> {
    trial: Trial<'a>,
    best: Outcome,
    /// Inputs that did not fail in the same way.
    cleared: HashSet<Vec<Case>>,
    max_effort: u64,
    budget: Duration,
    started: Instant,
    bar: ProgressBar,
}

impl<'a> Shrinker<'a> {
    fn new(trial: Trial<'a>, best: Outcome, budget: Duration) -> Self {
        let bar = report::progress(budget.as_millis() as usize);
        Self {
            trial,
            best,
            cleared: HashSet::new(),
            max_effort: u64::MAX,
            budget,
            started: Instant::now(),
            bar,
        }
    }

    fn run(mut self, rng: &mut Rng) -> Result<Outcome> {
        while self.drop_cases()? | self.simplify_cases()? || self.start_afresh(rng)? {}
        self.bar.finish_and_clear();
        if self.is_out_of_time() && self.best.verdict != Verdict::TimeLimit {
            report::note(format!(
                "shrinking stopped after {:?}, so a smaller input may exist (see --shrink-seconds)",
                self.budget
            ));
        }
        Ok(self.best)
    }

    /// Each of these three returns whether it made progress.
    fn drop_cases(&mut self) -> Result<bool> {
        let before = self.best.test.cases.len();
        'smaller: while self.best.test.cases.len() > 1 {
            let cases = self.best.test.cases.clone();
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
        Ok(self.best.test.cases.len() < before)
    }

    fn simplify_cases(&mut self) -> Result<bool> {
        let mut has_progressed = false;
        for index in 0..self.best.test.cases.len() {
            let mut variations = self.trial.judge.problem.variations(&self.best.test.cases[index]);
            // After a success, go on from the same place: the bolder cuts have just failed.
            let mut next = 0;
            while let Some(text) = variations.get(next).filter(|_| !self.is_out_of_time()) {
                let simpler = self
                    .trial
                    .judge
                    .problem
                    .case(text.clone())
                    .filter(|case| self.allows(case) && *case < self.best.test.cases[index]);
                let changed = simpler.map(|case| {
                    [&self.best.test.cases[..index], &[case], &self.best.test.cases[index + 1..]]
                        .concat()
                });
                if changed.map_or(Ok(false), |cases| self.adopt(cases))? {
                    has_progressed = true;
                    variations = self.trial.judge.problem.variations(&self.best.test.cases[index]);
                } else {
                    next += 1;
                }
            }
        }
        Ok(has_progressed)
    }

    /// Cuts stall where every neighbour passes, although a quite different, smaller case fails.
    fn start_afresh(&mut self, rng: &mut Rng) -> Result<bool> {
        let facts = self.trial.judge.problem.facts();
        let largest = self.best.test.cases.iter().max().cloned();
        let mut tiny = BTreeSet::new();
        for &size in facts
            .sizes
            .iter()
            .take(3)
            .cycle()
            .take(TINY_DRAWS)
            .take_while(|_| !self.is_out_of_time())
        {
            let case = self.trial.judge.problem.generate(&rng.pick(facts.families), size, rng)?;
            tiny.extend(
                Some(case).filter(|case| self.allows(case) && Some(case) < largest.as_ref()),
            );
        }
        for batch in Vec::from_iter(tiny).chunks(TINY_BATCH) {
            let Some(failure) = self.fails(batch.to_vec())? else { continue };
            let old = std::mem::replace(&mut self.best, failure);
            self.drop_cases()?;
            if self.best.test.cases.len() <= old.test.cases.len() {
                return Ok(true);
            }
            self.best = old;
        }
        Ok(false)
    }

    fn adopt(&mut self, cases: Vec<Case>) -> Result<bool> {
        Ok(self.fails(cases)?.map(|failure| self.best = failure).is_some())
    }

    fn fails(&mut self, cases: Vec<Case>) -> Result<Option<Outcome>> {
        if self.is_out_of_time() || self.cleared.contains(&cases) {
            return Ok(None);
        }
        self.bar.set_position(self.started.elapsed().as_millis() as u64);
        self.bar.set_message(format!(
            "found a {}; shrunk to {} bytes",
            self.best.verdict,
            self.best.test.input.len()
        ));
        let outcome = || self.trial.failure(&cases, self.best.test.form);
        let failure = self.trial.judge.runner.until(self.started + self.budget, outcome)?;
        let failure = failure.flatten().filter(|failure| failure.verdict == self.best.verdict);
        if failure.is_none() {
            self.cleared.insert(cases);
        }
        Ok(failure)
    }

    fn allows(&self, case: &Case) -> bool {
        let is_excused =
            || self.best.verdict == Verdict::TimeLimit && self.trial.excuse(case).is_some();
        case.judge_may_send && case.effort <= self.max_effort && !is_excused()
    }

    fn is_out_of_time(&self) -> bool {
        self.started.elapsed() > self.budget
    }
}
