//! Tells prose from a broken case, on a line where no case can be read.
//!
//! It knows no words. It counts the characters that no case could hold: one may be a typo, and
//! more make prose.

use crate::cli::message::is_cell_or_space;
use crate::{Problem, Scanner, Symbol};
use std::collections::HashSet;

const IN_HTML: &str = "this is HTML; copy the sample from the page as a browser shows it";
const IN_TABLE: &str = "this is a Markdown table; put each line of the case on a line of its own";
const AFTER_WORDS: &str = "a case follows other words on this line; start it on a line of its own";

/// What stands just above a line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Follows {
    Nothing,
    Case,
    Prose,
}

/// `Ok` if `line` may be skipped. Otherwise there may be a hint for the error.
pub(super) fn check<P: Problem>(line: &str, follows: Follows) -> Result<(), Option<&'static str>> {
    if follows == Follows::Prose && P::ANSWER_LINES.iter().any(|answer| form(answer) == form(line))
    {
        return Ok(());
    }
    let markup = if line.starts_with('|') {
        IN_TABLE
    } else if has_tag(line) {
        IN_HTML
    } else if !is_prose(line, P::CELLS, follows) {
        return Err(None);
    } else {
        return if hides_a_case::<P>(line) { Err(Some(AFTER_WORDS)) } else { Ok(()) };
    };
    // The text between two tags, or in a cell of a table, is judged as a line of its own.
    let between_tags = line.split('<').flat_map(|part| part.rsplit('>').next());
    let mut pieces = between_tags.flat_map(|text| text.split('|'));
    let is_a_case = |piece: &str| {
        let is_header = piece.contains(char::is_numeric) && !is_prose(piece, P::CELLS, follows);
        is_header || hides_a_case::<P>(piece)
    };
    if pieces.any(is_a_case) { Err(Some(markup)) } else { Ok(()) }
}

/// `Scenario #12` and `Scenario #3` have the same form.
fn form(line: &str) -> Vec<&str> {
    line.split_whitespace().map(|word| if is_number(word) { "0" } else { word }).collect()
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok() && word.ends_with(char::is_numeric)
}

/// `<pre>` is a tag, and the `<n && y>` of a program is not.
fn has_tag(line: &str) -> bool {
    let mut insides = line.split('<').skip(1).filter_map(|rest| rest.split_once('>'));
    insides.any(|(inside, _)| {
        inside.trim_start_matches('/').starts_with(|c: char| c.is_ascii_alphabetic())
            && !inside.contains(['&', '|', '('])
    })
}

fn is_prose(line: &str, cells: &[Symbol], follows: Follows) -> bool {
    if line.starts_with("```") {
        return true;
    }
    if line.split_whitespace().take(2).all(is_number) {
        return false;
    }
    let may_be_a_row = follows == Follows::Case && !cells.is_empty();
    // A row of one cell could hold any mistake.
    if may_be_a_row && line.chars().count() == 1 {
        return false;
    }
    let text = without_marks(line, cells);
    let characters = || text.chars().filter(|c| !c.is_whitespace());
    let is_cell = |c: &char| is_cell_or_space(*c, cells);
    let is_few = |count: usize| 2 * count < characters().count();

    // A letter counts once however often it comes, as in `rbb`.
    let (letters, marks): (Vec<char>, Vec<char>) = characters()
        .filter(|c| !(is_cell(c) || c.is_numeric() || *c == ','))
        .partition(|c| c.is_alphabetic());
    match HashSet::<char>::from_iter(letters).len() + marks.len() {
        // A ruled line, or the number of a sample, as in `(2)` and `2.`.
        _ if text.is_empty() || text.trim_end_matches('.').parse::<u16>().is_ok() => true,
        0 => is_date(text),
        1 if is_mistyped_header(text) => false,
        1 if may_be_a_row => is_few(characters().filter(is_cell).count()),
        1 => true,
        // Letters may be cells, as in `Extra`, but words are not made of `.` and `#`.
        _ => is_few(characters().filter(|c| is_cell(c) && !c.is_alphabetic()).count()),
    }
}

/// Takes off the marks of a Markdown heading, and those that could wrap a line of a case.
fn without_marks<'a>(line: &'a str, cells: &[Symbol]) -> &'a str {
    let heading = line.trim().split_once(' ').filter(|(marks, _)| marks.chars().all(|c| c == '#'));
    let text = heading.map_or(line, |(_, text)| text).trim();
    let is_wrapper = |c: char| {
        c.is_whitespace() || ("/*#>%;!-\"'`()[]".contains(c) && !is_cell_or_space(c, cells))
    };
    if text.starts_with(is_wrapper) { text.trim_matches(is_wrapper) } else { text }
}

/// As in `2031.5.6`, where a dot may be a cell.
fn is_date(text: &str) -> bool {
    text.split('.').count() == 3 && text.split('.').all(is_number)
}

/// `l 2 1 SD` and `1o2` are numbers with a typo. `Q1-2`, `Q 1` and `x = 0` are not.
fn is_mistyped_header(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    let numbers = text.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    let starts_with_numbers = text.starts_with(char::is_numeric) && numbers.count() > 1;
    starts_with_numbers || (words.len() > 2 && words[..2].iter().any(|word| is_number(word)))
}

/// Whether a case starts on some line of `text`. It may be cut short, since only a part has arrived.
pub(super) fn has_a_case<P: Problem>(text: &[u8]) -> bool {
    let mut lines = text.split_inclusive(|byte| b"\n\r".contains(byte));
    let mut next = 0;
    lines.any(|line| {
        let mut rest = &text[next..];
        next += line.len();
        if line.trim_ascii().is_empty() {
            return false;
        }
        let found = P::read(&mut Scanner::new(&mut rest), &mut P::Case::default());
        found.unwrap_or_else(|error| error.line() > 1)
    })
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
    #[case::formulas(true, "0 <= x <= 1000|1 < x < 7|0 ≤ T ≤ 50|x++;|a[x] = r;|{0, 1},")]
    #[case::dates(true, "2031/5/6|> 2031/5/6:|2031-05-06 12:30|2031.5.6|6 May 2031")]
    #[case::typos(false, "l 2 ra|1 o a|11 a|1o2|}")]
    #[case::rows(false, "###|# # #|## r|rxa|RXA|rxb|r?a|r x b|r·a|..ob..|..0..|// rxa|r…")]
    #[case::numbers(false, "3|-1 3|3.5|1,000|1 3 and|// 1 3|(3 4)|１ ３")]
    fn tells_prose_from_a_broken_case(#[case] expected: bool, #[case] lines: &str) {
        for line in lines.split('|') {
            assert_eq!(is_prose(line, &cells(b".#xra"), Follows::Case), expected, "{line}");
        }
    }

    #[rstest]
    fn the_marks_of_markdown_may_be_cells(
        #[values("***", "~~~", "> >", "**S**", "*/")] line: &str,
    ) {
        assert!(!is_prose(line, &cells(b"*~>/S"), Follows::Case));
    }
}
