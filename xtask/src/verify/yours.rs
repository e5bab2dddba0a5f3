//! Somebody's solution, judged as a judge would.

use super::failure::Report;
use super::{Args, failure, marks, tests_to_run};
use crate::Workspace;
use crate::judge::form::Form;
use crate::judge::hints;
use crate::judge::judging::{Judge, Outcome};
use crate::judge::mistakes::Mistake;
use crate::judge::subject::Subject;
use crate::judge::testdata::Test;
use crate::run::Runner;
use crate::support::report;
use anyhow::Result;
use std::io::Write;

pub(super) fn run(
    workspace: &Workspace,
    problem: &'static dyn Subject,
    args: &Args,
    out: &mut dyn Write,
) -> Result<bool> {
    let tests = tests_to_run::find(workspace, problem, args)?;
    let runner = &Runner::new(workspace)?;
    let Some(solution) = &args.yours.build(workspace, problem, runner, out)? else {
        return Ok(false);
    };
    let judge = Judge::new(problem, runner, solution);
    let spinner = report::spinner("judging".into());
    let outcomes: Vec<Outcome> = judge.run_all(tests, args.yours.strict).collect::<Result<_>>()?;
    let has_passed = !outcomes.iter().any(Outcome::has_failed);
    let summary = marks::summary(&judge, &outcomes)?;
    let Report { text, hints } =
        findings(workspace, &judge, &outcomes, &Mistake::all(workspace, problem)?)?;
    drop(spinner);

    let gap = if has_passed { "" } else { "\n" };
    let summary = if has_passed { report::good(summary) } else { report::bad(summary) };
    writeln!(out, "{}\n\n{text}{hints}{gap}verdict: {summary}", table(&outcomes))?;
    Ok(has_passed)
}

pub(super) fn table(outcomes: &[Outcome]) -> String {
    let row = |outcome: &Outcome| {
        let verdict = match (outcome.has_passed(), outcome.is_forgiven) {
            (true, _) => report::good(outcome.label()),
            (_, true) => "too slow (strict test, not counted)".into(),
            _ => report::bad(outcome.label()),
        };
        let usage = &outcome.run.usage;
        vec![
            outcome.test.name(),
            report::milliseconds(usage.processor_time),
            report::mib(usage.peak_bytes),
            verdict,
        ]
    };
    report::table(&["test", "time", "memory", "verdict"], &Vec::from_iter(outcomes.iter().map(row)))
}

/// The failure that tells most, or else the warnings for a program that passed.
pub(super) fn findings(
    workspace: &Workspace,
    judge: &Judge,
    outcomes: &[Outcome],
    mistakes: &[Mistake],
) -> Result<Report> {
    if let Some(outcome) = marks::failure(outcomes, mistakes) {
        return failure::report_on(judge, &workspace.show(&outcome.test.path), outcome);
    }
    let mut text = String::new();
    for Outcome { test, .. } in outcomes.iter().filter(|outcome| outcome.is_forgiven) {
        text += &format!(
            "warning: too slow on {}, which is legal but harder than the home judges' tests. {}\n",
            test.name(),
            test.strict.as_deref().unwrap_or_default()
        );
    }
    let passed = outcomes.iter().filter(|outcome| outcome.has_passed());
    let passed: Vec<&Test> = passed.map(|outcome| &outcome.test).collect();
    text += &about_line_ends(judge, &passed)?;
    Ok(Report { text, hints: hints::about_home_judges(judge, passed.into_iter())? })
}

/// A warning, if a test that passed fails with the line ends that some judges' files have.
fn about_line_ends(judge: &Judge, passed: &[&Test]) -> Result<String> {
    // With `--forms` they have been tried already.
    if passed.iter().any(|test| test.form != Form::Clean) {
        return Ok(String::new());
    }
    // A slow test would only make the user wait, and an `--input` is sent as the user gave it.
    let is_quick =
        |test: &Test| ["sample", "traps"].contains(&&*test.group) && test.strict.is_none();
    let quick = passed.iter().filter(|test| is_quick(test));
    let changed =
        quick.flat_map(|test| [Form::Crlf, Form::TrailingSpaces].map(|form| test.in_form(form)));
    let Some(failure) = judge.first_failure(changed, true)? else { return Ok(String::new()) };
    Ok(format!(
        "warning: {} on {}. Some judges' files are like that, so skip all white space when you read. With --forms this counts as a failure.\n",
        failure.verdict,
        failure.test.name()
    ))
}
