//! `stress`: looks for an input that a solution fails, and shrinks it.

mod hunt;
mod place;
mod shrink;
mod trial;

use crate::judge::form::Form;
use crate::judge::judging::{Judge, Outcome};
use crate::judge::options::{self, SolutionArgs};
use crate::judge::subject::{Question, Subject};
use crate::judge::{hints, oracle, testdata};
use crate::run::Runner;
use crate::run::describe;
use crate::support::overwrite::Overwrite;
use crate::support::report;
use crate::support::shell::{self, quote};
use crate::{Workspace, problems};
use anyhow::{Result, ensure};
use grid_core::explain::count;
use grid_core::lab::Rng;
use hunt::Findings;
use place::Place;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;
use trial::Trial;

/// What to stress. Without a solution, our solvers are tested against the reference.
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
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = options::seconds)]
    seconds: Duration,
    /// How long to shrink a failing input
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = options::seconds)]
    shrink_seconds: Duration,
    /// Where to save a failing input [default: target/stress/PROBLEM.in]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    yours: SolutionArgs,
}

/// Prints a report, and returns whether no failure was found.
pub fn run(workspace: &Workspace, args: &Args, out: &mut dyn Write) -> Result<bool> {
    let (problem, facts) = (args.problem, args.problem.facts());
    ensure!(
        !facts.families.is_empty(),
        "{0} needs a generator first: fill in FAMILIES in crates/{0}/src/lab.rs",
        problem.name()
    );
    ensure!(
        facts.has_reference || args.yours.is_given(),
        "to test {0}'s own solver, fill in REFERENCE in crates/{0}/src/lab.rs; or give --solution",
        problem.name()
    );
    let place = Place::new(workspace, args)?;
    let submissions =
        if args.yours.is_given() { Vec::new() } else { workspace.submissions(problem.name()) };
    let submissions: Vec<SolutionArgs> = submissions
        .iter()
        .map(|path| SolutionArgs::of_file(relative(path), args.yours.strict))
        .collect();
    let solutions: Vec<&SolutionArgs> = [&args.yours].into_iter().chain(&submissions).collect();
    let (runner, mut passed) = (&Runner::new(workspace)?, Findings::default());
    let stored =
        if args.yours.strict { testdata::fair_tests(workspace, problem)? } else { Vec::new() };
    let strict = stored.iter().filter(|test| test.strict.is_some());
    let strict: Vec<_> = strict.map(|test| test.cases.clone()).collect();

    for &yours in &solutions {
        let Some(solution) = &yours.build(workspace, problem, runner, out)? else {
            return Ok(false);
        };
        // The fast solver gives its answers far sooner, but it cannot be its own judge.
        let truth = if yours.is_given() { Question::Answer } else { Question::Reference };
        let judge = Judge { truth, ..Judge::new(problem, runner, solution) };
        let trial = Trial { judge, is_strict: yours.strict || !yours.is_given() };
        let (rng, time) = (&mut Rng::new(args.seed), args.seconds / solutions.len() as u32);
        let mut findings = hunt::hunt(&trial, &strict, Form::chosen(yours.forms), time, rng)?;
        if let Some(failure) = findings.failure.take() {
            let failure = shrink::shrink(&trial, failure, args.shrink_seconds, rng)?;
            if let (Some(path), false) = (&yours.solution, args.yours.is_given()) {
                report::note(format!("the program that fails is {}", report::path(path)));
            }
            report_on(&judge, &failure, findings.passed, out)?;
            place.save(&failure.test.input)?;
            print_replay(args, yours, &place.path, out)?;
            return Ok(false);
        }
        ensure!(
            findings.passed > 0,
            "the program finished no input in the time given, so nothing is known; give more --seconds"
        );
        passed = if passed.passed == 0 {
            findings
        } else {
            let largest_size = passed.largest_size.min(findings.largest_size);
            Findings { passed: passed.passed + findings.passed, largest_size, ..passed }
        };
    }
    report_no_failure(args, &passed, out)?;
    Ok(true)
}

