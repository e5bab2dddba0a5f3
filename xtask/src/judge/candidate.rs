//! Giving a program one input, and finding the case that it fails on.

use super::form::Form;
use super::report;
use super::run::{Ending, Limits, Run, Runner};
use super::solution::Solution;
use super::subject::{Case, Subject};
use super::testdata::{Expected, Test};
use super::verdict::{Mismatch, Verdict};
use anyhow::Result;

/// An input, with what it takes to judge the output.
#[derive(Clone)]
pub(crate) struct Exercise {
    pub(crate) cases: Vec<Case>,
    pub(crate) form: Form,
    pub(crate) input: Vec<u8>,
    /// A right answer for each case.
    pub(crate) answers: Vec<String>,
    /// The whole right output. For a test file it is the `.ans` file, and not what our solver says.
    pub(crate) expected: String,
}

impl Exercise {
    pub(crate) fn new(
        problem: &dyn Subject,
        cases: &[Case],
        answers: Vec<String>,
        form: Form,
    ) -> Self {
        let input = form.apply(problem.input(cases).as_bytes());
        Self { cases: cases.into(), form, input, expected: answers.concat(), answers }
    }

    /// A test that must be refused has no cases and no answer.
    pub(crate) fn of_test(problem: &dyn Subject, test: &Test, form: Form) -> Self {
        let cases = problem.split("", &test.input).unwrap_or_default();
        let expected = if let Expected::Answer(answer) = &test.expected {
            answer.clone()
        } else {
            String::new()
        };
        Self {
            answers: problem.answers(&cases),
            cases,
            form,
            input: form.apply(&test.input),
            expected,
        }
    }
}

/// A program under test.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<'a> {
    pub(crate) problem: &'a dyn Subject,
    pub(crate) runner: &'a Runner,
    pub(crate) solution: &'a Solution,
    pub(crate) limits: Limits,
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
        Self { problem, runner, solution, limits: solution.limits }
    }

    pub(crate) fn attempt(&self, exercise: Exercise) -> Result<Attempt> {
        Ok(self.judge(
            self.runner.run(&self.solution.program, &exercise.input, self.limits)?,
            exercise,
        ))
    }

    /// After a time limit, the result of a second run that has the machine to itself.
    pub(crate) fn confirmed(&self, first: Attempt) -> Result<Attempt> {
        if first.verdict != Verdict::TimeLimit {
            return Ok(first);
        }
        Ok(self.judge(
            self.runner.run_alone(&self.solution.program, &first.exercise.input, self.limits)?,
            first.exercise,
        ))
    }

    fn judge(&self, run: Run, exercise: Exercise) -> Attempt {
        let mut verdict = Verdict::of(&run, &exercise.expected);
        if self.problem.facts().has_checker && matches!(run.usage.ending, Ending::Finished) {
            let is_right = self.problem.check(&exercise.cases, &exercise.answers, &run.out).is_ok();
            verdict = if is_right { Verdict::Accepted } else { Verdict::WrongAnswer };
        }
        Attempt { exercise, verdict, run }
    }

    /// The first case whose output is wrong, and a sentence from the checker if there is one.
    pub(crate) fn locate(&self, Attempt { exercise, run, .. }: &Attempt) -> (Mismatch, String) {
        let objection = self
            .problem
            .facts()
            .has_checker
            .then(|| self.problem.check(&exercise.cases, &exercise.answers, &run.out));
        match objection {
            Some(Err(objection)) if !exercise.cases.is_empty() => {
                let (expected, actual) = (exercise.expected.clone(), run.out.clone());
                let said = report::section("the checker said", &objection.reason);
                (Mismatch { case: objection.case, expected, actual }, said)
            }
            _ => (Mismatch::find(&exercise.answers, &exercise.expected, &run.out), String::new()),
        }
    }

    /// The right answer to one case with its picture, if that can help with this verdict.
    pub(crate) fn explanation(&self, attempt: &Attempt, case: usize) -> String {
        match (attempt.verdict, attempt.exercise.cases.get(case)) {
            (Verdict::WrongAnswer | Verdict::TimeLimit, Some(shown)) => report::section(
                "the right answer, explained",
                &self.problem.explain(shown, case + 1),
            ),
            _ => String::new(),
        }
    }
}

impl Attempt {
    /// Whether every whole line that the program printed before it was stopped is right.
    pub(crate) fn is_right_so_far(&self) -> bool {
        let whole_lines = self.run.out.rsplit_once('\n').map_or("", |(lines, _)| lines);
        self.exercise.expected.starts_with(whole_lines)
    }

    /// The verdict, for a table or a heading.
    pub(crate) fn label(&self) -> String {
        let is_stalled = matches!(self.run.usage.ending, Ending::Stalled);
        format!("{}{}", self.verdict, if is_stalled { " (wall clock)" } else { "" })
    }
}
