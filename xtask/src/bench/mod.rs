//! `bench`: times the solvers beside other programs, on the same input in the same run.

mod race;
mod sweep;

use crate::bundle::{self, Lang};
use crate::judge::files;
use crate::judge::languages::{Language, Options, Source, Tool};
use crate::judge::run::{Program, Runner};
use crate::judge::scratch;
use crate::judge::subject::{Question, Subject};
use crate::judge::{oracle, report, testdata};
use crate::{Workspace, generate, problems, usage_error};
use anyhow::Result;
use grid_core::lab::{Rival, Workload};
use race::{Entrant, race};
use std::io::{BufWriter, Write};

const TUNED: [&str; 2] = ["-O3", "-march=native"];
const HEADER: [&str; 6] =
    ["workload", "program", "median time", "times ours", "peak memory", "answers"];

/// What to measure.
#[derive(clap::Args)]
pub struct Args {
    /// Only this problem
    #[arg(value_parser = problems::find)]
    problem: Option<&'static dyn Subject>,
    /// Also time this shell command, which reads standard input
    #[arg(long, value_name = "CMD", requires = "problem")]
    against: Option<String>,
    /// Add the workloads beyond the judges' sizes, which take some minutes
    #[arg(long)]
    large: bool,
    /// Only this workload; may be repeated (`gen PROBLEM --list --workloads` names them)
    #[arg(long, value_name = "NAME")]
    workload: Vec<String>,
    /// Time many ordinary shapes at many sizes instead, and report the worst and the mean ratio
    #[arg(long, conflicts_with_all = ["against", "large", "bundles"])]
    sweep: bool,
    /// Add the two submission files, and build the baseline with plain -O2 as a judge would
    #[arg(long)]
    bundles: bool,
    /// How many times to run each program
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The seed of the inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// Prints a table, and returns whether all the programs agreed.
pub fn run(workspace: &Workspace, args: &Args, out: &mut dyn Write) -> Result<bool> {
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
                    if place == 0 { String::new() } else { report::good("agree") },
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
    let flags: &[&str] = if args.bundles { &["-O2"] } else { &TUNED };
    for rival in workload.rivals {
        match *rival {
            Rival::Accepted(file) if has_cpp => {
                let program = compile_rival(workspace, runner, problem, file, flags)?;
                programs.push((format!("{file} {}", flags[0]), program));
            }
            Rival::Example(name) if !args.bundles => {
                programs.push((name.into(), workspace.build_example(problem.name(), name)?))
            }
            _ => {}
        }
    }
    if args.bundles && workload.judge_size {
        for (name, lang) in [("Rust bundle", Lang::Rust), ("C bundle", Lang::C)] {
            programs.push((
                name.into(),
                bundle::compile(
                    &bundle::Draft::of_crate(workspace, runner, problem, false)?.text(lang)?,
                    lang,
                    runner,
                )?,
            ));
        }
    }
    programs.extend(
        args.against.as_deref().map(|command| ("--against".into(), Program::shell(command))),
    );
    Ok(programs.into_iter().map(|(name, program)| Entrant::new(name, program)).collect())
}

/// Builds one of the problem's accepted solutions.
fn compile_rival(
    workspace: &Workspace,
    runner: &Runner,
    problem: &dyn Subject,
    file: &str,
    flags: &[&str],
) -> Result<Program> {
    let source = testdata::solutions_folder(workspace, problem).join("accepted").join(file);
    let flags = ["-std=c++17"].iter().chain(flags).map(|&flag| flag.into()).collect();
    Ok(Source::read(&source, Language::Cpp)?
        .compile(runner, &Options { flags, ..Options::default() })??
        .program)
}
