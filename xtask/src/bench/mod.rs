//! `bench`: times the solvers beside other programs, on the same input in the same run.

#[cfg(feature = "full")]
mod programs;
#[cfg(feature = "full")]
mod race;
#[cfg(feature = "full")]
mod sweep;
#[cfg(feature = "full")]
mod workloads;

#[cfg(feature = "full")]
pub(crate) use workloads::run;

use crate::judge::subject::Subject;
use crate::problems;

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
    #[arg(long, conflicts_with_all = ["against", "large"])]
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
