//! `verify`: runs programs on the test data.

#[cfg(feature = "full")]
mod class;
mod failure;
mod marks;
mod matrix;
mod ours;
mod tests_to_run;
mod yours;

use crate::judge::options::SolutionArgs;
use crate::judge::subject::Subject;
use crate::support::files;
use crate::support::overwrite::Overwrite;
use crate::{Workspace, problems};
use anyhow::Result;
use std::io::Write;
use std::path::PathBuf;

/// What to verify. By default, every solver on all its tests.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Args {
    /// Only this problem
    #[arg(value_parser = problems::find)]
    problem: Option<&'static dyn Subject>,
    /// Check that each solution under testdata/ gets the verdict that it is filed under
    #[arg(long, conflicts_with_all = ["yours", "input"])]
    matrix: bool,
    /// Use this input in place of the test data, such as one that `stress` saved
    #[arg(long, value_name = "FILE", requires = "problem")]
    input: Option<PathBuf>,
    /// In a class, each folder is a section, and the students lie one level further down
    #[arg(long, requires = "solution", conflicts_with = "command")]
    sections: bool,
    /// Also write the table of verdicts, with a row for each file, for a spreadsheet
    #[arg(long, value_name = "FILE", requires = "solution", conflicts_with = "command")]
    csv: Option<PathBuf>,
    /// Also write each file's own report into this folder, to hand back
    #[arg(long, value_name = "FOLDER", requires = "solution", conflicts_with = "command")]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    yours: SolutionArgs,
}

impl Args {
    /// Whether the result is a table with a row for each file.
    pub(crate) fn is_class(&self) -> bool {
        let is_many = |path: &PathBuf| path.is_dir() || (path.is_file() && files::is_zip(path));
        self.sections
            || self.csv.is_some()
            || self.feedback.is_some()
            || self.yours.solution.as_ref().is_some_and(is_many)
    }
}

/// Prints a report, and returns whether everything passed.
pub fn run(workspace: &Workspace, args: &Args, out: &mut dyn Write) -> Result<bool> {
    #[cfg(feature = "full")]
    if let (Some(problem), Some(path), true) = (args.problem, &args.yours.solution, args.is_class())
    {
        return class::run(workspace, problem, path, args, out);
    }
    match args.problem {
        _ if args.matrix => matrix::run(workspace, &problems::chosen(args.problem), out),
        Some(problem) if args.yours.is_given() || args.input.is_some() => {
            yours::run(workspace, problem, args, out)
        }
        _ => ours::run(workspace, &problems::chosen(args.problem), out),
    }
}