/// `path` from the current folder, if it is inside that.
fn relative(path: &Path) -> PathBuf {
    path.strip_prefix(std::env::current_dir().unwrap_or_default()).unwrap_or(path).into()
}

fn report_no_failure(args: &Args, findings: &Findings, out: &mut dyn Write) -> Result<()> {
    let (found, passed) = (report::good("no failure found"), count(findings.passed, "case"));
    writeln!(out, "{found}: {passed} passed, with seed {}", args.seed)?;
    if let Some(idea) = findings.strict_idea {
        writeln!(
            out,
            "warning: slow on cases that are legal but harder than the home judges' tests, which count with --strict. They show this: {idea}."
        )?;
    }
    if findings.has_open_suspicion {
        writeln!(
            out,
            "warning: the last batch of cases passed a limit, and there was no time left to find out why. Give more --seconds."
        )?;
    } else if args.problem.facts().sizes.last() > Some(&findings.largest_size) {
        report::note(format!(
            "the cases went only up to size {}; give more --seconds for larger ones",
            findings.largest_size
        ));
    } else {
        report::note(format!("the cases went up to the largest size, {}", findings.largest_size));
    }
    Ok(())
}

fn report_on(judge: &Judge, failure: &Outcome, passed: usize, out: &mut dyn Write) -> Result<()> {
    let (problem, Outcome { verdict, test, run, .. }) = (judge.problem, failure);
    let cases = &test.cases;
    // Before anyone is blamed, the fast solver's answer is checked against the reference.
    let answers = &oracle::ask(judge.runner, problem, Question::Reference, cases)?;
    let agrees = problem.accepts(cases, answers, &test.expected);
    ensure!(agrees, "our solver and its reference disagree on:\n{}", problem.input(cases));

    let is_repeated = cases.len() > 2 && cases.iter().all(|case| *case == cases[0]);
    writeln!(
        out,
        "{} on {}{}",
        report::bad(verdict),
        count(cases.len(), "case"),
        test.form.suffix()
    )?;
    write!(out, "{}", describe::ending(run, &judge.limits))?;
    if judge.is_only_slow(failure)? {
        let passed = count(passed, "case");
        writeln!(
            out,
            "It is right but too slow: it passed {passed}, and this too with more time."
        )?;
    }
    let shown = if is_repeated { 1 } else { cases.len() };
    if is_repeated {
        writeln!(
            out,
            "This case should take no time at all. The input holds it {} times.",
            cases.len()
        )?;
    } else if judge.has_stopped_after_one_case(failure)? {
        writeln!(out, "{}", hints::STOPPED)?;
    } else if cases.len() > 1 && verdict.is_mismatch() {
        writeln!(
            out,
            "It takes more than one case, so look at what carries over from one to the next."
        )?;
    }
    write!(out, "{}", report::section("input", &problem.input(&cases[..shown])))?;
    write!(out, "{}", report::output_section("expected output", &answers[..shown].concat()))?;
    write!(out, "{}", report::output_section("actual output", &run.out))?;
    write!(out, "{}", describe::trace(run))?;
    let (mismatch, objection) = judge.locate(failure)?;
    let why = judge.explanation(failure, mismatch.case.min(shown.saturating_sub(1)));
    writeln!(out, "{objection}{why}{}", hints::after_failure(judge, failure))?;
    Ok(())
}

fn print_replay(args: &Args, yours: &SolutionArgs, path: &Path, out: &mut dyn Write) -> Result<()> {
    let name = args.problem.name();
    let shown = report::path(&shell::as_argument(&relative(path)));
    let (yours, forms) = (yours.to_command_line(), if yours.forms { " --forms" } else { "" });
    writeln!(out, "saved:  {shown}")?;
    writeln!(out, "replay: cargo xtask verify {name}{yours} --input {}", quote(&shown))?;
    writeln!(out, "repeat: cargo xtask stress {name}{yours}{forms} --seed {}", args.seed)?;
    Ok(())
}
