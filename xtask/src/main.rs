//! `cargo xtask`: picks a task and runs it.

#![forbid(unsafe_code)]

use clap::Parser;
use std::io::ErrorKind;
use std::process::ExitCode;
use xtask::{
    Workspace, bench, bundle, export, generate, new, stress, supervisor, validate, verify,
};

/// Checks, stress tests, benchmarks and bundles the solvers
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    version,
    after_help = "Exit status: 0 fine, 1 a failed check or an error, 2 bad usage."
)]
enum Task {
    /// Run the solvers, or your own solution, on the test data
    Verify(verify::Args),
    /// Look for a case that a solution fails, and shrink it
    Stress(stress::Args),
    /// Write valid judge input
    Gen(generate::Args),
    /// Check that input files hold only what a judge may send
    Validate(validate::Args),
    /// Write the tests for a course judge
    Export(export::Args),
    /// Turn a problem's crate into one file for a judge
    Bundle(bundle::Args),
    /// Time the solvers beside the C++ baselines
    Bench(bench::Args),
    /// Add a crate for another problem
    New(new::Args),
}

fn main() -> ExitCode {
    let result = match supervisor::job_from_arguments() {
        Some(job) => supervisor::supervise(&job).map(|()| true),
        None => run(Task::parse()),
    };
    xtask::stop_if_interrupted();
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            if let Some(usage) = error.downcast_ref::<clap::Error>() {
                usage.exit();
            }
            // The check did not finish, so it did not pass; but `| head` deserves no complaint.
            if error.downcast_ref().map(std::io::Error::kind) != Some(ErrorKind::BrokenPipe) {
                anstream::eprintln!("error: {}", xtask::safe_lines(&format!("{error:#}")));
            }
            ExitCode::FAILURE
        }
    }
}

/// Returns whether the task's checks passed.
fn run(task: Task) -> anyhow::Result<bool> {
    xtask::clean_up_on_interrupt()?;
    let workspace = Workspace::new(std::env::current_exe()?);
    let out = &mut anstream::stdout();
    match task {
        Task::Verify(args) => verify::run(&workspace, &args, out),
        Task::Stress(args) => stress::run(&workspace, &args, out),
        Task::Gen(args) => generate::run(&args).map(|()| true),
        Task::Validate(args) => validate::run(&args, out),
        Task::Export(args) => export::run(&workspace, &args).map(|()| true),
        Task::Bundle(args) => bundle::run(&workspace, &args).map(|()| true),
        Task::Bench(args) => bench::run(&workspace, &args, out),
        Task::New(args) => new::run(&workspace, &args, out).map(|()| true),
    }
}
