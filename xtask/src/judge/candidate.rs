//! Giving a program one input, and finding the case that it fails on.

use super::form::Form;
use super::run::{Ending, Limits, Run, Runner};
use super::solution::Solution;
use super::subject::{Case, Objection, Question, Subject};
use super::testdata::{Expected, Test};
use super::verdict::{Mismatch, Verdict};
use super::{oracle, report};
use anyhow::Result;

const MUCH_MORE_TIME: u32 = 8;
/// On an input of so few characters, even a search that tries everything ends at once.
const TINY_INPUT: usize = 30;

/// An input, with what it takes to judge the output.
#[derive(Clone)]
pub(crate) struct Exercise {
    pub(crate) cases: Vec<Case>,
    pub(crate) form: Form,
    pub(crate) input: Vec<u8>,
    /// The whole right output. For a test file it is the `.ans` file, and not what our solver says.
    pub(crate) expected: String,
}

impl Exercise {
    /// A test that must be refused has no cases and no answer.
    pub(crate) fn of_test(problem: &dyn Subject, test: &Test, form: Form) -> Self {
        let cases = problem.split("", &test.input).unwrap_or_default();
        let expected = if let Expected::Answer(answer) = &test.expected {
            answer.clone()
        } else {
            String::new()
        };
        Self { cases, form, input: form.apply(&test.input), expected }
    }
}

/// A program under test.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<'a> {
    pub(crate) problem: &'a dyn Subject,
    pub(crate) runner: &'a Runner,
    pub(crate) solution: &'a Solution,
    pub(crate) limits: Limits,
    /// Where the right answers to new cases come from.
    pub(crate) truth: Question,
}

/// One run, judged.
pub(crate) struct Attempt {
    pub(crate) exercise: Exercise,
    pub(crate) verdict: Verdict,
    pub(crate) run: Run,
}

impl<'a> Candidate<'a> {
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
    pub(crate) fn try_cases(&self, cases: &[Case], form: Form) -> Result<Attempt> {
        let input = form.apply(self.problem.input(cases).as_bytes());
        self.attempt(Exercise {
            cases: cases.into(),
            form,
            input,
            expected: self.answers(cases)?.concat(),
        })
    }

    pub(crate) fn attempt(&self, exercise: Exercise) -> Result<Attempt> {
        self.judge(self.runner.run(&self.solution.program, &exercise.input, self.limits)?, exercise)
    }

    /// After a time limit, the result of a second run that has the machine to itself.
    pub(crate) fn confirmed(&self, first: Attempt) -> Result<Attempt> {
        if first.verdict != Verdict::TimeLimit {
            return Ok(first);
        }
        let run =
            self.runner.run_alone(&self.solution.program, &first.exercise.input, self.limits)?;
        self.judge(run, first.exercise)
    }

    /// Whether a program that ran out of time gives the right answer when it gets much more.
    pub(crate) fn is_only_slow(&self, attempt: &Attempt) -> Result<bool> {
        let limits = Limits { time: self.limits.time * MUCH_MORE_TIME, ..self.limits };
        Ok(attempt.verdict == Verdict::TimeLimit
            && !attempt.seems_endless()
            && Self { limits, ..*self }.attempt(attempt.exercise.clone())?.verdict
                == Verdict::Accepted)
    }

    fn judge(&self, run: Run, exercise: Exercise) -> Result<Attempt> {
        let mut verdict = Verdict::of(&run, &exercise.expected);
        if self.problem.facts().has_checker {
            verdict = match run.usage.ending {
                Ending::Finished if self.objection(&exercise.cases, &run.out)?.is_none() => {
                    Verdict::Accepted
                }
                Ending::Finished => Verdict::WrongAnswer,
                // A checker cannot judge half an output.
                Ending::TooSlow | Ending::Stalled => Verdict::TimeLimit,
                _ => verdict,
            };
        }
        Ok(Attempt { exercise, verdict, run })
    }

    /// What the problem's checker has against `output`, if there is a checker.
    pub(crate) fn objection(&self, cases: &[Case], output: &str) -> Result<Option<Objection>> {
        if !self.problem.facts().has_checker || cases.is_empty() {
            return Ok(None);
        }
        Ok(self.problem.check(cases, &self.answers(cases)?, output).err())
    }

    /// The first case whose output is wrong, and a sentence from the checker if there is one.
    pub(crate) fn locate(
        &self,
        Attempt { exercise, run, .. }: &Attempt,
    ) -> Result<(Mismatch, String)> {
        let Some(objection) = self.objection(&exercise.cases, &run.out)? else {
            let shapes = self.answers(&exercise.cases)?;
            return Ok((Mismatch::find(&shapes, &exercise.expected, &run.out), String::new()));
        };
        let (expected, actual) = (exercise.expected.clone(), run.out.clone());
        let said = report::section("the checker said", &objection.reason);
        Ok((Mismatch { case: objection.case, expected, actual }, said))
    }

    /// The right answer to one case with its picture, if that can help with this verdict.
    pub(crate) fn explanation(&self, attempt: &Attempt, case: usize) -> String {
        let can_help = matches!(attempt.verdict, Verdict::WrongAnswer | Verdict::TimeLimit);
        // If the fast solver is the program at fault, it cannot explain the right answer.
        let shown = attempt
            .exercise
            .cases
            .get(case..=case)
            .filter(|_| can_help && self.truth == Question::Answer);
        let question = Question::Explanation(case as u64 + 1);
        let text =
            shown.and_then(|case| oracle::ask(self.runner, self.problem, question, case).ok());
        let answer = shown.and_then(|case| self.answers(case).ok()).unwrap_or_default().concat();
        // Its first line is a heading.
        let says_more =
            |text: &String| text.lines().skip(1).any(|line| !answer.contains(line.trim()));
        let text = text.map(|text| text.concat()).filter(says_more);
        text.map_or(String::new(), |text| report::section("the right answer, explained", &text))
    }
}

impl Attempt {
    pub(crate) fn seems_endless(&self) -> bool {
        let characters = self.exercise.input.iter().filter(|byte| !byte.is_ascii_whitespace());
        self.verdict == Verdict::TimeLimit && characters.count() <= TINY_INPUT
    }

    /// The verdict, for a table or a heading.
    pub(crate) fn label(&self) -> String {
        let is_stalled = matches!(self.run.usage.ending, Ending::Stalled);
        format!("{}{}", self.verdict, if is_stalled { " (wall clock)" } else { "" })
    }
}
