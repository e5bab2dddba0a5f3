//! The project's own binaries, on all the test data.

use super::failure::Candidate;
use crate::Workspace;
use crate::judge::run::{Limits, Runner};
use crate::judge::solution::Form;
use crate::judge::subject::Subject;
use crate::judge::verdict::Verdict;
use crate::judge::{report, testdata};
use anyhow::Result;
use std::io::Write;

pub(super) fn run(
    workspace: &Workspace,
    problems: &[&dyn Subject],
    out: &mut dyn Write,
) -> Result<bool> {
    let runner = &Runner::new(workspace)?;
    let (mut rows, mut passed, mut failed) = (Vec::new(), 0, 0);
    for &problem in problems {
        let tests = testdata::tests(workspace, problem)?;
        let program = &workspace.build_solver(problem.name())?;
        let solver = Candidate { problem, runner, program, limits: Limits::GENEROUS };
        for group in tests.chunk_by(|a, b| a.group == b.group) {
            let mut failures = 0;
            for test in group {
                let attempt = solver.attempt(test, Form::Clean)?;
                if attempt.verdict != Verdict::Accepted {
                    failures += 1;
                    writeln!(
                        out,
                        "{}",
                        solver.describe(&workspace.show(&test.path), test, &attempt)?
                    )?;
                }
            }
            let result = if failures == 0 {
                report::good("ok")
            } else {
                report::bad(format!("{failures} FAILED"))
            };
            rows.push(vec![
                problem.name().into(),
                group[0].group.clone(),
                group.len().to_string(),
                result,
            ]);
            (passed, failed) = (passed + group.len() - failures, failed + failures);
        }
    }
    writeln!(
        out,
        "{}\n{passed} passed, {failed} failed",
        report::table(&["problem", "tests", "files", "result"], &rows)
    )?;
    Ok(failed == 0)
}
