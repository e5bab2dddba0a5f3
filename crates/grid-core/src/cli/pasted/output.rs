//! Comparing a pasted sample output with our answers.

use crate::cli::message::escape;
use crate::{Output, Problem};

/// A sample is small, so only this many bytes of answers are kept to compare with its output.
const MAX_ANSWERS: usize = 1 << 15;

/// The cases since the last pasted output, and the output that follows them.
#[derive(Default)]
pub(super) struct Sample {
    cases: u64,
    answers: Output,
    /// The output's lines so far, each with its number.
    pasted: Vec<(u64, String)>,
    pub(super) has_had_output: bool,
}

impl Sample {
    #[inline]
    pub(super) fn add_answer<P: Problem>(&mut self, answer: Option<&P::Answer>) {
        if self.has_had_output {
            *self = Self::default();
        }
        self.cases += 1;
        if let Some(answer) = answer.filter(|_| self.answers.as_bytes().len() < MAX_ANSWERS) {
            P::write(answer, self.cases, &mut self.answers);
        }
    }

    fn our_lines(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(self.answers.as_bytes());
        text.lines().map(squeeze).filter(|line| !line.is_empty()).collect()
    }

    /// Whether `line` is like a line of an answer, with other numbers perhaps.
    pub(super) fn is_answer<P: Problem>(&self, line: &str) -> bool {
        let (ours, form_of_line) = (String::from_utf8_lossy(self.answers.as_bytes()), form(line));
        // The first few lines show every form. Looking at all would be slow in a file of many titles.
        let mut known = P::ANSWER_LINES.iter().copied().chain(ours.lines().take(20));
        self.cases > 0 && known.any(|known| form(known) == form_of_line)
    }

    pub(super) fn is_first_answer(&self, text: &str) -> bool {
        let first = self.answers.as_bytes().split(|&byte| byte == b'\n').next();
        !self.has_had_output && !text.is_empty() && first == Some(text.as_bytes())
    }

    pub(super) fn add_pasted(&mut self, number: u64, line: &str) {
        self.has_had_output = true;
        self.pasted.extend((self.pasted.len() < MAX_ANSWERS).then(|| (number, squeeze(line))));
    }

    pub(super) fn is_in_output(&self) -> bool {
        !self.pasted.is_empty()
    }

    pub(super) fn lacks_lines(&self) -> bool {
        self.is_in_output() && self.pasted.len() < self.our_lines().len()
    }

    /// Ends the output, if one has begun, and says how it compares.
    pub(super) fn finish(&mut self) -> Option<String> {
        let start = self.pasted.first()?.0;
        let (pasted, ours) = (std::mem::take(&mut self.pasted), self.our_lines());
        let same =
            pasted.iter().zip(&ours).take_while(|((_, theirs), ours)| theirs == *ours).count();
        let answer = ours.get(same).map_or("no more".into(), |line| format!("`{line}`"));
        let result = match pasted.get(same) {
            _ if self.answers.as_bytes().len() >= MAX_ANSWERS => "is too long to compare".into(),
            None if same == ours.len() => "agrees with our answers".into(),
            None => format!("differs from our answers: it ends where we print {answer}"),
            Some((line, text)) => {
                let shown = escape(&text.chars().take(80).collect::<String>());
                format!(
                    "differs from our answers: line {line} has `{shown}`, and we print {answer}"
                )
            }
        };
        Some(format!("line {start}: the pasted output {result}"))
    }
}

/// White space does not count, because pages change it.
fn squeeze(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `Scenario #12` and `scenario #3` have the same form.
fn form(line: &str) -> String {
    let word = |word: &str| match word.parse::<f64>() {
        Ok(_) if word.ends_with(char::is_numeric) => "0".into(),
        _ => word.to_lowercase().replace(|c: char| c.is_ascii_digit() || c == '.', ""),
    };
    line.split_whitespace().map(word).collect::<Vec<String>>().join(" ")
}
