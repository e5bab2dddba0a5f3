//! Somebody's solution, judged as a judge would.

use super::marks::{Marks, Question};
use super::mistakes::Mistake;
use super::{Args, failure, given_input};
use crate::Workspace;
use crate::judge::candidate::Candidate;
use crate::judge::form::Form;
use crate::judge::run::Runner;
use crate::judge::subject::Subject;
use crate::judge::{hints, report};
use anyhow::Result;
use std::io::Write;

pub(super) fn run(
    workspace: &Workspace,
    problem: &'static dyn Subject,
    args: &Args,
    out: &mut dyn Write,
) -> Result<bool> {
    let tests = given_input::or_test_data(workspace, problem, args)?;
    let runner = &Runner::new(workspace)?;
    let Some(solution) = &args.yours.build(workspace, problem, runner, out)? else {
        return Ok(false);
    };
    let candidate = Candidate::new(problem, runner, solution);
    let spinner = report::spinner("judging".into());
    let marks = Marks::take(
        &candidate,
        &Question::all(problem, &tests, Form::chosen(args.yours.forms)),
        args.yours.strict,
    )?;

    let text = describe(workspace, &candidate, &marks, &marks.summary(&candidate)?)?;
    drop(spinner);
    write!(out, "{text}")?;
    Ok(marks.failure(&[]).is_none())
}

/// The table of tests, the failure that tells most, and the verdict, which is `summary`.
pub(super) fn describe(
    workspace: &Workspace,
    candidate: &Candidate,
    marks: &Marks,
    summary: &str,
) -> Result<String> {
    let row = |mark: &super::marks::Mark| {
        let (usage, label) = (&mark.attempt.run.usage, mark.attempt.label());
        let verdict = match (mark.has_passed(), mark.is_forgiven) {
            (true, _) => report::good(label),
            (_, true) => "too slow (strict test, not counted)".into(),
            _ => report::bad(label),
        };
        vec![
            mark.name(),
            report::milliseconds(usage.processor_time),
            report::mib(usage.peak_bytes),
            verdict,
        ]
    };
    let mut text = report::table(
        &["test", "time", "memory", "verdict"],
        &marks.0.iter().map(row).collect::<Vec<_>>(),
    ) + "\n\n";
    let failure = marks.failure(&Mistake::all(workspace, candidate.problem)?);
    let summary = match failure {
        Some(mark) => {
            text += &failure::describe(
                candidate,
                &workspace.show(&mark.test.path),
                mark.test.about.as_deref(),
                &mark.attempt,
            )?;
            text += "\n";
            report::bad(summary)
        }
        None => {
            text.extend(marks.warnings().map(|warning| format!("warning: {warning}\n")));
            text += &hints::about_home_judges(
                candidate,
                marks.passed().map(|mark| &mark.attempt.exercise),
            )?;
            report::good(summary)
        }
    };
    Ok(format!("{text}verdict: {summary}\n"))
}
