//! Trying a program on some cases.

use crate::judge::run::{Limits, Program, Run, Runner};
use crate::judge::solution::Form;
use crate::judge::subject::{Case, Subject};
use crate::judge::verdict::Verdict;
use anyhow::{Context, Result};
use grid_core::lab::{Family, Rng};

#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub(super) problem: &'a dyn Subject,
    pub(super) runner: &'a Runner,
    pub(super) program: &'a Program,
    pub(super) limits: Limits,
    /// Whether our solver may supply the answers, which is far quicker than the reference.
    pub(super) trusts_solver: bool,
}

/// Cases that a program gets wrong when they are run in one process.
pub(super) struct Failure {
    pub(super) verdict: Verdict,
    pub(super) cases: Vec<Case>,
    pub(super) form: Form,
    pub(super) run: Run,
}

impl Trial<'_> {
    /// The run if it was right.
    pub(super) fn attempt(&self, cases: &[Case], form: Form) -> Result<Result<Run, Failure>> {
        let run = self.runner.run(self.program, &self.input(cases, form), self.limits)?;
        Ok(match Verdict::of(&run, &self.expected(cases).concat()) {
            Verdict::Accepted => Ok(run),
            verdict => Err(Failure { verdict, cases: cases.to_vec(), form, run }),
        })
    }

    pub(super) fn input(&self, cases: &[Case], form: Form) -> Vec<u8> {
        form.apply(self.problem.input(cases).as_bytes())
    }

    pub(super) fn expected(&self, cases: &[Case]) -> Vec<String> {
        let reference =
            if self.trusts_solver { None } else { self.problem.reference_answers(cases) };
        reference.unwrap_or_else(|| self.problem.answers(cases))
    }

    pub(super) fn generate(&self, family: &Family, size: usize, rng: &mut Rng) -> Result<Case> {
        let text = (family.generate)(rng, size);
        let case = self.problem.case(text.clone()).filter(|case| case.judge_may_send);
        case.with_context(|| {
            format!("the family `{}` made a case that no judge may send:\n{text}", family.name)
        })
    }
}
