//! A grid from rows that a program holds, with the same checks as for a file.

use super::{Fault, InputError, Position, Symbol};
use crate::{Grid, Size};
use alloc::vec::Vec;

impl Grid<u8> {
    /// The grid with these rows. The line of an error is the row, counted from 1.
    ///
    /// ```
    /// use grid_core::{Cell, Grid, Symbol};
    /// const CELLS: [Symbol; 2] = [Symbol::any(b'.', "open"), Symbol::range(b'a', b'j', "key")];
    /// assert_eq!(Grid::from_rows(&["..", ".c"], &CELLS)?.find(b'c'), Some(Cell::new(1, 1)));
    /// let error = Grid::from_rows(&["..", ".k"], &CELLS).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2, column 2: expected a cell (open `.`, key `a` to `j`)");
    /// # Ok::<(), grid_core::InputError>(())
    /// ```
    pub fn from_rows(rows: &[&str], symbols: &'static [Symbol]) -> Result<Self, InputError> {
        let cols = rows.first().map_or(0, |row| row.len());
        if cols == 0 {
            return Err(InputError::expected("at least one row and one column"));
        }
        let (mut bytes, mut seen) = (Vec::new(), alloc::vec![false; symbols.len()]);
        for (row, text) in rows.iter().enumerate() {
            for (col, byte) in text.bytes().enumerate() {
                let fault = match Symbol::find(symbols, byte) {
                    None => Fault::UnknownCell(symbols),
                    Some(_) if col == cols => Fault::LongRow { cols },
                    Some((kind, _)) if seen[kind] && symbols[kind].unique => {
                        Fault::Repeated(&symbols[kind])
                    }
                    Some((kind, byte)) => {
                        seen[kind] = true;
                        bytes.push(byte);
                        continue;
                    }
                };
                return Err(error_at(row, col, fault));
            }
            if text.len() < cols {
                return Err(error_at(row, text.len(), Fault::ShortRow { cols, found: text.len() }));
            }
        }
        match symbols.iter().zip(seen).find(|(symbol, seen)| symbol.required && !seen) {
            Some((symbol, _)) => Err(error_at(rows.len() - 1, cols, Fault::Absent(symbol))),
            None => Ok(Self { size: Size::new(rows.len(), cols), values: bytes }),
        }
    }
}

impl InputError {
    /// An error about an input as a whole. `what` completes the sentence "expected ...".
    pub fn expected(what: &'static str) -> Self {
        error_at(0, 0, Fault::Rejected { expected: what })
    }
}

fn error_at(row: usize, col: usize, fault: Fault) -> InputError {
    InputError::new(Position { line: row as u64 + 1, column: col as u64 + 1, offset: 0 }, fault)
}
