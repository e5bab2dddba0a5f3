//! A streaming scanner that knows its line and column.

mod bulk;
mod cells;
pub(crate) mod display;
mod error;
#[cfg(feature = "cli")]
mod excerpt;
mod numbers;
mod symbol;

pub use error::InputError;
pub(crate) use error::{Fault, Position};
#[cfg(feature = "cli")]
pub(crate) use excerpt::Excerpt;
pub use numbers::Field;
pub use symbol::Symbol;

/// Bytes kept from before the cursor, so that an error can show its line.
const HISTORY: usize = 512;
const CAPACITY: usize = HISTORY + (1 << 16);
/// Fast paths look at this many bytes at once, wherever the cursor is.
const WINDOW: usize = 64;

/// Where a [`Scanner`] gets its bytes.
pub trait Source {
    /// Fills the start of `buffer` and returns how many bytes that took; 0 means the end.
    fn read(&mut self, buffer: &mut [u8]) -> usize;
}

impl Source for &[u8] {
    fn read(&mut self, buffer: &mut [u8]) -> usize {
        let (taken, rest) = self.split_at(self.len().min(buffer.len()));
        buffer[..taken.len()].copy_from_slice(taken);
        *self = rest;
        taken.len()
    }
}

/// Reads numbers and rows of cells in constant memory.
///
/// It never asks for a byte past the line that it is reading, so a case typed by hand is answered
/// at once. What it returns does not depend on how the source cuts the input into reads.
///
/// ```
/// use grid_core::{Field, Scanner};
/// const POINT: [Field; 2] = [Field::new("x", -9, 9), Field::new("y", -9, 9)];
/// let mut source = "3 -4\n5\n6\n".as_bytes();
/// let mut scanner = Scanner::new(&mut source);
/// assert_eq!(scanner.numbers(&POINT).unwrap(), [3, -4]);
/// assert_eq!(scanner.numbers(&POINT).unwrap_err().line(), 2);
/// ```
pub struct Scanner<'a> {
    source: &'a mut dyn Source,
    /// The byte at `end` is always 0. No fast path accepts that, so none needs to test for the end.
    buffer: Box<[u8]>,
    cursor: usize,
    end: usize,
    exhausted: bool,
    /// How many bytes of the input came before the buffer.
    dropped: u64,
    line: u64,
    /// The offset of column 1, moved on for the extra bytes of each wide character.
    line_start: u64,
    /// Whether the line holds only white space so far.
    line_is_blank: bool,
    /// Where the latest group of numbers began.
    numbers_start: Position,
    numbers_began_line: bool,
    row_form: cells::RowForm,
}

impl<'a> Scanner<'a> {
    /// A scanner at the start of `source`.
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self {
            source,
            buffer: vec![0; CAPACITY + WINDOW].into_boxed_slice(),
            cursor: 0,
            end: 0,
            exhausted: false,
            dropped: 0,
            line: 1,
            line_start: 0,
            line_is_blank: true,
            numbers_start: Position { line: 1, column: 1, offset: 0 },
            numbers_began_line: true,
            row_form: cells::RowForm::default(),
        }
    }

    /// Skips white space, and says whether the input ends there.
    #[inline(always)]
    pub fn at_end(&mut self) -> bool {
        if self.buffer[self.cursor] == b'\n' && self.buffer[self.cursor + 1] > b' ' {
            self.take_line_end();
            return false;
        }
        self.buffer[self.cursor] <= b' ' && self.skip_white_space().is_none()
    }

    /// Reads the next word: printable ASCII characters, up to white space. Errors call it `name`.
    ///
    /// ```
    /// let mut source = " north\n".as_bytes();
    /// let mut scanner = grid_core::Scanner::new(&mut source);
    /// assert_eq!(scanner.word("a heading").unwrap(), "north");
    /// assert!(scanner.word("a heading").is_err());
    /// ```
    pub fn word(&mut self, name: &'static str) -> Result<String, InputError> {
        self.at_end();
        let mut word = String::new();
        while let Some(byte) = self.peek(0).filter(u8::is_ascii_graphic) {
            word.push(char::from(byte));
            self.cursor += 1;
        }
        self.line_is_blank = false;
        if word.is_empty() || !ends_word(self.peek(0)) {
            return Err(self.error(Fault::Rejected { expected: name }));
        }
        Ok(word)
    }

    /// Skips white space and returns the byte after it.
    pub(crate) fn skip_white_space(&mut self) -> Option<u8> {
        loop {
            match self.skip_spaces() {
                Some(b'\n' | b'\r') => self.take_line_end(),
                other => return other,
            }
        }
    }

    /// Skips white space within the line and returns the byte after it.
    fn skip_spaces(&mut self) -> Option<u8> {
        loop {
            match self.peek(0) {
                Some(byte) if is_space(byte) => self.cursor += 1,
                other => return other,
            }
        }
    }

    #[inline(always)]
    fn take_line_end(&mut self) {
        let completes_crlf = self.buffer[self.cursor] == b'\n'
            && self.buffer.get(self.cursor.wrapping_sub(1)) == Some(&b'\r');
        self.line += u64::from(!completes_crlf);
        self.cursor += 1;
        self.line_start = self.offset();
        self.line_is_blank = true;
    }

    /// The byte `ahead` places past the cursor.
    #[inline]
    fn peek(&mut self, ahead: usize) -> Option<u8> {
        if self.cursor + ahead >= self.end && !self.refill(ahead) {
            return None;
        }
        Some(self.buffer[self.cursor + ahead])
    }

    #[cold]
    fn refill(&mut self, ahead: usize) -> bool {
        while self.cursor + ahead >= self.end && !self.exhausted {
            let stale = self.cursor.saturating_sub(HISTORY);
            self.buffer.copy_within(stale..self.end, 0);
            self.dropped += stale as u64;
            self.cursor -= stale;
            self.end -= stale;
            let count = self.source.read(&mut self.buffer[self.end..CAPACITY]);
            self.end += count;
            self.buffer[self.end] = 0;
            self.exhausted = count == 0;
        }
        !self.exhausted
    }

    /// How many bytes of the input lie before the cursor.
    #[inline]
    pub(crate) fn offset(&self) -> u64 {
        self.dropped + self.cursor as u64
    }

    pub(crate) fn position(&self) -> Position {
        let offset = self.offset();
        Position { line: self.line, column: offset - self.line_start + 1, offset }
    }

    /// An error at the cursor.
    #[cold]
    pub(crate) fn error(&self, fault: Fault) -> InputError {
        InputError::new(self.position(), fault)
    }
}

/// White space that does not end a line: space, tab, vertical tab and form feed.
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0x0b | 0x0c)
}

fn ends_line(byte: Option<u8>) -> bool {
    matches!(byte, None | Some(b'\n' | b'\r'))
}

fn ends_word(byte: Option<u8>) -> bool {
    matches!(byte, None | Some(b' ' | b'\t'..=b'\r'))
}
