//! Errors in words.

use super::{Fault, InputError, Symbol};
use std::fmt;

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (line, column) = (self.line(), self.column());
        write!(formatter, "line {line}, column {column}: expected {}", self.0.fault.expected())
    }
}

impl std::error::Error for InputError {}

impl Fault {
    /// Completes the sentence "expected ...".
    pub(crate) fn expected(self) -> String {
        match self {
            Self::BadNumber(field) => {
                format!("{} (a whole number from {} to {})", field.name, field.min, field.max)
            }
            Self::StrayComma { wanted } => count(wanted, "number"),
            Self::Rejected { expected } => expected.into(),
            Self::MissingCase { promised } => {
                format!("{}, as the first line says", count(promised as usize, "case"))
            }
            Self::MissingRow { row, rows } => format!("row {} of {rows}", row + 1),
            Self::ShortRow { cols, .. } => format!("a row of {}", count(cols, "cell")),
            Self::LongRow { cols } => format!("the row to end after {}", count(cols, "cell")),
            Self::UnevenSpaces => {
                "a space before every cell of this row, as before its second".into()
            }
            Self::UnknownCell(symbols) => {
                format!("a cell ({})", symbols.iter().map(name).collect::<Vec<_>>().join(", "))
            }
            Self::Repeated(symbol) => format!("only one {}", name(symbol)),
            Self::Absent(symbol) => format!("one {} in the grid that ends here", name(symbol)),
        }
    }
}

fn name(symbol: &Symbol) -> String {
    let (first, last) = (char::from(symbol.byte), char::from(symbol.last));
    if first == last {
        format!("{} `{first}`", symbol.name)
    } else {
        format!("{} `{first}` to `{last}`", symbol.name)
    }
}

/// A number and its noun, with an `s` unless the number is 1.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
