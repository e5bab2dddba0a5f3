//! Blanks the marks that hold the cases inside a comment or a quotation.
//!
//! The first line of numbers shows which marks there are. They become spaces, so that the lines
//! and columns in an error stay true.

use crate::Symbol;
use std::cell::Cell;

/// What comments and quotations are made of, in common languages and in Markdown.
const MARKS: &[u8] = b"/*#>%;!-\"'";
/// The marks are looked for only this far into a line, so an endless line needs no memory.
const MAX_PIECE: usize = 1 << 12;

pub(crate) struct Margins<'a> {
    cells: &'static [Symbol],
    /// What the first line of numbers had before them. `None` until that line comes.
    margin: Option<Vec<u8>>,
    is_in_comment: bool,
    is_at_line_start: bool,
    unfinished_line: Vec<u8>,
    /// Set when a mark has been made blank.
    has_blanked: &'a Cell<bool>,
}

impl<'a> Margins<'a> {
    pub(crate) fn new(cells: &'static [Symbol], has_blanked: &'a Cell<bool>) -> Self {
        Self {
            cells,
            margin: None,
            is_in_comment: false,
            is_at_line_start: true,
            unfinished_line: Vec::new(),
            has_blanked,
        }
    }

    /// Whether the rest of the input can pass untouched.
    pub(super) fn is_clean(&self) -> bool {
        !self.is_in_comment && self.margin.as_ref().is_some_and(Vec::is_empty)
    }

    /// Takes the text that has arrived, and returns as much of it as is ready.
    pub(super) fn remove(&mut self, arrived: Vec<u8>, has_ended: bool) -> Vec<u8> {
        let (mut text, mut done) =
            ([std::mem::take(&mut self.unfinished_line), arrived].concat(), 0);
        while !self.is_clean() && done < text.len() {
            let len = MAX_PIECE.min(text.len() - done);
            let end = text[done..done + len].iter().position(|byte| b"\n\r".contains(byte));
            if end.is_none() && len < MAX_PIECE && !has_ended {
                self.unfinished_line = text.split_off(done);
                break;
            }
            let len = end.map_or(len, |end| end + 1);
            self.unwrap(&mut text[done..done + len]);
            (done, self.is_at_line_start) = (done + len, end.is_some());
        }
        text
    }

    fn blank(&self, marks: &mut [u8]) {
        self.has_blanked.set(true);
        marks.fill(b' ');
    }

    fn unwrap(&mut self, line: &mut [u8]) {
        let indent = line.len() - line.trim_ascii_start().len();
        let end = line.trim_ascii_end().len().max(indent);
        let mut line = &mut line[indent..end];
        if self.is_at_line_start
            && self.margin.is_none()
            && !self.is_in_comment
            && line.starts_with(b"/*")
        {
            let stars = line[1..].iter().take_while(|&&byte| byte == b'*').count();
            self.is_in_comment = line.get(1 + stars) != Some(&b'/');
            self.blank(&mut line[..1 + stars]);
            return self.unwrap(line);
        }
        let slash_is_a_cell = Symbol::find(self.cells, b'/').is_some();
        if self.is_in_comment && (line == b"*/" || (line.ends_with(b"*/") && !slash_is_a_cell)) {
            self.is_in_comment = false;
            let rest = line.len() - 2;
            self.blank(&mut line[rest..]);
            line = &mut line[..rest];
        }
        if self.is_at_line_start {
            self.margin = self.margin.take().or_else(|| margin_before_numbers(line));
            self.remove_margin(line);
        }
    }

    fn remove_margin(&self, line: &mut [u8]) {
        let Some(margin) = self.margin.as_ref().filter(|margin| !margin.is_empty()) else { return };
        // An empty line of the block has lost the space after its mark.
        if line.starts_with(margin) || line == margin.trim_ascii_end() {
            let len = margin.len().min(line.len());
            self.blank(&mut line[..len]);
            if let ([quote @ (b'"' | b'\'')], [.., last]) = (margin.trim_ascii(), line)
                && last == quote
            {
                *last = b' ';
            }
        }
    }
}

/// What stands before the numbers, if `line` is a header: nothing, or some marks and one space.
fn margin_before_numbers(line: &[u8]) -> Option<Vec<u8>> {
    let start =
        line.iter().position(|byte| !MARKS.contains(byte) && !byte.is_ascii_whitespace())?;
    let (margin, numbers) = line.split_at(start);
    let marks = margin.trim_ascii_end();
    let is_numbers = numbers.iter().all(|byte| b"0123456789 \t,\"'".contains(byte));
    // A single minus belongs to the number, and the scanner has to refuse it.
    let is_header =
        numbers[0].is_ascii_digit() && (marks.is_empty() || (is_numbers && margin != b"-"));
    is_header.then(|| margin[..margin.len().min(marks.len() + 1)].into())
}
