//! The project's own binaries, on all the test data.

use super::failure;
use crate::Workspace;
use crate::judge::candidate::{Candidate, Exercise};
use crate::judge::form::Form;
use crate::judge::report;
use crate::judge::run::{Ending, Limits, Program, Runner};
use crate::judge::solution::{Solution, SolutionArgs};
use crate::judge::subject::Subject;
use crate::judge::testdata::{self, Expected, Test};
use crate::judge::verdict::Verdict;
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
        let program = workspace.build_solver(problem.name())?;
        let plain = Program::new(program.words.iter().cloned().chain(["--plain".into()]));
        let has_plain = runner
            .run(&Program::new([&program.words[0], &"--help".into()]), b"", Limits::GENEROUS)?
            .out
            .contains("--plain");
        let fast = Solution::of_program(program, Limits::GENEROUS);
        let plain = Solution::of_program(plain, SolutionArgs::default().limits(problem, 1));

        let groups = tests.chunk_by(|a, b| a.group == b.group);
        let mut groups: Vec<_> =
            groups.map(|group| (&*group[0].group, &fast, Vec::from_iter(group))).collect();
        if has_plain {
            let is_fair = |test: &&Test| {
                matches!(test.expected, Expected::Answer(_)) && test.is_fair(problem)
            };
            groups.push(("with --plain", &plain, tests.iter().filter(is_fair).collect()));
        }
        for (name, solution, tests) in groups {
            let mut failures = 0;
            for test in &tests {
                let candidate = Candidate::new(problem, runner, solution);
                if let Some(complaint) = complaint(&candidate, &workspace.show(&test.path), test)? {
                    failures += 1;
                    writeln!(out, "{complaint}")?;
                }
            }
            let result = if failures == 0 {
                report::good("ok")
            } else {
                report::bad(format!("{failures} FAILED"))
            };
            rows.push(vec![problem.name().into(), name.into(), tests.len().to_string(), result]);
            (passed, failed) = (passed + tests.len() - failures, failed + failures);
        }
    }
    let table = report::table(&["problem", "tests", "files", "result"], &rows);
    writeln!(out, "{table}\n{passed} passed, {failed} failed")?;
    Ok(failed == 0)
}

/// The report on a test, unless it passes.
fn complaint(candidate: &Candidate, file: &str, test: &Test) -> Result<Option<String>> {
    let problem = candidate.problem;
    let attempt =
        candidate.confirmed(candidate.attempt(Exercise::of_test(problem, test, Form::Clean))?)?;
    let (run, exercise) = (&attempt.run, &attempt.exercise);
    if let Expected::Refusal { line } = test.expected {
        let is_refused = matches!(run.usage.ending, Ending::Failed { status: Some(1), .. })
            && run.err.contains(&format!(": line {line},"));
        let (verdict, ending) =
            (report::bad(Verdict::WrongAnswer), report::ending(run, &candidate.limits));
        return Ok((!is_refused).then(|| format!("{verdict} on {file}\nIt must be refused with status 1, naming line {line}.\n{ending}")));
    }
    if attempt.verdict != Verdict::Accepted {
        return failure::describe(candidate, file, test.about.as_deref(), &attempt).map(Some);
    }
    // A checker compares an output with our answer, so the `.ans` file has to pass it as well.
    let objection = problem
        .facts()
        .has_checker
        .then(|| problem.check(&exercise.cases, &exercise.answers, &exercise.expected).err());
    Ok(objection.flatten().map(|objection| {
        format!("the checker refuses the .ans file of {file}: {}\n", objection.reason)
    }))
}
