//! Comparing a pasted sample output with our answers.

use super::Line;
use crate::cli::message::escape;
use std::collections::VecDeque;

/// A comparison in progress. White space does not count, because pages change it.
pub(crate) struct Comparison {
    /// Our lines that the pasted output has not reached yet. `None` if there were too many to keep.
    ours: Option<VecDeque<String>>,
    first_difference: Option<String>,
    has_ended: bool,
    pasted_lines: usize,
}

impl Comparison {
    pub(crate) fn new(answers: Option<&str>) -> Self {
        let lines =
            |text: &str| text.lines().map(squeeze).filter(|line| !line.is_empty()).collect();
        Self { ours: answers.map(lines), first_difference: None, has_ended: false, pasted_lines: 0 }
    }

    /// Takes the next line of the pasted output, which has the number `line`.
    pub(crate) fn add(&mut self, text: &str, kind: Line, line: u64) {
        let (text, Some(ours)) = (squeeze(text), &mut self.ours) else { return };
        if ours.front() == Some(&text) {
            ours.pop_front();
        } else if kind == Line::Decoration || text.is_empty() || self.has_ended {
            return;
        } else if let Some(answer) = ours.pop_front() {
            self.first_difference.get_or_insert_with(|| {
                format!("line {line} has `{}`, and we print `{answer}`", shown(&text))
            });
        } else if kind == Line::Title && self.first_difference.is_none() && is_short_heading(&text)
        {
            self.has_ended = true;
        } else {
            self.first_difference.get_or_insert_with(|| {
                format!("line {line} has `{}`, and we print no more", shown(&text))
            });
        }
        self.pasted_lines += 1;
    }

    /// The result, as the end of a sentence about the pasted output.
    pub(crate) fn finish(self) -> String {
        let Some(ours) = self.ours else {
            return "was skipped, because our answers are too long to compare".into();
        };
        let missing = ours.front().map(|answer| format!("it ends where we print `{answer}`"));
        match self.first_difference.or(missing) {
            _ if self.pasted_lines == 0 => "is empty".into(),
            Some(difference) => format!("differs from our answers: {difference}"),
            None => "agrees with our answers".into(),
        }
    }
}

/// A heading such as "Hint" or "Source" starts the rest of the page. An answer looks different.
fn is_short_heading(line: &str) -> bool {
    let is_capitals = line.chars().all(|c| c.is_ascii_uppercase());
    line.len() < 20 && !is_capitals && !line.contains(|c: char| c.is_ascii_digit())
}

fn squeeze(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn shown(line: &str) -> String {
    escape(&line.chars().take(80).collect::<String>())
}
