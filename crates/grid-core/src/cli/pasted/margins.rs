//! Blanks the marks that hold the cases inside a comment or a quotation.
//!
//! The first line of numbers shows which marks there are. They become spaces, so that the lines
//! and columns in an error stay true.

use crate::Symbol;
use std::cell::Cell;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

/// What comments and quotations are made of, in common languages and in Markdown.
const MARKS: &[u8] = b"/*#>%;!-\"'";
/// The marks are looked for only this far into a line, so an endless line needs no memory.
const MAX_PIECE: u64 = 1 << 12;

pub(crate) struct Margins<'a, R> {
    text: BufReader<R>,
    cells: &'static [Symbol],
    /// What the first line of numbers had before them. `None` until that line comes.
    margin: Option<Vec<u8>>,
    is_in_comment: bool,
    is_at_line_start: bool,
    ready: VecDeque<u8>,
    /// Set when a mark has been made blank.
    has_blanked: &'a Cell<bool>,
}

impl<'a, R: Read> Margins<'a, R> {
    pub(crate) fn new(text: R, cells: &'static [Symbol], has_blanked: &'a Cell<bool>) -> Self {
        let (text, ready) = (BufReader::with_capacity(1 << 15, text), VecDeque::new());
        Self {
            text,
            cells,
            margin: None,
            is_in_comment: false,
            is_at_line_start: true,
            ready,
            has_blanked,
        }
    }

    fn is_clean(&self) -> bool {
        !self.is_in_comment && self.margin.as_ref().is_some_and(Vec::is_empty)
    }

    /// The next line with its end, or the next part of a very long one.
    fn next_piece(&mut self) -> io::Result<Vec<u8>> {
        let mut piece = Vec::new();
        for byte in self.text.by_ref().take(MAX_PIECE).bytes() {
            piece.push(byte?);
            if let [.., b'\n' | b'\r'] = piece[..] {
                break;
            }
        }
        Ok(piece)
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

impl<R: Read> Read for Margins<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.ready.is_empty() && self.is_clean() {
            return self.text.read(buffer);
        }
        // Hand on every whole line that has arrived, and wait for at most one.
        while self.ready.is_empty() || (!self.is_clean() && self.text.buffer().contains(&b'\n')) {
            if self.margin.is_none()
                && self.is_at_line_start
                && !self.is_in_comment
                && self.text.fill_buf()?.first().is_some_and(u8::is_ascii_digit)
            {
                self.margin = Some(Vec::new());
                break;
            }
            let mut piece = self.next_piece()?;
            let Some(&last) = piece.last() else { break };
            self.unwrap(&mut piece);
            self.is_at_line_start = matches!(last, b'\n' | b'\r');
            self.ready.extend(piece);
        }
        let mut count = self.ready.read(buffer)?;
        if self.ready.is_empty() && self.is_clean() && !self.text.buffer().is_empty() {
            count += self.text.read(&mut buffer[count..])?;
        }
        Ok(count)
    }
}
