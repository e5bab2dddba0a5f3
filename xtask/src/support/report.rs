//! Tables, diffs and progress, as every task shows them.

use crate::run::{Ending, Run, RunLimits, Stream};
use anstyle::{AnsiColor, Style};
use comfy_table::{Table, presets};
use grid_core::cli::escape;
use grid_core::explain::count;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use similar::{ChangeTag, TextDiff};
use std::fmt::Display;
use std::path::Path;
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

/// A bar for `total` steps, shown on a terminal until it is dropped.
pub(crate) fn progress(total: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("[{bar:30}] {msg}").expect("the template is well formed");
    ProgressBar::new(total as u64)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}

/// A file's name, with nothing in it that could control a terminal.
pub(crate) fn path(path: &Path) -> String {
    escape(&path.to_string_lossy())
}

/// The same for text of several lines.
pub fn safe_lines(text: &str) -> String {
    text.lines().map(escape).collect::<Vec<_>>().join("\n")
}

pub(crate) fn note(text: impl Display) {
    anstream::eprintln!("note: {text}");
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
    block(heading, text.trim_end().split('\n').map(shorten))
}

/// Whether an input is too large to read through.
pub(crate) fn is_large(input: &str) -> bool {
    input.len() > 600 || input.lines().count() > 25
}

/// An input under its heading. Of a large one, only a corner is shown.
pub(crate) fn input_section(heading: &str, input: &str) -> String {
    if !is_large(input) {
        return section(heading, input);
    }
    let cut = |line: &str| {
        line.chars().take(60).collect::<String>() + if line.len() > 60 { "...\n" } else { "\n" }
    };
    let corner: String = input.lines().take(6).map(cut).collect();
    section(heading, &format!("{corner}(shortened: it has {} lines)", input.lines().count()))
}

/// A program's output under its heading, with white space made visible.
pub(crate) fn output_section(heading: &str, text: &str) -> String {
    block(heading, text.split_inclusive('\n').map(visible))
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
        TextDiff::from_slices(&expected, &actual).iter_all_changes().map(line),
    )
}

/// How a run that did not finish ended.
pub(crate) fn ending(run: &Run, limits: &RunLimits) -> String {
    match &run.usage.ending {
        Ending::Finished => String::new(),
        Ending::Failed { how, .. } => format!("The program ended with {how}.\n"),
        Ending::TooSlow => format!("The program ran past the limit of {:?}.\n", limits.time),
        Ending::Stalled => format!(
            "The program was stopped by the wall clock, after {:.1?}. It was waiting, and used only {} of processor time.\n",
            run.usage.wall_time,
            milliseconds(run.usage.processor_time)
        ),
        Ending::TooLarge if run.usage.peak_bytes <= limits.memory_bytes => {
            format!("The program asked for more than the limit of {}.\n", mib(limits.memory_bytes))
        }
        Ending::TooLarge => format!(
            "The program held {}, and the limit is {}.\n",
            mib(run.usage.peak_bytes),
            mib(limits.memory_bytes)
        ),
        Ending::TooTalkative(Stream::Error) => format!(
            "The program wrote more than {} to standard error, which counts as output too. Trace less, or give --output-limit.\n",
            mib(limits.output_bytes)
        ),
        Ending::TooTalkative(Stream::Output) => format!(
            "The program wrote more than {}. Does it stop at the end of the input?\n",
            mib(limits.output_bytes)
        ),
    }
}

/// What a run wrote to standard error, if anything. Of a long trace, both ends are shown.
pub(crate) fn trace(run: &Run) -> String {
    const END: usize = MAX_LINES / 2;
    let lines = run.err.trim_end().lines();
    let left_out = match lines.clone().count() {
        0 => return String::new(),
        count => count.saturating_sub(2 * END),
    };
    let mut shown = Vec::from_iter(lines.clone().take(END).map(shorten));
    if matches!(run.usage.ending, Ending::TooTalkative(_)) {
        shown.extend(lines.clone().nth(END).map(|_| "...".into()));
    } else {
        shown.extend((left_out > 0).then(|| format!("... {} left out", count(left_out, "line"))));
        shown.extend(lines.skip(END + left_out).map(shorten));
    }
    let text = String::from_iter(
        shown.iter().map(|line| format!("    {line}").trim_end().to_owned() + "\n"),
    );
    format!("{}\n{text}", paint(Style::new().bold(), "standard error:"))
}

pub(crate) fn mib(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / MIB)
}

pub(crate) fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

fn block(heading: &str, mut lines: impl Iterator<Item = String>) -> String {
    /// Counting every line of a flood of output would take longer than the test.
    const MAX_COUNTED: usize = 2000;
    let mut text = String::new();
    for line in lines.by_ref().take(MAX_LINES) {
        text += format!("    {line}").trim_end();
        text += "\n";
    }
    text += &match lines.take(MAX_COUNTED + 1).count() {
        0 if text.is_empty() => "    (nothing)\n".into(),
        0 => String::new(),
        count @ 1..=MAX_COUNTED => format!("    ... and {count} more lines\n"),
        _ => format!("    ... and over {MAX_COUNTED} more lines\n"),
    };
    format!("{}\n{text}", paint(Style::new().bold(), format!("{heading}:")))
}

fn visible(line: &str) -> String {
    let end = if line.ends_with('\n') { "↵" } else { "" };
    shorten(line.strip_suffix('\n').unwrap_or(line)).replace(' ', "·") + end
}

/// Cuts a long line, and spells out its control characters.
pub(crate) fn shorten(line: &str) -> String {
    let cut = if line.chars().nth(MAX_LINE_LENGTH).is_some() { "..." } else { "" };
    escape(&line.chars().take(MAX_LINE_LENGTH).collect::<String>().replace('\r', "\\r")) + cut
}
