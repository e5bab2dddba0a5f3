//! The test of the tests: every filed solution against every test.

use super::mistakes::{self, Mistake};
use crate::Workspace;
use crate::judge::candidate::{Candidate, Exercise};
use crate::judge::form::Form;
use crate::judge::report;
use crate::judge::run::Runner;
use crate::judge::solution::SolutionArgs;
use crate::judge::subject::Subject;
use crate::judge::testdata::{self, Test};
use crate::judge::verdict::Verdict;
use anyhow::{Result, ensure};
use std::io::Write;
use std::path::Path;

const FORMS: [(Form, &str); 2] = [(Form::Crlf, "crlf"), (Form::TrailingSpaces, "spaces")];

pub(super) fn run(
    workspace: &Workspace,
    problems: &[&dyn Subject],
    out: &mut dyn Write,
) -> Result<bool> {
    let runner = Runner::new(workspace)?;
    let (mut passed, mut failed) = (0, 0);
    for &problem in problems {
        let tests = testdata::fair_tests(workspace, problem)?;
        let folder = testdata::solutions_folder(workspace, problem);
        let (mistakes, mut rows) = (Mistake::all(workspace, problem)?, Vec::new());
        for (path, filed) in testdata::filed_solutions(workspace, problem)? {
            let name = path.strip_prefix(&folder)?;
            let _spinner = report::spinner(format!("judging {}", report::path(name)));
            let verdicts = judge(problem, &runner, &path, &tests)?;
            let is_as_filed = match filed {
                Verdict::Accepted => verdicts.iter().all(|&verdict| verdict == filed),
                _ => verdicts.contains(&filed),
            };
            let wrong =
                tests.iter().zip(&verdicts).filter(|(_, verdict)| **verdict != Verdict::Accepted);
            let wrong: Vec<&Test> = wrong.map(|(test, _)| test).collect();
            let shown = wrong.iter().min_by_key(|test| mistakes::rank(&mistakes, &wrong, test));
            let own_trap = Mistake::read(&path).and_then(|mistake| mistake.0.into_iter().next());
            let result = match own_trap {
                _ if !is_as_filed => Err("NOT AS FILED".into()),
                Some(trap) if shown.is_none_or(|test| test.stem() != trap) => {
                    Err(format!("NOT EXPLAINED BY {trap}"))
                }
                _ => Ok("as filed"),
            };
            *if result.is_ok() { &mut passed } else { &mut failed } += 1;
            let result = result.map_or_else(report::bad, report::good);
            let cells = verdicts.iter().map(|verdict| verdict.short().into());
            rows.push([report::path(name)].into_iter().chain(cells).chain([result]).collect());
        }

        let numbers = (1..=tests.len()).map(|number| number.to_string());
        let header: Vec<String> = [problem.name().into()]
            .into_iter()
            .chain(numbers)
            .chain(FORMS.map(|(_, name)| name.into()))
            .collect();
        writeln!(out, "{}\n", report::table(&header, &rows))?;
        for (test, number) in tests.iter().zip(1..) {
            writeln!(out, "{number:4} {}", test.name())?;
        }
        writeln!(out)?;
    }
    ensure!(passed + failed > 0, "there are no solutions to judge");
    writeln!(out, "{passed} passed, {failed} failed")?;
    Ok(failed == 0)
}

/// A verdict for each test, and then for each form the first failure among the tests passed.
fn judge(
    problem: &dyn Subject,
    runner: &Runner,
    path: &Path,
    tests: &[Test],
) -> Result<Vec<Verdict>> {
    let Ok(solution) = &SolutionArgs::default().compile(path, problem, runner)? else {
        return Ok(vec![Verdict::CompileError; tests.len() + FORMS.len()]);
    };
    let candidate = Candidate::new(problem, runner, solution);
    let verdict = |test, form| -> Result<Verdict> {
        Ok(candidate.confirmed(candidate.attempt(Exercise::of_test(problem, test, form))?)?.verdict)
    };

    let mut verdicts: Vec<Verdict> =
        tests.iter().map(|test| verdict(test, Form::Clean)).collect::<Result<_>>()?;
    for (form, _) in FORMS {
        let passed =
            tests.iter().zip(&verdicts).filter(|(_, verdict)| **verdict == Verdict::Accepted);
        let failure = passed
            .map(|(test, _)| verdict(test, form))
            .find(|verdict| !matches!(verdict, Ok(Verdict::Accepted)));
        verdicts.push(failure.transpose()?.unwrap_or(Verdict::Accepted));
    }
    Ok(verdicts)
}
