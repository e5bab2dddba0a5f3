//! Tells prose from a broken case, on a line where no case can be read.
//!
//! It knows no words. It counts the characters that a case could hold, and those that it could not.

use crate::cli::message::is_cell_or_space;
use crate::{Problem, Scanner, Symbol};
use std::collections::HashSet;

const IN_HTML: &str = "this is HTML; copy the sample from the page as a browser shows it";
const IN_TABLE: &str = "this is a Markdown table; put each line of the case on a line of its own";
const AFTER_WORDS: &str = "a case follows other words on this line; start it on a line of its own";

/// `Ok` if `line` may be skipped. Otherwise there may be a hint for the error.
pub(super) fn check<P: Problem>(line: &str) -> Result<(), Option<&'static str>> {
    let has_tag = line.split('<').skip(1).any(|rest| {
        rest.trim_start_matches('/').starts_with(|c: char| c.is_ascii_alphabetic())
            && rest.contains('>')
    });
    // The text between two tags, or in a cell of a table, is judged as a line of its own.
    let (pieces, markup): (Vec<&str>, _) = match (line.starts_with('|'), has_tag) {
        (false, false) => (vec![line], None),
        (is_table, _) => {
            let pieces = line.split('<').flat_map(|part| part.rsplit('>').next());
            (
                pieces.flat_map(|text| text.split('|')).collect(),
                Some(if is_table { IN_TABLE } else { IN_HTML }),
            )
        }
    };
    match pieces.iter().all(|piece| piece.trim().is_empty() || is_prose(piece.trim(), P::CELLS)) {
        true if pieces.iter().any(|piece| hides_a_case::<P>(piece)) => {
            Err(markup.or(Some(AFTER_WORDS)))
        }
        true => Ok(()),
        false => Err(markup),
    }
}

fn is_prose(line: &str, cells: &[Symbol]) -> bool {
    // In `## Input` the marks are a Markdown heading, and `2.` numbers a sample. Neither holds a cell.
    let heading = line.split_once(' ').filter(|(marks, _)| marks.chars().all(|c| c == '#'));
    let text = heading.map_or(line, |(_, text)| text);
    let text = text.strip_suffix('.').filter(|number| number.parse::<u8>().is_ok()).unwrap_or(text);
    let characters = || text.chars().filter(|c| !c.is_whitespace());
    let is_cell = |c: &char| is_cell_or_space(*c, cells);
    let is_letter =
        |c: &char| c.is_ascii_alphabetic() || !(c.is_ascii() || c.is_numeric() || *c == '…');
    let is_number = |word: &str| word.parse::<f64>().is_ok() && word.ends_with(char::is_numeric);

    let other_letters =
        HashSet::<char>::from_iter(characters().filter(|c| is_letter(c) && !is_cell(c))).len();
    let numbers = text.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty()).count();
    let is_few = |count: usize| 2 * count < characters().count();
    match other_letters {
        _ if line.starts_with("```") => true,
        _ if line.split_whitespace().take(2).all(is_number) => false,
        // A ruled line, or the marks of a comment.
        0 if numbers == 0 => !characters().any(|c| is_cell(&c)),
        // `(2)` and `Q1` are titles. `r?a`, `rxb` and `(3 4)` are not.
        0 | 1 => {
            is_few(characters().filter(is_cell).count())
                && (numbers < 2 || characters().take(1).all(|c| is_letter(&c)))
        }
        // Letters may be cells, as in `Extra`, but words are not made of `.` and `#`.
        _ => is_few(characters().filter(|c| is_cell(c) && !is_letter(c)).count()),
    }
}

/// Whether a whole case stands somewhere in `line`, as in `Input: 1 3 rxa`.
fn hides_a_case<P: Problem>(line: &str) -> bool {
    let is_mark = |c: char| !c.is_alphanumeric() && !is_cell_or_space(c, P::CELLS);
    let line = line.trim_end().trim_end_matches(is_mark).replace(['`', '"', '\''], " ");
    let numbers = line.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| line.split_at(at));
    // One or two numbers are part of a title, as in `Test 2 of 3`, whatever the problem could read.
    let mut starts = numbers.filter(|(before, rest)| {
        !before.ends_with(char::is_numeric) && rest.split_whitespace().nth(2).is_some()
    });
    starts.any(|(_, rest)| {
        matches!(
            P::read(&mut Scanner::new(&mut rest.as_bytes()), &mut P::Case::default()),
            Ok(true)
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    fn cells(bytes: &[u8; 5]) -> [Symbol; 5] {
        bytes.map(|byte| Symbol::any(byte, ""))
    }

    #[rstest]
    #[case::marks(true, "```|```text|~~~~|/*|*/|-----|* * *|══════")]
    #[case::titles(
        true,
        "Case 2:|### Data|**Input**|【样例】|例1|// Test 3|Extra|DATA|P1010|Q1-2|(2)|2."
    )]
    #[case::numbered(true, "1010-A dog in a maze|1242 Rescue|2 cases follow|0 errors")]
    #[case::rows(false, "###|# # #|## r|rxa|RXA|rxb|r?a|r x b|r·a|..ob..|..0..|// rxa|r…")]
    #[case::numbers(false, "3|-1 3|3.5|1,000|1 3 and|// 1 3|(3 4)|１ ３")]
    fn tells_prose_from_a_broken_case(#[case] expected: bool, #[case] lines: &str) {
        for line in lines.split('|') {
            assert_eq!(is_prose(line, &cells(b".#xra")), expected, "{line}");
        }
    }

    #[rstest]
    fn the_marks_of_markdown_may_be_cells(
        #[values("***", "~~~", "> >", "**S**", "*/")] line: &str,
    ) {
        assert!(!is_prose(line, &cells(b"*~>/S")));
    }
}
