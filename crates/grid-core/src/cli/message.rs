//! The wording and layout of messages about the input.

use crate::scan::{Excerpt, Fault, Position};
use crate::{InputError, Symbol};
use unicode_width::UnicodeWidthStr;

/// The most characters shown on each side of a position.
const SHOWN: usize = 40;
const LOST_HEADER: &str = "a case starts with a line of numbers, which seems to be missing";
const NOT_TEXT: &str = "save the input as text, in UTF-8 or in UTF-16 with a byte order mark";

/// An error, ready to be laid out.
pub(crate) struct Complaint {
    position: Position,
    excerpt: Option<Excerpt>,
    expected: String,
    found: String,
    pub(crate) hint: Option<String>,
}

impl Complaint {
    fn new(
        position: Position,
        excerpt: Option<Excerpt>,
        expected: &str,
        found: &str,
        hint: &str,
    ) -> Box<Self> {
        Box::new(Self {
            position,
            excerpt,
            expected: expected.into(),
            found: found.into(),
            hint: Some(hint.into()),
        })
    }

    pub(crate) fn render(&self, file: &str, case_number: u64) -> String {
        let Position { line, column, .. } = self.position;
        let (expected, found) = (&self.expected, &self.found);
        let mut text = format!(
            "{file}: line {line}, column {column}, case {case_number}: expected {expected}, found {found}"
        );
        if let Some(excerpt) = &self.excerpt {
            let hidden = excerpt.before.chars().count().saturating_sub(SHOWN);
            let before = escape(&excerpt.before.chars().skip(hidden).collect::<String>());
            let before = format!("{}{before}", cut_mark(hidden > 0));
            let shown = format!("{line} | {before}{}", start_of(&excerpt.after));
            let (gutter, indent) = (line.to_string().len(), before.width());
            text += &format!("\n  {}\n  {:gutter$} | {:indent$}^", shown.trim_end(), "", "");
        }
        if let Some(hint) = &self.hint {
            text += &format!("\n  hint: {hint}");
        }
        text
    }
}

/// Puts a scanner's error into words. `cells` are the problem's grid characters.
pub(crate) fn describe(
    error: &InputError,
    excerpt: Option<Excerpt>,
    cells: &[Symbol],
    cases_read: u64,
) -> Box<Complaint> {
    let rest = excerpt.as_ref().map_or("", |excerpt| &excerpt.after);
    let word = rest.split(char::is_whitespace).next().unwrap_or("");
    let begins_line = excerpt.as_ref().is_some_and(|excerpt| excerpt.before.trim().is_empty());
    let mut found = match &excerpt {
        Some(excerpt) if excerpt.at_end => "the end of the input".into(),
        Some(_) if word.is_empty() => "the end of the line".into(),
        Some(_) => format!("`{}`", start_of(word)),
        None => "something else".to_owned(),
    };
    let mut hint = None;

    match error.0.fault {
        Fault::BadNumber(_) if word.is_empty() && !begins_line => {
            hint = Some(
                "numbers that belong together share a line; if these do not, check the count above"
                    .into(),
            );
        }
        Fault::BadNumber(_)
            if !word.is_empty()
                && begins_line
                && rest.chars().all(|c| is_cell_or_space(c, cells)) =>
        {
            hint = Some(match cases_read {
                0 => LOST_HEADER.into(),
                _ => format!(
                    "this looks like one more row of case {cases_read}, whose N may be too small"
                ),
            });
        }
        Fault::StrayComma { .. } => {
            hint = Some(
                "a comma may separate numbers on a line that holds no others, but not thousands"
                    .into(),
            );
            found = "a comma that does not fit".into();
        }
        Fault::Rejected { .. } if word.starts_with(is_part_of_a_number) => {
            let numbers =
                rest.split_whitespace().take_while(|word| word.chars().all(is_part_of_a_number));
            found = format!("`{}`", start_of(&numbers.take(3).collect::<Vec<_>>().join(" ")));
        }
        Fault::MissingRow { .. } => {
            hint = Some("the case is cut short, or its N is too large".into());
        }
        Fault::ShortRow { found: cells, .. } => found = format!("only {cells}"),
        Fault::UnevenSpaces => found = "cells with no space between them".into(),
        Fault::UnknownCell(_) => {
            found = format!("`{}`", escape(&rest.chars().take(1).collect::<String>()));
        }
        Fault::Repeated(_) => found = "a second".into(),
        Fault::Absent(_) => found = "none".into(),
        _ => {}
    }
    let expected = error.0.fault.expected();
    if word.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER) {
        hint = Some(NOT_TEXT.into());
    }
    Box::new(Complaint { position: error.0.position, excerpt, expected, found, hint })
}

pub(crate) fn binary_data(position: Position, line: Excerpt) -> Box<Complaint> {
    Complaint::new(position, Some(line), "text", "binary data", NOT_TEXT)
}

pub(crate) fn only_titles(position: Position, line: Excerpt) -> Box<Complaint> {
    let hint = "a case starts on a line of its own, with its numbers";
    Complaint::new(position, Some(line), "a case", "nothing but titles", hint)
}

pub(crate) fn early_end(position: Position, line: Option<Excerpt>) -> Box<Complaint> {
    let hint = "a judge's program stops here, but cases follow; delete this line";
    Complaint::new(position, line, "a case", "the line that ends the input", hint)
}

pub(crate) fn skipped_titles(start: Position, first: &Excerpt, lines: usize) -> String {
    let title = start_of(first.after.trim_end());
    let more = if lines > 1 { format!(" and {} more", lines - 1) } else { String::new() };
    let what = if title.starts_with("```") {
        "a code fence".into()
    } else {
        format!("the title `{title}`")
    };
    format!("line {}: skipped {what}{more}", start.line)
}

/// The first characters of `text`, safe to print.
fn start_of(text: &str) -> String {
    escape(&text.chars().take(SHOWN).collect::<String>())
        + cut_mark(text.chars().nth(SHOWN).is_some())
}

pub(crate) fn is_cell_or_space(character: char, cells: &[Symbol]) -> bool {
    let spelled = if character == '…' { '.' } else { character };
    character.is_whitespace()
        || (spelled.is_ascii() && Symbol::find(cells, spelled as u8).is_some())
}

fn is_part_of_a_number(character: char) -> bool {
    "0123456789+-,".contains(character)
}

fn cut_mark(is_cut: bool) -> &'static str {
    if is_cut { "[...]" } else { "" }
}

/// Spells out whatever could move the cursor or reorder the line on a terminal.
pub fn escape(text: &str) -> String {
    let spell = |character: char| match character {
        '\t' => "\\t".into(),
        _ if character.is_ascii_control() => format!("\\x{:02x}", u32::from(character)),
        '\u{80}'..='\u{9f}'
        | '\u{61c}'
        | '\u{200e}'
        | '\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}' => character.escape_unicode().to_string(),
        _ => character.to_string(),
    };
    text.chars().map(spell).collect()
}
