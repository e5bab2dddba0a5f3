//! Asking a problem's own code for the right answers.
//!
//! A learner may have edited that code. So it runs in a process of its own, under limits, and a
//! panic or an endless loop is reported with its case.

use super::subject::{Case, Question, Subject};
use crate::run::describe;
use crate::run::{Ending, MIB, Program, RunLimits, Runner};
use crate::support::report;
use anyhow::{Result, bail};
use std::io::{self, Write};
use std::time::Duration;

const FLAG: &str = "--ask";

/// For our own solvers, also on cases far beyond the statement.
pub(crate) const LIMITS: RunLimits = RunLimits {
    time: Duration::from_secs(10),
    memory_bytes: 4096 * MIB,
    output_bytes: 256 * MIB,
    stack_bytes: Some(64 * MIB),
};

/// A reply for each case.
pub(crate) fn ask(
    runner: &Runner,
    problem: &dyn Subject,
    question: Question,
    cases: &[Case],
) -> Result<Vec<String>> {
    let texts: Vec<&str> = cases.iter().map(|case| &*case.text).collect();
    let request = serde_json::to_vec(&(problem.name(), question, texts))?;
    let program = Program::new([runner.xtask.as_os_str(), FLAG.as_ref()]);
    let run = runner.patiently(|| runner.run(&program, &request, LIMITS))?;
    let replies: Vec<String> = run.out.lines().flat_map(serde_json::from_str).collect();
    if !matches!(run.usage.ending, Ending::Finished) {
        let case = cases.get(replies.len()).map_or("", |case| &case.text);
        bail!(
            "the code in crates/{} gave no answer, so nothing can be judged on this case\n{}{}",
            problem.name(),
            anstream::adapter::strip_str(
                &(describe::ending(&run, &LIMITS) + &describe::trace(&run))
            ),
            anstream::adapter::strip_str(&report::section("input", case))
        );
    }
    Ok(replies)
}

/// Whether this process was started by [`ask`].
pub(crate) fn is_asked() -> bool {
    std::env::args_os().nth(1).is_some_and(|flag| flag == FLAG)
}

/// Prints each reply as soon as it is known, so that the first missing one is the case at fault.
pub(crate) fn reply(find: fn(&str) -> Result<&'static dyn Subject, String>) -> Result<()> {
    let (name, question, texts): (String, Question, Vec<String>) =
        serde_json::from_str(&io::read_to_string(io::stdin())?)?;
    for reply in find(&name).map_err(anyhow::Error::msg)?.replies(question, &texts) {
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(())
}
