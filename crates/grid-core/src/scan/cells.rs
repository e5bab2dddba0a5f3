//! Rows of cells.

use super::{Fault, InputError, Scanner, WINDOW, ends_line, ends_word, is_space};
use crate::raw::Vector;
use crate::{Cell, Grid, Size};
use alloc::vec::Vec;

/// `…` in UTF-8. Word processors make it of three dots, and each of its bytes is read as one.
const ELLIPSIS: [u8; 3] = [0xe2, 0x80, 0xa6];

/// A character that a grid may hold. A letter is read in either case.
#[derive(Clone, Copy, Debug)]
pub struct Symbol {
    pub(crate) byte: u8,
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) name: &'static str,
    required: bool,
    unique: bool,
}

impl Symbol {
    /// A cell that may appear any number of times. Errors call it `name`.
    pub const fn any(byte: u8, name: &'static str) -> Self {
        Self { byte, name, required: false, unique: false }
    }

    /// A cell that may be absent but not repeated.
    pub const fn at_most_one(byte: u8, name: &'static str) -> Self {
        Self { byte, name, required: false, unique: true }
    }

    /// A cell that every grid has once.
    pub const fn exactly_one(byte: u8, name: &'static str) -> Self {
        Self { byte, name, required: true, unique: true }
    }
}

/// Up to 64 neighbouring cells of one row.
#[derive(Clone, Copy, Debug)]
pub struct Run<const N: usize> {
    /// The first cell. Its column is a multiple of 64.
    pub start: Cell,
    /// For each symbol, the cells that hold it: bit `i` is `i` columns right of `start`.
    pub masks: [u64; N],
}

/// What the careful reader has learnt about the row that it is in.
#[derive(Clone, Copy, Default)]
pub(super) struct RowForm {
    spaced: bool,
    /// How many bytes of an ellipsis have been read.
    dots_taken: u8,
}

impl Scanner<'_> {
    /// Reads a grid of `size`, with each cell spelled as in `symbols`.
    pub fn grid<const N: usize>(
        &mut self,
        size: Size,
        symbols: &'static [Symbol; N],
    ) -> Result<Grid<u8>, InputError> {
        let mut bytes = Vec::new();
        self.cells(Vector::PORTABLE, size, symbols, |run| {
            for bit in 0..WINDOW {
                bytes.extend(
                    (0..N)
                        .find(|&kind| (run.masks[kind] >> bit) & 1 == 1)
                        .map(|kind| symbols[kind].byte),
                );
            }
        })?;
        Ok(Grid::from_values(size, bytes))
    }

    /// Reads a grid of `size`, and hands it to `sink` in reading order without storing it.
    ///
    /// A row is one word of cells, or single cells with spaces between them on a line of their own.
    /// Call this inside [`vectorized`](crate::raw::vectorized) and name `symbols` there, so that they
    /// compile to constants.
    #[inline(always)]
    pub fn cells<const N: usize>(
        &mut self,
        vector: Vector,
        size: Size,
        symbols: &'static [Symbol; N],
        mut sink: impl FnMut(Run<N>),
    ) -> Result<(), InputError> {
        let mut seen = [false; N];
        let mut deliver = core::convert::identity(
            #[inline(always)]
            |start: &mut Cell, seen: &mut [bool; N], masks: [u64; N]| {
                for kind in 0..N {
                    seen[kind] |= symbols[kind].unique && masks[kind] != 0;
                }
                sink(Run { start: *start, masks });
                start.col += WINDOW;
            },
        );
        for row in 0..size.rows {
            self.at_end();
            self.row_form = RowForm::default();
            let mut start = Cell::new(row, 0);
            while start.col < size.cols {
                // This loop keeps the cursor in a register, and leaves anything odd to the code after it.
                let (buffer, mut cursor) = (&self.buffer[..], self.cursor);
                while start.col < size.cols && !self.row_form.spaced {
                    let len = WINDOW.min(size.cols - start.col);
                    let Some(masks) = tidy_run(vector, buffer, cursor, len, symbols, &seen) else {
                        break;
                    };
                    deliver(&mut start, &mut seen, masks);
                    cursor += len;
                }
                self.cursor = cursor;
                if start.col < size.cols {
                    let (mut masks, so_far) = ([0; N], seen);
                    self.untidy_run(size, start, symbols, &so_far, &mut masks)?;
                    deliver(&mut start, &mut seen, masks);
                }
            }
            self.line_is_blank = false;
            if self.buffer[self.cursor] != b'\n' {
                self.end_row(size)?;
            }
        }
        for kind in 0..N {
            if symbols[kind].required && !seen[kind] {
                return Err(self.error(Fault::Absent(&symbols[kind])));
            }
        }
        Ok(())
    }

    #[cold]
    fn untidy_run(
        &mut self,
        size: Size,
        start: Cell,
        symbols: &'static [Symbol],
        seen: &[bool],
        masks: &mut [u64],
    ) -> Result<(), InputError> {
        for col in start.col..size.cols.min(start.col + WINDOW) {
            let byte = self.find_cell(size, Cell::new(start.row, col))?;
            let is_dot = self.row_form.dots_taken > 0 || self.at_ellipsis();
            let spelled = if is_dot { b'.' } else { byte };
            let exact = symbols.iter().position(|symbol| symbol.byte == spelled);
            let Some(kind) = exact.or_else(|| {
                symbols.iter().position(|symbol| symbol.byte.eq_ignore_ascii_case(&spelled))
            }) else {
                return Err(self.error(match byte {
                    b'0'..=b'9' if col == 0 => {
                        Fault::MissingRow { row: start.row, rows: size.rows }
                    }
                    _ => Fault::UnknownCell(symbols),
                }));
            };
            if symbols[kind].unique && (seen[kind] || masks[kind] != 0) {
                return Err(self.error(Fault::Repeated(&symbols[kind])));
            }
            masks[kind] |= 1 << (col - start.col);
            self.cursor += 1;
            self.row_form.dots_taken += u8::from(is_dot);
            if usize::from(self.row_form.dots_taken) == ELLIPSIS.len() {
                self.row_form.dots_taken = 0;
                self.line_start += 2;
            }
        }
        Ok(())
    }

    /// Moves to the byte that must be the cell in column `col`.
    fn find_cell(&mut self, size: Size, Cell { row, col }: Cell) -> Result<u8, InputError> {
        let mut next = self.peek(0);
        let after_space = next.is_some_and(is_space);
        self.row_form.spaced |= after_space && col == 1 && self.line_is_blank;
        if self.row_form.spaced {
            next = self.skip_spaces();
        }
        let fault = match next {
            None if col == 0 => Fault::MissingRow { row, rows: size.rows },
            Some(byte) if !ends_word(next) => {
                if after_space == self.row_form.spaced {
                    return Ok(byte);
                }
                Fault::UnevenSpaces
            }
            _ => Fault::ShortRow { cols: size.cols, found: col },
        };
        self.cursor -= usize::from(self.row_form.dots_taken);
        Err(self.error(fault))
    }

    fn at_ellipsis(&mut self) -> bool {
        (0..ELLIPSIS.len()).all(|ahead| self.peek(ahead) == Some(ELLIPSIS[ahead]))
    }

    fn end_row(&mut self, size: Size) -> Result<(), InputError> {
        let ended = if self.row_form.spaced {
            ends_line(self.skip_spaces())
        } else {
            ends_word(self.peek(0))
        };
        if ended {
            return Ok(());
        }
        self.cursor -= usize::from(self.row_form.dots_taken);
        Err(self.error(Fault::LongRow { cols: size.cols }))
    }
}

