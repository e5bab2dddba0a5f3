//! Tables, diffs and progress, as every task shows them.

use crate::judge::run::{Ending, Limits, Run};
use anstyle::{AnsiColor, Style};
use comfy_table::{Table, presets};
use indicatif::{ProgressBar, ProgressFinish};
use similar::{ChangeTag, TextDiff};
use std::fmt::Display;
use std::time::Duration;

const MAX_LINES: usize = 40;
const MAX_LINE_LENGTH: usize = 200;
const MIB: f64 = (1 << 20) as f64;

pub(crate) fn table(header: &[impl ToString], rows: &[Vec<String>]) -> String {
    let mut table = Table::new();
    table
        .load_preset(presets::NOTHING)
        .set_header(header.iter().map(ToString::to_string))
        .add_rows(rows);
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table.trim_fmt()
}

/// Shown on a terminal until it is dropped.
pub(crate) fn spinner(message: String) -> ProgressBar {
    let spinner =
        ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}

pub(crate) fn good(text: impl Display) -> String {
    paint(AnsiColor::Green.on_default().bold(), text)
}

pub(crate) fn bad(text: impl Display) -> String {
    paint(AnsiColor::Red.on_default().bold(), text)
}

fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// `text` indented under a heading, cut short if it is long.
pub(crate) fn section(heading: &str, text: &str) -> String {
    let lines = text
        .trim_end()
        .split('\n')
        .map(|line| shorten(line, |character| format!("{}", character.escape_debug())));
    block(heading, lines.collect())
}

/// The same for a program's output, with white space made visible.
pub(crate) fn output_section(heading: &str, text: &str) -> String {
    block(heading, text.split_inclusive('\n').map(visible).collect())
}

/// Both outputs as one list of lines, with white space made visible.
pub(crate) fn diff(expected: &str, actual: &str) -> String {
    let head = |text: &str| text.split_inclusive('\n').take(2 * MAX_LINES).collect::<String>();
    let (expected, actual) = (head(expected), head(actual));
    let lines = |text| str::split_inclusive(text, '\n').collect::<Vec<_>>();
    let (expected, actual) = (lines(&expected), lines(&actual));
    let line = |change: similar::Change<&str>| match change.tag() {
        ChangeTag::Equal => format!("  {}", visible(change.value())),
        ChangeTag::Delete => good(format!("- {}", visible(change.value()))),
        ChangeTag::Insert => bad(format!("+ {}", visible(change.value()))),
    };
    block(
        "output (- expected, + actual)",
        TextDiff::from_slices(&expected, &actual).iter_all_changes().map(line).collect(),
    )
}

/// How a run that did not finish ended, and what it wrote to standard error.
pub(crate) fn ending(run: &Run, limits: &Limits) -> String {
    let mut text = match &run.usage.ending {
        Ending::Finished => return String::new(),
        Ending::Failed { how, .. } => format!("The program ended with {how}.\n"),
        Ending::TooSlow => format!("The program ran past the limit of {:?}.\n", limits.time),
        Ending::TooLarge => format!(
            "The program held {}, and the limit is {}.\n",
            mib(run.usage.peak_bytes),
            mib(limits.memory_bytes)
        ),
        Ending::TooTalkative => format!(
            "The program wrote more than {}. Does it stop at the end of the input?\n",
            mib(limits.output_bytes)
        ),
    };
    if !run.err.trim().is_empty() {
        text += &section("standard error", &run.err);
    }
    text
}

pub(crate) fn mib(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / MIB)
}

pub(crate) fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

fn block(heading: &str, lines: Vec<String>) -> String {
    let mut text = format!("{}\n", paint(Style::new().bold(), format!("{heading}:")));
    for line in lines.iter().take(MAX_LINES) {
        text += format!("    {line}").trim_end();
        text += "\n";
    }
    match lines.len() {
        0 => text + "    (nothing)\n",
        1..=MAX_LINES => text,
        count => text + &format!("    ... and {} more lines\n", count - MAX_LINES),
    }
}

fn visible(line: &str) -> String {
    let spell = |character: char| {
        if character == '\n' { "↵".into() } else { character.escape_debug().to_string() }
    };
    shorten(&line.replace(' ', "·"), spell)
}

/// Cuts a long line, and has `spell` write its control characters.
fn shorten(line: &str, spell: impl Fn(char) -> String) -> String {
    let safe =
        |character: char| if character.is_control() { spell(character) } else { character.into() };
    let cut = if line.chars().nth(MAX_LINE_LENGTH).is_some() { "..." } else { "" };
    line.chars().take(MAX_LINE_LENGTH).map(safe).chain([cut.into()]).collect()
}
