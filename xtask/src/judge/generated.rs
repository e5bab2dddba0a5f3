//! The tests that a problem's generators make. `export` writes them, and `verify` runs them.

use super::judging::Judge;
use super::oracle;
use super::solution::Solution;
use super::subject::{Case, Question, Subject};
use super::testdata::Test;
use crate::Workspace;
use crate::run::Runner;
use anyhow::{Result, bail, ensure};
use grid_core::lab::{Family, Rng};

pub(crate) const GROUP: &str = "generated";
/// The most cases in one test.
const MAX_CASES: usize = 40;

pub(crate) struct Generator<'a> {
    pub(crate) workspace: &'a Workspace,
    pub(crate) problem: &'a dyn Subject,
    pub(crate) seed: u64,
    /// Whether to add cases that are harder than the home judges' own.
    pub(crate) is_strict: bool,
}

impl Generator<'_> {
    /// One test for each family. The solver answers them, so it must first pass the `filed` ones.
    pub(crate) fn tests(&self, filed: &[Test]) -> Result<Vec<Test>> {
        let runner = &Runner::new(self.workspace)?;
        self.check_solver(runner, filed)?;
        let mut rng = Rng::new(self.seed);
        let mut tests = Vec::new();
        for family in self.problem.facts().families {
            let cases = self.cases(family, &mut rng)?;
            if !cases.is_empty() {
                tests.push(self.test(runner, family, cases)?);
            }
        }
        Ok(tests)
    }

    fn check_solver(&self, runner: &Runner, filed: &[Test]) -> Result<()> {
        let name = self.problem.name();
        let solver = self.workspace.build_solvers(&[name])?.remove(0);
        let solver = Solution::of_program(solver, oracle::LIMITS);
        let judge = Judge::new(self.problem, runner, &solver);
        for outcome in judge.run_all(filed.to_vec(), true) {
            let outcome = outcome?;
            if !judge.agrees_with_file(&outcome)? {
                let test = self.workspace.show(&outcome.test.path);
                bail!("the solver fails {test}; `cargo xtask verify {name}` shows how");
            }
        }
        Ok(())
    }

    /// Cases of every size, with half the work that a slow but acceptable solution can do in time.
    fn cases(&self, family: &Family, rng: &mut Rng) -> Result<Vec<Case>> {
        let facts = self.problem.facts();
        let (mut cases, mut effort) = (Vec::new(), 0);
        for &size in facts.sizes.iter().rev().cycle().take(MAX_CASES.min(facts.max_cases)) {
            let case = self.problem.generate(family, size, rng)?;
            let fits = cases.is_empty() || effort + case.effort <= Case::FULL_EFFORT / 2;
            if fits && (self.is_strict || self.problem.strict_idea(&case).is_none()) {
                effort += case.effort;
                cases.push(case);
            }
        }
        Ok(cases)
    }

    fn test(&self, runner: &Runner, family: &Family, cases: Vec<Case>) -> Result<Test> {
        let problem = self.problem;
        let answer = oracle::ask(runner, problem, Question::Answer, &cases)?.concat();
        let reference = oracle::ask(runner, problem, Question::Reference, &cases)?;
        ensure!(
            problem.accepts(&cases, &reference, &answer),
            "the solver and its reference disagree on the family `{}`; `cargo xtask stress {}` looks for a small case",
            family.name,
            problem.name()
        );
        Ok(Test {
            path: format!("{GROUP}/{}", family.name).into(),
            group: GROUP.into(),
            input: problem.input(&cases).into(),
            expected: answer,
            cases,
            ..Test::default()
        })
    }
}