/// The masks of the `len` bytes from `at`, if all are cells as `symbols` spells them and none repeats
/// a unique one.
#[inline(always)]
fn tidy_run<const N: usize>(
    vector: Vector,
    buffer: &[u8],
    at: usize,
    len: usize,
    symbols: &[Symbol; N],
    seen: &[bool; N],
) -> Option<[u64; N]> {
    let mut wanted = [0; N];
    for kind in 0..N {
        wanted[kind] = symbols[kind].byte;
    }
    let masks = vector.find_bytes(buffer.get(at..at + WINDOW)?.try_into().ok()?, len, wanted);
    let mut fine = 0;
    for kind in 0..N {
        fine |= match (symbols[kind].unique, seen[kind]) {
            (false, _) => masks[kind],
            (true, false) => masks[kind] & masks[kind].wrapping_neg(),
            (true, true) => 0,
        };
    }
    (fine == u64::MAX >> (WINDOW - len)).then_some(masks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    const SYMBOLS: [Symbol; 3] =
        [Symbol::any(b'.', "dot"), Symbol::any(b'X', "wall"), Symbol::exactly_one(b'S', "start")];

    /// The cells in reading order, or the error's line and column.
    fn read(text: &str, rows: usize, cols: usize) -> Result<String, (u64, u64)> {
        match Scanner::new(&mut text.as_bytes()).grid(Size::new(rows, cols), &SYMBOLS) {
            Ok(grid) => Ok(grid.size().cells().map(|cell| char::from(grid[cell])).collect()),
            Err(error) => Err((error.line(), error.column())),
        }
    }

    #[rstest]
    #[case::clean("S...\n.X..\n")]
    #[case::one_line("S... .X..")]
    #[case::lower_case("s...\r\n\r\n  .x.. \r\n")]
    #[case::spaced("S . . .\n. X\t.  . \n")]
    #[case::ellipsis("S…\n.X..")]
    fn reads_every_form_of_a_grid(#[case] text: &str) {
        assert_eq!(read(text, 2, 4).as_deref(), Ok("S....X.."));
    }

    #[rstest]
    #[case::short("S..\n.....\n", (1, 4))]
    #[case::short_spaced("S . .\n. . . . .\n", (1, 6))]
    #[case::split("S. ..\n....\n", (1, 3))]
    #[case::long("S....\n...\n", (1, 5))]
    #[case::long_spaced("S . . . . . . .\n", (1, 9))]
    #[case::long_by_ellipsis("S.…\n....\n", (1, 3))]
    #[case::after_ellipsis("S… ..?.", (1, 6))]
    #[case::spaced_on_a_shared_line("S... . . . .", (1, 7))]
    #[case::unevenly_spaced("S . ..\n....", (1, 6))]
    #[case::two_starts_in_a_row("S.S.\n....\n", (1, 3))]
    #[case::two_starts("S...\n...s\n", (2, 4))]
    #[case::no_start("....\n....\n", (2, 5))]
    #[case::cut_short("S...\n", (2, 1))]
    fn points_at_the_fault(#[case] text: &str, #[case] place: (u64, u64)) {
        assert_eq!(read(text, 2, 4), Err(place));
    }

    #[rstest]
    fn an_ellipsis_may_straddle_two_runs(#[values(60, 61, 62, 63, 64)] walls: usize) {
        let row = format!("S{}…X", "X".repeat(walls));
        assert_eq!(read(&row, 1, walls + 5), Ok(row.replace('…', "...")));
    }
}
