//! What a run-time, such as Node or Python, uses before the first line of a program.

use crate::run::{MIB, Program, RunLimits, Runner, Usage};
use crate::support::{pattern, scratch, shell};
use std::path::Path;
use std::time::Duration;

/// A program without a run-time starts in less than this.
const NOTICEABLE_BYTES: u64 = 6 * MIB;

/// `nothing` starts the run-time and gives it nothing to do.
pub(super) fn of(runner: &Runner, nothing: &Program) -> Option<Usage> {
    let limits = RunLimits { time: Duration::from_secs(5), ..RunLimits::GENEROUS };
    let usage = runner.run(nothing, b"", limits).ok()?.usage;
    (usage.peak_bytes > NOTICEABLE_BYTES).then_some(usage)
}

/// For a command such as `node mine.js`: what it uses on an empty file of that name.
pub(crate) fn of_command(runner: &Runner, command: &str) -> Option<Usage> {
    let commands = pattern(r"\d?[<>]+&?\s*\S+").replace_all(command, "");
    commands.split([';', '&', '|']).rev().find_map(|command| {
        let mut words = shell::split(command)?;
        let is_script = |word: &String| pattern(r"^[^-].*\.[a-zA-Z]+$").is_match(word);
        let script = words.iter().rposition(is_script).filter(|&index| index > 0)?;
        // Only a run-time is started: no other file of the user's, and no compiler with an output.
        if words[0].starts_with('.') || words.iter().any(|word| word == "-o") {
            return None;
        }
        let (folder, name) = (scratch::folder().ok()?, Path::new(&words[script]).file_name()?);
        std::fs::write(folder.path().join(name), "").ok()?;
        words[script] = name.to_str()?.into();
        let words: Vec<String> = words[..=script].iter().map(|word| shell::quote(word)).collect();
        of(runner, &Program { folder: Some(folder), ..Program::shell(&words.join(" ")) })
    })
}
