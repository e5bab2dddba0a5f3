//! Comparing and tidying text, without knowing the problem's format.

use crate::Symbol;

/// Whether two outputs have the same words, so that a judge would say "presentation error".
pub fn differs_only_in_spacing(actual: &str, expected: &str) -> bool {
    actual.split_whitespace().eq(expected.split_whitespace())
}

/// The lines of a case as a judge would write them. `cells` are the problem's grid characters.
///
/// ```
/// use grid_core::{Symbol, lab};
/// let cells = [Symbol::any(b'.', "open"), Symbol::any(b'X', "wall")];
/// assert_eq!(lab::tidy(" 02,\t+4\r\n\nx…\n. . x .", &cells), "2 4\nX...\n..X.\n");
/// ```
pub fn tidy(case: &str, cells: &[Symbol]) -> String {
    let cell =
        |character: char| Some(char::from(Symbol::find(cells, character.try_into().ok()?)?.1));
    let tidy_line = |(index, line): (usize, &str)| {
        let words: Vec<&str> = line.split_whitespace().collect();
        let row: Option<String> = words.concat().replace('…', "...").chars().map(cell).collect();
        let number = |word: &str| Some(word.parse::<i64>().ok()?.to_string());
        let numbers: Option<Vec<String>> =
            line.replace(',', " ").split_whitespace().map(number).collect();
        // Where digits are cells, `1 2` is more likely to be numbers than a row.
        let is_row = |_: &String| numbers.is_none() || (index > 0 && words.len() == 1);
        row.filter(is_row).or(numbers.map(|numbers| numbers.join(" "))).unwrap_or(words.join(" "))
            + "\n"
    };
    case.split(['\n', '\r'])
        .filter(|line| !line.trim().is_empty())
        .enumerate()
        .map(tidy_line)
        .collect()
}
