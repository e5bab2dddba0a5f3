//! Somebody's solution, judged as a judge would.

use super::Args;
use super::failure::Candidate;
use crate::Workspace;
use crate::judge::report;
use crate::judge::run::Runner;
use crate::judge::solution::Form;
use crate::judge::subject::Subject;
use crate::judge::testdata::{self, Expected, Test};
use crate::judge::verdict::Verdict;
use anyhow::{Result, anyhow};
use std::io::Write;
use std::path::Path;

pub(super) fn run(
    workspace: &Workspace,
    problem: &dyn Subject,
    args: &Args,
    out: &mut dyn Write,
) -> Result<bool> {
    let tests = match &args.input {
        Some(path) => vec![test_from(path, problem, args.yours.is_given())?],
        None => testdata::fair_tests(workspace, problem)?,
    };
    let program = if args.yours.is_given() {
        args.yours.build(out)?
    } else {
        Some(workspace.build_solver(problem.name())?)
    };
    let Some(program) = &program else { return Ok(false) };
    let candidate = Candidate {
        problem,
        runner: &Runner::new(workspace)?,
        program,
        limits: args.yours.limits(problem),
    };

    let (mut rows, mut first_failure) = (Vec::new(), None);
    let runs = Form::chosen(args.yours.forms)
        .iter()
        .flat_map(|&form| tests.iter().map(move |test| (test, form)));
    for (test, form) in runs {
        let attempt = candidate.attempt(test, form)?;
        let (verdict, usage) = (attempt.verdict, &attempt.run.usage);
        let shown =
            if verdict == Verdict::Accepted { report::good(verdict) } else { report::bad(verdict) };
        rows.push(vec![
            test.name() + form.suffix(),
            report::milliseconds(usage.processor_time),
            report::mib(usage.peak_bytes),
            shown,
        ]);
        if verdict != Verdict::Accepted && first_failure.is_none() {
            first_failure =
                Some((verdict, candidate.describe(&workspace.show(&test.path), test, &attempt)?));
        }
        // A program that hangs would make every further test cost the whole limit.
        if verdict == Verdict::TimeLimit {
            break;
        }
    }
    writeln!(out, "{}\n", report::table(&["test", "time", "memory", "verdict"], &rows))?;
    match &first_failure {
        Some((verdict, details)) => writeln!(out, "{details}\nverdict: {}", report::bad(verdict))?,
        None => writeln!(out, "verdict: {}", report::good(Verdict::Accepted))?,
    }
    Ok(first_failure.is_none())
}

/// A test of one input. Our solver answers it, unless our solver is what is being tested.
fn test_from(path: &Path, problem: &dyn Subject, trust_solver: bool) -> Result<Test> {
    let input = testdata::read(path)?;
    let cases =
        problem.split(&path.display().to_string(), &input).map_err(|message| anyhow!(message))?;
    let reference = if trust_solver { None } else { problem.reference_answers(&cases) };
    let expected = Expected::Answer(reference.unwrap_or_else(|| problem.answers(&cases)).concat());
    Ok(Test { path: path.into(), group: "input".into(), input, expected, about: None })
}
