//! Giving tests to a program, and finding the case that it fails on.

use super::form::Form;
use super::oracle;
use super::solution::Solution;
use super::subject::{Case, Objection, Question, Subject};
use super::testdata::Test;
use super::verdict::{Mismatch, Verdict};
use crate::run::{Ending, Run, RunLimits, Runner};
use crate::support::report;
use anyhow::Result;

const MUCH_MORE_TIME: u32 = 8;
/// On an input of so few characters, even a search that tries everything ends at once.
const TINY_INPUT: usize = 30;

/// Runs one program on the tests of one problem.
#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    pub(crate) problem: &'a dyn Subject,
    pub(crate) runner: &'a Runner,
    pub(crate) solution: &'a Solution,
    pub(crate) limits: RunLimits,
    /// Where the right answers to new cases come from.
    pub(crate) truth: Question,
}

/// One run, judged.
pub(crate) struct Outcome {
    pub(crate) test: Test,
    pub(crate) verdict: Verdict,
    pub(crate) run: Run,
    /// Whether it was only too slow, on a strict test that does not count.
    pub(crate) is_forgiven: bool,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(
        problem: &'a dyn Subject,
        runner: &'a Runner,
        solution: &'a Solution,
    ) -> Self {
        Self { problem, runner, solution, limits: solution.limits, truth: Question::Answer }
    }

    /// A right answer for each case.
    pub(crate) fn answers(&self, cases: &[Case]) -> Result<Vec<String>> {
        oracle::ask(self.runner, self.problem, self.truth, cases)
    }

    /// Runs the program on a file of these cases.
    pub(crate) fn try_cases(&self, cases: &[Case], form: Form) -> Result<Outcome> {
        let input = form.apply(self.problem.input(cases).as_bytes());
        self.run(Test {
            cases: cases.into(),
            form,
            input,
            expected: self.answers(cases)?.concat(),
            ..Test::default()
        })
    }

    pub(crate) fn run(&self, test: Test) -> Result<Outcome> {
        self.judge(self.runner.run(&self.solution.program, &test.input, self.limits)?, test)
    }

    /// The one loop over tests. It goes on after a failure, for as long as the caller asks.
    pub(crate) fn run_all(
        self,
        tests: impl IntoIterator<Item = Test>,
        is_strict: bool,
    ) -> impl Iterator<Item = Result<Outcome>> {
        let mut is_known_slow = false;
        tests.into_iter().map(move |test| {
            let mut outcome = self.run(test)?;
            if !is_known_slow {
                outcome = self.confirmed(outcome)?;
            }
            let is_slow = outcome.verdict == Verdict::TimeLimit;
            outcome.is_forgiven = is_slow && outcome.test.strict.is_some() && !is_strict;
            is_known_slow |= is_slow && !outcome.is_forgiven;
            Ok(outcome)
        })
    }

    pub(crate) fn first_failure(
        self,
        tests: impl IntoIterator<Item = Test>,
        is_strict: bool,
    ) -> Result<Option<Outcome>> {
        let mut outcomes = self.run_all(tests, is_strict);
        outcomes.find(|outcome| outcome.as_ref().map_or(true, Outcome::has_failed)).transpose()
    }

    /// After a time limit, the result of a second run that has the machine to itself.
    pub(crate) fn confirmed(&self, first: Outcome) -> Result<Outcome> {
        if first.verdict != Verdict::TimeLimit {
            return Ok(first);
        }
        let run = self.runner.run_alone(&self.solution.program, &first.test.input, self.limits)?;
        self.judge(run, first.test)
    }

    /// Whether a program that ran out of time gives the right answer when it gets much more.
    pub(crate) fn is_only_slow(&self, outcome: &Outcome) -> Result<bool> {
        let limits = RunLimits { time: self.limits.time * MUCH_MORE_TIME, ..self.limits };
        Ok(outcome.verdict == Verdict::TimeLimit
            && !outcome.seems_endless()
            && Self { limits, ..*self }.run(outcome.test.clone())?.has_passed())
    }

    fn judge(&self, run: Run, test: Test) -> Result<Outcome> {
        let mut verdict = Verdict::of(&run, &test.expected);
        if self.problem.facts().has_checker {
            verdict = match run.usage.ending {
                Ending::Finished if self.objection(&test.cases, &run.out)?.is_none() => {
                    Verdict::Accepted
                }
                Ending::Finished => Verdict::WrongAnswer,
                // A checker cannot judge half an output.
                Ending::TooSlow | Ending::Stalled => Verdict::TimeLimit,
                _ => verdict,
            };
        }
        Ok(Outcome { test, verdict, run, is_forgiven: false })
    }

    /// Whether our own solver and a test's `.ans` file agree. With a checker, that must take both.
    pub(crate) fn agrees_with_file(&self, outcome: &Outcome) -> Result<bool> {
        let Test { cases, expected, .. } = &outcome.test;
        Ok(outcome.has_passed() && self.objection(cases, expected)?.is_none())
    }

    /// What the problem's checker has against `output`, if there is a checker.
    pub(crate) fn objection(&self, cases: &[Case], output: &str) -> Result<Option<Objection>> {
        if !self.problem.facts().has_checker || cases.is_empty() {
            return Ok(None);
        }
        Ok(self.problem.check(cases, &self.answers(cases)?, output).err())
    }

    /// The first case whose output is wrong, and a sentence from the checker if there is one.
    pub(crate) fn locate(&self, Outcome { test, run, .. }: &Outcome) -> Result<(Mismatch, String)> {
        let Some(objection) = self.objection(&test.cases, &run.out)? else {
            let shapes = self.answers(&test.cases)?;
            return Ok((Mismatch::find(&shapes, &test.expected, &run.out), String::new()));
        };
        let (expected, actual) = (test.expected.clone(), run.out.clone());
        let said = report::section("the checker said", &objection.reason);
        Ok((Mismatch { case: objection.case, expected, actual }, said))
    }

    /// Whether the program answered the first of several cases, and then ended.
    pub(crate) fn has_stopped_after_one_case(&self, outcome: &Outcome) -> Result<bool> {
        let Outcome { test, run, verdict, .. } = outcome;
        if *verdict != Verdict::WrongAnswer || test.cases.len() < 2 {
            return Ok(false);
        }
        let first = &self.answers(&test.cases[..1])?[0];
        Ok(run.out.split_whitespace().eq(first.split_whitespace()))
    }
}

impl Outcome {
    pub(crate) fn has_passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub(crate) fn has_failed(&self) -> bool {
        !self.has_passed() && !self.is_forgiven
    }

    pub(crate) fn seems_endless(&self) -> bool {
        let characters = self.test.input.iter().filter(|byte| !byte.is_ascii_whitespace());
        self.verdict == Verdict::TimeLimit && characters.count() <= TINY_INPUT
    }

    /// The verdict, for a table or a heading.
    pub(crate) fn label(&self) -> String {
        let is_stalled = matches!(self.run.usage.ending, Ending::Stalled);
        format!("{}{}", self.verdict, if is_stalled { " (wall clock)" } else { "" })
    }
}
