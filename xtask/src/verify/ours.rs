//! The project's own solvers, on all the test data.

use super::failure;
use crate::Workspace;
use crate::judge::candidate::{Attempt, Candidate, Exercise};
use crate::judge::form::Form;
use crate::judge::run::{Ending, Program, Runner};
use crate::judge::solution::{Solution, SolutionArgs};
use crate::judge::subject::Subject;
use crate::judge::testdata::{self, Expected, Test};
use crate::judge::verdict::Verdict;
use crate::judge::{oracle, report};
use anyhow::Result;
use std::io::Write;

#[derive(Default)]
struct Tally {
    rows: Vec<Vec<String>>,
    complaints: String,
    passed: usize,
    failed: usize,
}

pub(super) fn run(
    workspace: &Workspace,
    problems: &[&dyn Subject],
    out: &mut dyn Write,
) -> Result<bool> {
    let programs =
        workspace.build_solvers(&Vec::from_iter(problems.iter().map(|problem| problem.name())))?;
    let tallies: Vec<Result<Tally>> = std::thread::scope(|scope| {
        let start = |(&problem, program)| scope.spawn(move || check(workspace, problem, program));
        let threads: Vec<_> = problems.iter().zip(programs).map(start).collect();
        threads.into_iter().map(|thread| thread.join().expect("a check does not panic")).collect()
    });
    let mut all = Tally::default();
    for tally in tallies {
        let tally = tally?;
        write!(out, "{}", tally.complaints)?;
        all.rows.extend(tally.rows);
        (all.passed, all.failed) = (all.passed + tally.passed, all.failed + tally.failed);
    }
    let table = report::table(&["problem", "tests", "files", "result"], &all.rows);
    writeln!(out, "{table}\n{} passed, {} failed", all.passed, all.failed)?;
    Ok(all.failed == 0)
}

fn check(workspace: &Workspace, problem: &dyn Subject, program: Program) -> Result<Tally> {
    let (runner, tests) = (&Runner::new(workspace)?, testdata::tests(workspace, problem)?);
    let with = |flag: &str| Program::new([&program.words[0], &flag.into()]);
    let (mut tally, args) = (Tally::default(), SolutionArgs::default());

    let mut plain = Vec::new();
    if runner.run(&with("--help"), b"", oracle::LIMITS)?.out.contains("--plain") {
        plain
            .push(("with --plain", Solution::of_program(with("--plain"), args.limits(problem, 1))));
    }
    if let Some(path) = workspace.plain_program(problem.name()) {
        plain.push(("with plain.rs", args.compile(&path, problem, runner)??));
    }
    let fast = Solution::of_program(program, oracle::LIMITS);
    for group in tests.chunk_by(|a, b| a.group == b.group) {
        tally.add(
            workspace,
            &Candidate::new(problem, runner, &fast),
            &group[0].group,
            group.iter(),
        )?;
    }
    let is_fair =
        |test: &&Test| matches!(test.expected, Expected::Answer(_)) && test.is_fair(problem);
    let fair: Vec<&Test> = tests.iter().filter(is_fair).collect();
    for (name, solution) in &plain {
        tally.add(
            workspace,
            &Candidate::new(problem, runner, solution),
            name,
            fair.iter().copied(),
        )?;
    }
    Ok(tally)
}

impl Tally {
    fn add<'a>(
        &mut self,
        workspace: &Workspace,
        candidate: &Candidate,
        name: &str,
        tests: impl ExactSizeIterator<Item = &'a Test>,
    ) -> Result<()> {
        let (problem, files, failed_before) = (candidate.problem, tests.len(), self.failed);
        for test in tests {
            let attempt = candidate.attempt(Exercise::of_test(problem, test, Form::Clean))?;
            let attempt = candidate.confirmed(attempt)?;
            let file = workspace.show(&test.path)
                + &if name == test.group { String::new() } else { format!(" {name}") };
            let Some(complaint) = complaint(candidate, &file, test, &attempt)? else {
                self.passed += 1;
                continue;
            };
            (self.failed, self.complaints) =
                (self.failed + 1, format!("{}{complaint}\n", self.complaints));
            // An endless loop would cost the same wait on every other test.
            if attempt.verdict == Verdict::TimeLimit {
                break;
            }
        }
        let result = match self.failed - failed_before {
            0 => report::good("ok"),
            failures => report::bad(format!("{failures} FAILED")),
        };
        self.rows.push(vec![problem.name().into(), name.into(), files.to_string(), result]);
        Ok(())
    }
}

/// The report on a test, unless it passes.
fn complaint(
    candidate: &Candidate,
    file: &str,
    test: &Test,
    attempt: &Attempt,
) -> Result<Option<String>> {
    let (run, exercise) = (&attempt.run, &attempt.exercise);
    if let Expected::Refusal { line } = test.expected {
        let is_refused = matches!(run.usage.ending, Ending::Failed { status: Some(1), .. })
            && run.err.contains(&format!(": line {line},"));
        let (verdict, ending) =
            (report::bad(Verdict::WrongAnswer), report::ending(run, &candidate.limits));
        return Ok((!is_refused).then(|| format!("{verdict} on {file}\nIt must be refused with status 1, naming line {line}.\n{ending}")));
    }
    if attempt.verdict != Verdict::Accepted {
        return failure::describe(candidate, file, test.about.as_deref(), attempt).map(Some);
    }
    // A checker compares an output with our answer, so the `.ans` file has to pass it as well.
    Ok(candidate.objection(&exercise.cases, &exercise.expected)?.map(|objection| {
        format!("the checker refuses the .ans file of {file}: {}\n", objection.reason)
    }))
}
