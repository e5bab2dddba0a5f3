//! `bench` on the named workloads.

use super::race::{Entrant, race};
use super::{Args, programs, sweep};
use crate::judge::oracle;
use crate::judge::subject::{Question, Subject};
use crate::languages::Tool;
use crate::run::{Program, Runner};
use crate::support::files;
use crate::support::report;
use crate::support::scratch;
use crate::{Workspace, generate, problems, usage_error};
use anyhow::Result;
use grid_core::lab::{Rival, Workload};
use std::io::{BufWriter, Write};

const HEADER: [&str; 6] =
    ["workload", "program", "median time", "times ours", "peak memory", "answers"];

/// Prints a table, and returns whether all the programs agreed.
pub(crate) fn run(workspace: &Workspace, args: &Args, out: &mut dyn Write) -> Result<bool> {
    if args.sweep {
        return sweep::run(workspace, args, out);
    }
    let workloads = choose(args)?;
    let has_cpp = Tool::CXX.is_available();
    if !has_cpp {
        anstream::eprintln!(
            "note: there is no C++ compiler (see CXX), so the baselines are left out"
        );
    }
    let runner = Runner::new(workspace)?;
    let (mut rows, mut all_agree) = (Vec::new(), true);
    for (problem, workload) in workloads {
        let mut entrants = entrants(workspace, &runner, problem, workload, args, has_cpp)?;
        let _spinner = report::spinner(format!("timing {}", workload.name));
        let folder = scratch::folder()?;
        let input = folder.path().join("input");
        generate::write_cases(
            problem,
            args.seed,
            workload.cases,
            workload.generate,
            &mut BufWriter::new(std::fs::File::create(&input)?),
        )?;
        race(&runner, &mut entrants, &input, args.runs)?;

        let ours = &entrants[0];
        let cases = if problem.facts().has_checker {
            problem.split("", &files::read(&input)?).map_err(anyhow::Error::msg)?
        } else {
            Vec::new()
        };
        let answers = oracle::ask(&runner, problem, Question::Answer, &cases)?;
        let is_right = |out: &str| {
            out == ours.runs[0].out
                || (!cases.is_empty() && problem.check(&cases, &answers, out).is_ok())
        };
        // Our bundles may share our mistakes, so only a program from elsewhere is a check.
        let witness = entrants
            .iter()
            .skip(1)
            .find(|entrant| !programs::BUNDLES.iter().any(|(name, _)| entrant.name == *name));
        let checked = match witness {
            Some(witness) if witness.complaint(is_right).is_none() => {
                format!("checked by {}", witness.name)
            }
            Some(witness) => format!("not confirmed by {}", witness.name),
            None => "not checked".into(),
        };
        for (place, entrant) in entrants.iter().enumerate() {
            let complaint = entrant.complaint(is_right);
            all_agree &= complaint.is_none();
            rows.push(vec![
                if place == 0 { workload.name.into() } else { String::new() },
                entrant.name.clone(),
                report::milliseconds(entrant.median()),
                format!("{:.1}", entrant.median().div_duration_f64(ours.median())),
                report::mib(entrant.runs.iter().map(|run| run.usage.peak_bytes).max().unwrap_or(0)),
                complaint.map_or(
                    if place == 0 { checked.clone() } else { report::good("agree") },
                    report::bad,
                ),
            ]);
        }
    }
    writeln!(out, "{}", report::table(&HEADER, &rows))?;
    Ok(all_agree)
}

fn choose(args: &Args) -> Result<Vec<(&'static dyn Subject, &'static Workload)>> {
    let with_problem = |problem: &'static dyn Subject| {
        problem.facts().workloads.iter().map(move |workload| (problem, workload))
    };
    let mut workloads: Vec<_> =
        problems::chosen(args.problem).into_iter().flat_map(with_problem).collect();
    let names: Vec<&str> = workloads.iter().map(|(_, workload)| workload.name).collect();
    if let Some(unknown) = args.workload.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(usage_error(format!(
            "there is no workload `{unknown}`; there are {}",
            names.join(", ")
        )));
    }
    workloads.retain(|(_, workload)| match &args.workload[..] {
        [] => workload.judge_size || args.large,
        names => names.iter().any(|name| name == workload.name),
    });
    anyhow::ensure!(
        !workloads.is_empty(),
        "there is no workload to time: fill in WORKLOADS in the problem's lab"
    );
    Ok(workloads)
}

/// The programs to time, ours first.
fn entrants(
    workspace: &Workspace,
    runner: &Runner,
    problem: &dyn Subject,
    workload: &Workload,
    args: &Args,
    has_cpp: bool,
) -> Result<Vec<Entrant>> {
    let mut programs = vec![("ours".into(), workspace.build_release(problem.name())?)];
    for rival in workload.rivals {
        match *rival {
            Rival::Accepted(file) if has_cpp => {
                programs.push(programs::rival(workspace, runner, problem, file, args.bundles)?);
            }
            Rival::Example(name) if !args.bundles => {
                programs.push((name.into(), workspace.build_example(problem.name(), name)?))
            }
            _ => {}
        }
    }
    if args.bundles && workload.judge_size {
        programs.extend(programs::bundles(workspace, runner, problem)?);
    }
    if let Some(command) = &args.against {
        programs.push(("--against".into(), Program::shell(command)));
    }
    Ok(programs.into_iter().map(|(name, program)| Entrant::new(name, program)).collect())
}
