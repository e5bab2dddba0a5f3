//! One program on all the tests, and the verdict that follows.

use super::mistakes::{self, Mistake};
use crate::judge::candidate::{Attempt, Candidate, Exercise};
use crate::judge::form::Form;
use crate::judge::subject::Subject;
use crate::judge::testdata::Test;
use crate::judge::verdict::Verdict;
use anyhow::Result;

/// A test in one form, ready to give to any number of programs.
pub(super) struct Question<'a> {
    pub(super) test: &'a Test,
    pub(super) exercise: Exercise,
}

impl<'a> Question<'a> {
    pub(super) fn all(problem: &dyn Subject, tests: &'a [Test], forms: &[Form]) -> Vec<Self> {
        let in_form = |&form: &Form| {
            tests
                .iter()
                .map(move |test| Self { test, exercise: Exercise::of_test(problem, test, form) })
        };
        forms.iter().flat_map(in_form).collect()
    }
}

pub(super) struct Mark<'a> {
    pub(super) test: &'a Test,
    pub(super) attempt: Attempt,
    /// Whether it was only too slow, on a strict test that does not count.
    pub(super) is_forgiven: bool,
}

impl Mark<'_> {
    pub(super) fn name(&self) -> String {
        self.test.name() + self.attempt.exercise.form.suffix()
    }

    pub(super) fn has_passed(&self) -> bool {
        self.attempt.verdict == Verdict::Accepted
    }
}

pub(super) struct Marks<'a>(pub(super) Vec<Mark<'a>>);

impl<'a> Marks<'a> {
    /// Goes on after a failure, because a later test may show a more serious one.
    pub(super) fn take(
        candidate: &Candidate,
        questions: &[Question<'a>],
        is_strict: bool,
    ) -> Result<Self> {
        let (mut marks, mut is_known_slow) = (Vec::new(), false);
        for &Question { test, ref exercise } in questions {
            let mut attempt = candidate.attempt(exercise.clone())?;
            if !is_known_slow {
                attempt = candidate.confirmed(attempt)?;
            }
            let is_slow = attempt.verdict == Verdict::TimeLimit;
            let is_forgiven = is_slow && test.strict.is_some() && !is_strict;
            is_known_slow |= is_slow && !is_forgiven;
            marks.push(Mark { test, attempt, is_forgiven });
        }
        Ok(Self(marks))
    }

    /// The failure that gives the verdict, and tells most. Slow is not wrong, so a time limit comes last.
    pub(super) fn failure(&self, mistakes: &[Mistake]) -> Option<&Mark<'a>> {
        let failures = self.0.iter().filter(|mark| !mark.has_passed() && !mark.is_forgiven);
        let first = &failures
            .clone()
            .min_by_key(|mark| mark.attempt.verdict == Verdict::TimeLimit)?
            .attempt;
        let in_that_form =
            failures.filter(|mark| mark.attempt.exercise.form == first.exercise.form);
        let failed: Vec<&Test> = in_that_form.clone().map(|mark| mark.test).collect();
        let alike = in_that_form.filter(|mark| mark.attempt.verdict == first.verdict);
        alike.min_by_key(|mark| {
            (!mark.attempt.seems_endless(), mistakes::rank(mistakes, &failed, mark.test))
        })
    }

    pub(super) fn passed(&self) -> impl Iterator<Item = &Mark<'a>> + Clone {
        self.0.iter().filter(|mark| mark.has_passed())
    }

    /// The verdict in words.
    pub(super) fn summary(&self, candidate: &Candidate) -> Result<String> {
        let Some(failure) = self.failure(&[]) else { return Ok(Verdict::Accepted.to_string()) };
        let remark =
            if candidate.is_only_slow(&failure.attempt)? { " (right but too slow)" } else { "" };
        Ok(format!("{}{remark}", failure.attempt.verdict))
    }

    /// A sentence for each strict test that was forgiven.
    pub(super) fn warnings(&self) -> impl Iterator<Item = String> {
        self.0.iter().filter(|mark| mark.is_forgiven).map(|mark| {
            format!(
                "too slow on {}, which is legal but harder than the home judges' tests. {}",
                mark.name(),
                mark.test.strict.as_deref().unwrap_or_default()
            )
        })
    }
}
