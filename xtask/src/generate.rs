//! `gen`: writes valid judge input.

use crate::judge::subject::Subject;
use crate::support::report;
use crate::{problems, usage_error};
use anyhow::{Result, ensure};
use grid_core::lab::Rng;
use std::io::{self, BufWriter, ErrorKind, Write};

/// What to generate.
#[derive(clap::Args)]
pub struct Args {
    /// The problem
    #[arg(value_parser = problems::find)]
    problem: &'static dyn Subject,
    /// The kind of case, or the name of a benchmark workload [default: random]
    family: Option<String>,
    /// The same seed gives the same input, on every platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many cases [default: 10, or as many as the workload has]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    /// The longest side, or the most stones [default: the judge's limit]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Describe the problem's families instead
    #[arg(long)]
    list: bool,
    /// With --list: name the benchmark's workloads too
    #[arg(long, requires = "list")]
    workloads: bool,
}

/// Writes to standard output.
pub fn run(args: &Args) -> Result<()> {
    match write(args, &mut BufWriter::new(io::stdout().lock())) {
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            Ok(())
        }
        result => result,
    }
}

fn write(args: &Args, out: &mut dyn Write) -> Result<()> {
    let (problem, facts) = (args.problem, args.problem.facts());
    ensure!(
        !facts.families.is_empty(),
        "{0} has no generator yet: fill in FAMILIES in crates/{0}/src/lab.rs",
        problem.name()
    );
    if args.list {
        writeln!(out, "{}", listing(problem, args.workloads))?;
        return Ok(out.flush()?);
    }
    if args.cases.is_some_and(|cases| cases > facts.max_cases) {
        return Err(usage_error(format!("--cases must be at most {}", facts.max_cases)));
    }
    let name = args.family.as_deref().unwrap_or(facts.families[0].name);
    if let Some(workload) = facts.workloads.iter().find(|workload| workload.name == name) {
        if args.size.is_some() {
            return Err(usage_error("a workload has a fixed size, so --size does not apply"));
        }
        return write_cases(
            problem,
            args.seed,
            args.cases.unwrap_or(workload.cases),
            workload.generate,
            out,
        );
    }
    let family = facts.families.iter().find(|family| family.name == name);
    let family = family.ok_or_else(|| {
        usage_error(format!(
            "{} has no family `{name}`\n\n{}",
            problem.name(),
            listing(problem, false)
        ))
    })?;
    let largest = facts.sizes.last().copied().unwrap_or(2);
    let size = args.size.unwrap_or(largest);
    if !(2..=largest).contains(&size) {
        return Err(usage_error(format!("--size must be from 2 to {largest}")));
    }
    write_cases(
        problem,
        args.seed,
        args.cases.unwrap_or(facts.max_cases.min(10)),
        |rng, _| (family.generate)(rng, size),
        out,
    )
}

/// Writes a whole input. `case` gets the index of the case to make.
pub(crate) fn write_cases(
    problem: &dyn Subject,
    seed: u64,
    count: usize,
    case: impl Fn(&mut Rng, usize) -> String,
    out: &mut dyn Write,
) -> Result<()> {
    let (facts, mut rng) = (problem.facts(), Rng::new(seed));
    write!(out, "{}", facts.opening(count))?;
    for index in 0..count {
        write!(out, "{}{}", case(&mut rng, index), facts.case_ending)?;
    }
    write!(out, "{}", facts.terminator)?;
    Ok(out.flush()?)
}

fn listing(problem: &dyn Subject, with_workloads: bool) -> String {
    let facts = problem.facts();
    let families =
        facts.families.iter().map(|family| vec![family.name.into(), family.about.into()]);
    let workloads = facts.workloads.iter().filter(|_| with_workloads).map(|workload| {
        let size = if workload.judge_size { "" } else { ", beyond the judge's limits" };
        vec![workload.name.into(), format!("a benchmark input{size}")]
    });
    report::table(&["family", "cases"], &families.chain(workloads).collect::<Vec<_>>())
}
