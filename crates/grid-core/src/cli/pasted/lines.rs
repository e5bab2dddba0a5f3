//! Tells a title from a row. A silent misread is the worst outcome, so a line that could be a
//! row, even a mistyped one, is never skipped.

use crate::Symbol;
use crate::cli::message::is_cell_or_space;

/// Parts of the words for "output" and "input", in lower case.
const OUTPUT_WORDS: [&str; 13] = [
    "output",
    "stdout",
    "expected",
    "answer",
    "输出",
    "輸出",
    "答案",
    "出力",
    "출력",
    "вывод",
    "выходн",
    "salida",
    "saída",
];
const INPUT_WORDS: [&str; 9] =
    ["input", "stdin", "输入", "輸入", "入力", "입력", "ввод", "входн", "entrada"];

/// What a line is, when it stands where a case could start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// The scanner must read it, or refuse it.
    Data,
    /// A code fence, a ruled line, or the marks of a comment alone.
    Decoration,
    Title,
    InputHeading,
    OutputHeading,
}

impl Line {
    /// Like [`of`](Self::of), above the first case. No case is there for a line to belong to, so
    /// short names such as `P1010` and `DATA` are titles too.
    pub(crate) fn of_first(line: &str, cells: &[Symbol]) -> Self {
        let others =
            line.chars().filter(|&c| c.is_alphanumeric() && !is_cell_or_space(c, cells)).count();
        let has_cell = line.chars().any(|c| !c.is_whitespace() && is_cell_or_space(c, cells));
        let is_name = line.starts_with(char::is_alphabetic)
            && (!has_cell || (others >= 2 && !line.contains("..")));
        match Self::of(line, cells, None) {
            Self::Data if is_name => Self::Title,
            kind => kind,
        }
    }

    /// `row_width` is the width of the grid that came just before the line, if one did.
    pub(crate) fn of(line: &str, cells: &[Symbol], row_width: Option<usize>) -> Self {
        let line = line.trim();
        let is_cell = |character: char| is_cell_or_space(character, cells);
        let has_row_width = Some(line.chars().count()) == row_width;
        if line.starts_with("```") || (line.starts_with("~~~") && !is_cell('~') && !has_row_width) {
            return Self::Decoration;
        }
        if line.chars().all(|character| "/*-=>\"'".contains(character) && !is_cell(character)) {
            let is_comment = line.contains('/') && line.len() >= 2;
            let is_sure = is_comment || row_width.is_none() || (line.len() >= 3 && !has_row_width);
            return if is_sure { Self::Decoration } else { Self::Data };
        }

        // In `## Input` the marks are a Markdown heading, although `#` may be a cell.
        let text = line
            .split_once(' ')
            .filter(|(marks, _)| marks.chars().all(|c| c == '#'))
            .map_or(line, |(_, text)| text);
        let characters: Vec<char> =
            text.chars().filter(|character| !character.is_whitespace()).collect();
        let is_letter = |c: &char| c.is_alphabetic() || *c == char::REPLACEMENT_CHARACTER;
        let foreign_letters = characters.iter().filter(|&&c| is_letter(&c) && !is_cell(c)).count();
        let cell_count = characters.iter().filter(|&&c| is_cell(c)).count();
        let has_word = text.split(|c| !is_letter(&c)).any(|word| word.len() >= 2);
        let is_plain_word = foreign_letters >= 2
            && text.chars().any(char::is_lowercase)
            && characters.iter().all(|c| is_letter(c) || c.is_ascii_digit() || *c == ':');
        let could_be_a_row = (2 * cell_count >= characters.len() && !is_plain_word)
            || (has_row_width
                && line.is_ascii()
                && !line.contains([':', ' '])
                && (cell_count > 0 || characters.windows(2).all(|pair| pair[0] == pair[1])));
        if could_be_a_row
            || foreign_letters == 0
            || !has_word
            || line.starts_with(|c: char| c.is_ascii_digit())
        {
            return Self::Data;
        }
        let lower = text.to_lowercase();
        let mentions = |words: &[&str]| words.iter().any(|word| lower.contains(word));
        match (mentions(&INPUT_WORDS), mentions(&OUTPUT_WORDS)) {
            (true, false) => Self::InputHeading,
            // "Output for Sample Input" is an output heading, and "Input and Output" is not.
            (false, true) => Self::OutputHeading,
            (true, true) if lower.contains("output for") => Self::OutputHeading,
            _ => Self::Title,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    const fn cells(bytes: &[u8; 5]) -> [Symbol; 5] {
        let [a, b, c, d, e] = *bytes;
        [
            Symbol::any(a, ""),
            Symbol::any(b, ""),
            Symbol::any(c, ""),
            Symbol::any(d, ""),
            Symbol::any(e, ""),
        ]
    }

    #[rstest]
    fn skips_what_stands_around_cases(
        #[values(
            "```",
            "```text",
            "~~~~",
            "/*",
            "*/",
            "-----",
            "Case 2:",
            "### Data",
            "**Input**",
            "[Sample]",
            "【样例】",
            "// Test 3",
            "Extra"
        )]
        line: &str,
    ) {
        assert_ne!(Line::of(line, &cells(b".#xra"), Some(3)), Line::Data);
    }

    #[rstest]
    fn never_skips_what_could_be_a_row_or_a_header(
        #[values(
            "###", "# # #", "## r", "rxa", "RXA", "rxb", "r?a", "r x b", "oor", "ooo", "***",
            "..oo..", "b", "l 3", "-1 3", "1 3 and"
        )]
        line: &str,
    ) {
        assert_eq!(Line::of(line, &cells(b".#xra"), Some(3)), Line::Data);
    }

    #[rstest]
    fn the_marks_of_markdown_may_be_cells(
        #[values("***", "~~~", "~~~~", ">>>", "> >", "**S**", "*/")] line: &str,
    ) {
        assert_eq!(Line::of(line, &cells(b"*~>/S"), None), Line::Data);
    }

    #[rstest]
    #[case("P1010", Line::Title)]
    #[case("DATA", Line::Title)]
    #[case("T", Line::Title)]
    #[case("rxb", Line::Data)]
    fn takes_short_names_above_the_first_case(#[case] line: &str, #[case] kind: Line) {
        assert_eq!(Line::of_first(line, &cells(b".#xra")), kind);
    }

    #[rstest]
    #[case("Sample Output 1", Line::OutputHeading)]
    #[case("Output for Sample Input", Line::OutputHeading)]
    #[case("输出样例：", Line::OutputHeading)]
    #[case("## Sample Input", Line::InputHeading)]
    #[case("Input and Output", Line::Title)]
    fn knows_headings(#[case] line: &str, #[case] kind: Line) {
        assert_eq!(Line::of(line, &[], None), kind);
    }
}
