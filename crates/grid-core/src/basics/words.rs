//! The reader of a plain program.

use crate::{Grid, Size};
use std::io::BufRead;
use std::str::FromStr;

/// Reads the input word by word. Bad input ends the program with a message and status 1.
///
/// White space separates the words. It reads one line at a time, so a case typed by hand is
/// answered at once.
///
/// ```
/// let mut input = grid_core::Words::new("2 3\r\n\n..#\t#..\n2.5 north".as_bytes());
/// let (rows, cols) = (input.number(), input.number());
/// assert_eq!(input.grid(rows, cols, ".#").find(b'#'), Some(grid_core::Cell::new(0, 2)));
/// assert_eq!((input.number::<f64>(), input.word()), (2.5, "north".to_owned()));
/// assert_eq!(input.next_number::<u8>(), None);
/// ```
pub struct Words {
    input: Box<dyn BufRead>,
    line: usize,
    /// The rest of the current line, with the next word last.
    waiting: Vec<String>,
}

impl Words {
    /// Reads standard input.
    pub fn from_stdin() -> Self {
        Self::new(std::io::stdin().lock())
    }

    /// Reads `input`.
    pub fn new(input: impl BufRead + 'static) -> Self {
        Self { input: Box::new(input), line: 0, waiting: Vec::new() }
    }

    /// The next word, or `None` at the end of the input.
    pub fn next_word(&mut self) -> Option<String> {
        while self.waiting.is_empty() {
            let mut text = String::new();
            self.line += 1;
            match self.input.read_line(&mut text) {
                Ok(0) => return None,
                Ok(_) => self.waiting.extend(text.split_ascii_whitespace().rev().map(String::from)),
                Err(_) => self.refuse("text in UTF-8"),
            }
        }
        self.waiting.pop()
    }

    /// The next word, which must be there.
    pub fn word(&mut self) -> String {
        self.next_word().unwrap_or_else(|| self.refuse("a word"))
    }

    /// The next number, or `None` at the end of the input.
    pub fn next_number<T: FromStr>(&mut self) -> Option<T> {
        Some(self.next_word()?.parse().unwrap_or_else(|_| self.refuse("a number")))
    }

    /// The next number, which must be there.
    pub fn number<T: FromStr>(&mut self) -> T {
        self.next_number().unwrap_or_else(|| self.refuse("a number"))
    }

    /// `rows` words of `cols` cells each. Every cell is one of the characters in `allowed`.
    pub fn grid(&mut self, rows: usize, cols: usize, allowed: &str) -> Grid<u8> {
        if rows == 0 {
            self.refuse("at least 1 row");
        }
        let mut values = Vec::new();
        for _ in 0..rows {
            let row = self.next_word().unwrap_or_default().into_bytes();
            let is_allowed = |&cell: &u8| allowed.bytes().any(|other| other == cell);
            if row.is_empty() || row.len() != cols || !row.iter().all(is_allowed) {
                self.refuse(&format!("a row of {cols} cells from {allowed}"));
            }
            values.extend(row);
        }
        Grid { size: Size { rows, cols }, values }
    }

    /// Ends the program. `expected` says what the input should have had here.
    pub fn refuse(&self, expected: &str) -> ! {
        eprintln!("error: line {}: expected {expected}", self.line);
        std::process::exit(1)
    }
}
