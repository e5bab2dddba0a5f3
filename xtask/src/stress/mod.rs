//! `stress`: looks for an input that a solution fails, and shrinks it.

mod hunt;
mod shrink;
mod trial;

use crate::judge::report;
use crate::judge::run::Runner;
use crate::judge::solution::{self, Form, SolutionArgs, quote};
use crate::judge::subject::Subject;
use crate::judge::verdict::Mismatch;
use crate::{Workspace, problems};
use anyhow::{Context, Result, ensure};
use grid_core::explain::count;
use grid_core::lab::Rng;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;
use trial::{Failure, Trial};

/// What to stress. Without a solution, our solver is tested against the reference.
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The problem
    #[arg(value_parser = problems::find)]
    problem: &'static dyn Subject,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How long to look
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = solution::seconds)]
    seconds: Duration,
    /// Where to save a failing input [default: target/stress/PROBLEM.in]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    yours: SolutionArgs,
}

/// Prints a report, and returns whether no failure was found.
pub fn run(workspace: &Workspace, args: &Args, out: &mut dyn Write) -> Result<bool> {
    let (problem, facts) = (args.problem, args.problem.facts());
    ensure!(
        !facts.families.is_empty() && facts.has_reference,
        "{0} needs a generator and a reference solver first: fill in FAMILIES and REFERENCE in crates/{0}/src/lab.rs",
        problem.name()
    );
    if let (Some(output), Some(solution)) = (&args.output, &args.yours.solution) {
        if output.exists() && fs::canonicalize(output).ok() == fs::canonicalize(solution).ok() {
            return Err(crate::usage_error("--output would overwrite the solution"));
        }
    }
    let program = if args.yours.is_given() {
        args.yours.build(out)?
    } else {
        Some(workspace.build_solver(problem.name())?)
    };
    let Some(program) = &program else { return Ok(false) };
    let runner = &Runner::new(workspace)?;
    let trial = Trial {
        problem,
        runner,
        program,
        limits: args.yours.limits(problem),
        trusts_solver: args.yours.is_given(),
    };

    let mut rng = Rng::new(args.seed);
    match hunt::hunt(&trial, Form::chosen(args.yours.forms), args.seconds, &mut rng)? {
        Ok(passed) => {
            writeln!(
                out,
                "{}: {} passed, with seed {}",
                report::good("no failure found"),
                count(passed, "case"),
                args.seed
            )?;
            Ok(true)
        }
        Err(failure) => {
            let failure = shrink::shrink(&trial, failure, &mut rng)?;
            describe(&trial, &failure, out)?;
            save(workspace, args, &trial.input(&failure.cases, failure.form), out)?;
            Ok(false)
        }
    }
}

fn describe(trial: &Trial, failure: &Failure, out: &mut dyn Write) -> Result<()> {
    let Failure { verdict, cases, form, run } = failure;
    let (problem, expected) = (trial.problem, trial.expected(cases));
    // Before anyone is blamed, the fast solver's word is checked against the plain one's.
    ensure!(
        problem.reference_answers(cases).as_ref() == Some(&expected),
        "our solver and its reference disagree on:\n{}",
        problem.input(cases)
    );

    let is_repeated = cases.len() > 2 && cases.iter().all(|case| *case == cases[0]);
    writeln!(out, "{} on {}{}", report::bad(verdict), count(cases.len(), "case"), form.suffix())?;
    write!(out, "{}", report::ending(run, &trial.limits))?;
    let shown = if is_repeated { 1 } else { cases.len() };
    if is_repeated {
        writeln!(
            out,
            "This case should take no time at all. The input holds it {} times.",
            cases.len()
        )?;
    } else if cases.len() > 1 && verdict.is_mismatch() {
        writeln!(
            out,
            "It takes more than one case, so look at what carries over from one to the next."
        )?;
    }
    write!(out, "{}", report::section("input", &problem.input(&cases[..shown])))?;
    write!(out, "{}", report::output_section("expected output", &expected[..shown].concat()))?;
    write!(out, "{}", report::output_section("actual output", &run.out))?;
    let case = Mismatch::find(&expected, &expected.concat(), &run.out).case.min(shown - 1);
    writeln!(
        out,
        "{}",
        report::section("the right answer, explained", &problem.explain(&cases[case], case + 1))
    )?;
    Ok(())
}

fn save(workspace: &Workspace, args: &Args, input: &[u8], out: &mut dyn Write) -> Result<()> {
    let name = args.problem.name();
    let path = args
        .output
        .clone()
        .unwrap_or_else(|| workspace.root.join("target").join("stress").join(format!("{name}.in")));
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, input));
    written.with_context(|| format!("cannot write {}", path.display()))?;

    let shown = path.strip_prefix(std::env::current_dir()?).unwrap_or(&path).display().to_string();
    let (yours, forms) =
        (args.yours.to_command_line(), if args.yours.forms { " --forms" } else { "" });
    writeln!(out, "saved:  {shown}")?;
    writeln!(out, "replay: cargo xtask verify {name}{yours} --input {}", quote(&shown))?;
    writeln!(out, "repeat: cargo xtask stress {name}{yours}{forms} --seed {}", args.seed)?;
    Ok(())
}
