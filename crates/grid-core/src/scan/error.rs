//! What can be wrong with an input.

use super::{Field, Symbol};

/// Input that breaks the problem's format, and where.
#[derive(Debug)]
pub struct InputError(pub(crate) Box<Located>);

#[derive(Debug)]
pub(crate) struct Located {
    pub(crate) position: Position,
    pub(crate) fault: Fault,
}

impl InputError {
    #[cold]
    pub(crate) fn new(position: Position, fault: Fault) -> Self {
        Self(Box::new(Located { position, fault }))
    }

    /// An error about an input as a whole. `what` completes the sentence "expected ...".
    pub fn expected(what: &'static str) -> Self {
        Self::new(Position::of_cell(0, 0), Fault::Rejected { expected: what })
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.0.position.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> u64 {
        self.0.position.column
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub(crate) line: u64,
    pub(crate) column: u64,
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the loop over cases needs it")
    )]
    pub(crate) offset: u64,
}

impl Position {
    pub(crate) fn of_cell(row: usize, col: usize) -> Self {
        Self { line: row as u64 + 1, column: col as u64 + 1, offset: 0 }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    /// Not a whole number, or one outside the field's range.
    BadNumber(Field),
    /// A comma on a line that holds more or less than the numbers wanted.
    StrayComma {
        wanted: usize,
    },
    /// Numbers that are each in range but break a rule of the problem together.
    Rejected {
        expected: &'static str,
    },
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the loop over cases needs it")
    )]
    MissingCase {
        promised: u64,
    },
    MissingRow {
        row: usize,
        rows: usize,
    },
    ShortRow {
        cols: usize,
        #[cfg_attr(not(feature = "cli"), allow(dead_code))]
        found: usize,
    },
    LongRow {
        cols: usize,
    },
    /// A row that has spaces between some cells and not between others.
    UnevenSpaces,
    UnknownCell(&'static [Symbol]),
    Repeated(&'static Symbol),
    Absent(&'static Symbol),
}
