//! Judging a run.

use crate::run::{Ending, Run};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RunTimeError,
    CompileError,
}

/// Each verdict's name and its short form.
const NAMES: [(Verdict, &str, &str); 8] = [
    (Verdict::Accepted, "accepted", "."),
    (Verdict::WrongAnswer, "wrong answer", "WA"),
    (Verdict::PresentationError, "presentation error", "PE"),
    (Verdict::TimeLimit, "time limit", "TL"),
    (Verdict::MemoryLimit, "memory limit", "ML"),
    (Verdict::OutputLimit, "output limit", "OL"),
    (Verdict::RunTimeError, "run-time error", "RE"),
    (Verdict::CompileError, "compile error", "CE"),
];

impl Verdict {
    pub(crate) fn of(run: &Run, expected: &str) -> Self {
        match run.usage.ending {
            Ending::Finished => Self::compare(&run.out, expected),
            Ending::Failed { .. } => Self::RunTimeError,
            Ending::TooSlow | Ending::Stalled if begins(expected, &run.out) => Self::TimeLimit,
            Ending::TooSlow | Ending::Stalled => Self::WrongAnswer,
            Ending::TooLarge => Self::MemoryLimit,
            Ending::TooTalkative(_) => Self::OutputLimit,
        }
    }

    pub(crate) fn compare(actual: &str, expected: &str) -> Self {
        if actual == expected {
            Self::Accepted
        } else if actual.split_whitespace().eq(expected.split_whitespace()) {
            Self::PresentationError
        } else {
            Self::WrongAnswer
        }
    }

    /// The verdict that a folder of solutions is named after.
    pub(crate) fn from_folder(folder: &str) -> Option<Self> {
        NAMES
            .iter()
            .find(|(_, name, _)| name.replace(' ', "-") == folder)
            .map(|&(verdict, ..)| verdict)
    }

    pub(crate) fn short(self) -> &'static str {
        NAMES[self as usize].2
    }

    pub(crate) fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    /// Whether the fault is in what the program printed.
    pub(crate) fn is_mismatch(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::PresentationError)
    }
}

/// Whether `printed` is right as far as it goes. Its last word may be cut short.
fn begins(expected: &str, printed: &str) -> bool {
    let spaced = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let end = if printed.ends_with(char::is_whitespace) { " " } else { "" };
    (spaced(expected) + " ").starts_with((spaced(printed) + end).trim_start())
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(NAMES[*self as usize].1)
    }
}

/// The first case whose output is wrong, and the two texts for it.
pub(crate) struct Mismatch {
    pub(crate) case: usize,
    pub(crate) expected: String,
    pub(crate) actual: String,
}

impl Mismatch {
    /// `shapes` are right answers to the cases, which say how many lines belong to each.
    pub(crate) fn find(shapes: &[String], expected: &str, actual: &str) -> Self {
        // A wrong value matters more than the white space before it, and must not be hidden by it.
        let by_value = Verdict::compare(actual, expected) == Verdict::WrongAnswer;
        // The first difference cannot lie far past the end of the right output.
        let near =
            (2 * expected.len() + 4096..actual.len()).find(|&end| actual.is_char_boundary(end));
        let (mut expected, mut actual) = (expected, &actual[..near.unwrap_or(actual.len())]);
        for (case, shape) in shapes.iter().enumerate().take(shapes.len().saturating_sub(1)) {
            let lines = shape.lines().filter(|line| !line.trim().is_empty()).count();
            let (wanted, got) = (take_lines(&mut expected, lines), take_lines(&mut actual, lines));
            let verdict = Verdict::compare(got, wanted);
            if verdict == Verdict::WrongAnswer || !(by_value || verdict == Verdict::Accepted) {
                return Self { case, expected: wanted.into(), actual: got.into() };
            }
        }
        Self {
            case: shapes.len().saturating_sub(1),
            expected: expected.into(),
            actual: actual.into(),
        }
    }
}

/// Cuts off `count` lines that are not blank, with the blank ones around them.
fn take_lines<'a>(text: &mut &'a str, mut count: usize) -> &'a str {
    let belongs = |line: &&str| {
        line.trim().is_empty() || count.checked_sub(1).map(|left| count = left).is_some()
    };
    let taken;
    (taken, *text) =
        text.split_at(text.split_inclusive('\n').take_while(belongs).map(str::len).sum());
    taken
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("1\n12\n", Verdict::Accepted)]
    #[case("1\n12", Verdict::PresentationError)]
    #[case("1 \r\n\n12\n", Verdict::PresentationError)]
    #[case("1 12\n", Verdict::PresentationError)]
    #[case("112", Verdict::WrongAnswer)]
    #[case("1\n1 2\n", Verdict::WrongAnswer)]
    #[case("11\n2\n", Verdict::WrongAnswer)]
    #[case("1\n12\n3\n", Verdict::WrongAnswer)]
    #[case("", Verdict::WrongAnswer)]
    fn compares_outputs(#[case] actual: &str, #[case] verdict: Verdict) {
        assert_eq!(Verdict::compare(actual, "1\n12\n"), verdict);
    }

    #[rstest]
    #[case("", true)]
    #[case("\n1\n1", true)]
    #[case("1\n1\n", false)]
    #[case("1\n12\n1", false)]
    fn judges_an_unfinished_output(#[case] printed: &str, #[case] is_right: bool) {
        assert_eq!(begins("1\n12\n", printed), is_right);
    }

    #[rstest]
    #[case::wrong_value("#1\na\n\n#2\nX\n\n#3\nc\n\n", 1, "#2\nX\n\n")]
    #[case::value_before_spacing("#1\na\n#2\nb\n#3\nX\n", 2, "#3\nX\n")]
    #[case::only_spacing("#1\na\n#2\nb\n#3\nc\n", 0, "#1\na\n")]
    #[case::cut_short("#1\na\n\n", 1, "")]
    #[case::too_much("#1\na\n\n#2\nb\n\n#3\nc\n\n#4\n", 2, "#3\nc\n\n#4\n")]
    fn finds_the_case(#[case] actual: &str, #[case] case: usize, #[case] shown: &str) {
        let shapes = ["#1\na\n\n", "#2\nb\n\n", "#3\nc\n\n"].map(String::from);
        let mismatch = Mismatch::find(&shapes, &shapes.concat(), actual);
        assert_eq!(
            (mismatch.case, &*mismatch.actual, &mismatch.expected),
            (case, shown, &shapes[case])
        );
    }
}
