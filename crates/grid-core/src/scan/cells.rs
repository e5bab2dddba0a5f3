//! Rows of cells.

use super::{Fault, InputError, Position, Scanner, Symbol, ends_line, ends_word, is_space};
use crate::{Cell, Grid, Size};

/// `…` in UTF-8. Word processors make it of three dots, and each of its bytes is read as one.
const ELLIPSIS: [u8; 3] = [0xe2, 0x80, 0xa6];

/// What the careful reader has learnt about the row that it is in.
#[derive(Clone, Copy, Default)]
pub(super) struct RowForm {
    pub(super) spaced: bool,
    /// How many bytes of an ellipsis have been read.
    dots_taken: u8,
}

impl Scanner<'_> {
    /// Reads a grid of `size`, with each cell spelled as in `symbols`.
    ///
    /// A row is one word of cells, or single cells with spaces between them on a line of their own.
    pub fn grid<const N: usize>(
        &mut self,
        size: Size,
        symbols: &'static [Symbol; N],
    ) -> Result<Grid<u8>, InputError> {
        let mut values = Vec::new();
        self.each_cell(size, symbols, |_, _, byte| values.push(byte))?;
        Ok(Grid { size, values })
    }

    /// The careful reader. `take` gets each cell, the index of its symbol, and its byte.
    pub(crate) fn each_cell(
        &mut self,
        size: Size,
        symbols: &'static [Symbol],
        mut take: impl FnMut(Cell, usize, u8),
    ) -> Result<(), InputError> {
        let mut seen = vec![false; symbols.len()];
        for row in 0..size.rows {
            self.start_row();
            for cell in (0..size.cols).map(|col| Cell::new(row, col)) {
                let (kind, byte) = self.cell(size, cell, symbols, &mut seen)?;
                take(cell, kind, byte);
            }
            self.end_row(size)?;
        }
        self.end_grid(symbols, &seen)
    }

    #[inline(always)]
    pub(super) fn start_row(&mut self) {
        self.at_end();
        self.row_form = RowForm::default();
    }

    /// Reads one cell. Returns the index of its symbol, and its byte as the symbol spells it.
    pub(super) fn cell(
        &mut self,
        size: Size,
        cell: Cell,
        symbols: &'static [Symbol],
        seen: &mut [bool],
    ) -> Result<(usize, u8), InputError> {
        let byte = self.find_cell(size, cell)?;
        let is_dot = self.row_form.dots_taken > 0 || self.at_ellipsis();
        let (kind, byte) = match take_symbol(symbols, seen, if is_dot { b'.' } else { byte }) {
            Err(Fault::UnknownCell(_)) if cell.col == 0 && byte.is_ascii_digit() => {
                Err(Fault::MissingRow { row: cell.row, rows: size.rows })
            }
            found => found,
        }
        .map_err(|fault| self.error(fault))?;
        self.cursor += 1;
        self.row_form.dots_taken += u8::from(is_dot);
        if usize::from(self.row_form.dots_taken) == ELLIPSIS.len() {
            self.row_form.dots_taken = 0;
            self.line_start += 2;
        }
        Ok((kind, byte))
    }

    #[inline(always)]
    pub(super) fn end_grid(
        &self,
        symbols: &'static [Symbol],
        seen: &[bool],
    ) -> Result<(), InputError> {
        require_symbols(symbols, seen).map_err(|fault| self.error(fault))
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

    #[inline(always)]
    pub(super) fn end_row(&mut self, size: Size) -> Result<(), InputError> {
        self.line_is_blank = false;
        if self.buffer[self.cursor] == b'\n' { Ok(()) } else { self.end_untidy_row(size) }
    }

    fn end_untidy_row(&mut self, size: Size) -> Result<(), InputError> {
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

impl Grid<u8> {
    /// The grid with these rows, checked as a file would be. The line of an error is the row.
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
        let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.len()));
        if size.cols == 0 {
            return Err(InputError::expected("at least one row and one column"));
        }
        let (mut values, mut seen) = (Vec::new(), vec![false; symbols.len()]);
        let error = |row, col, fault| InputError::new(Position::of_cell(row, col), fault);
        for (row, text) in rows.iter().enumerate() {
            for (col, byte) in text.bytes().enumerate() {
                let cell = take_symbol(symbols, &mut seen, byte)
                    .map_err(|fault| error(row, col, fault))?;
                values.push(cell.1);
            }
            let (cols, found) = (size.cols, text.len());
            if found != cols {
                let fault = if found < cols {
                    Fault::ShortRow { cols, found }
                } else {
                    Fault::LongRow { cols }
                };
                return Err(error(row, found.min(cols), fault));
            }
        }
        require_symbols(symbols, &seen).map_err(|fault| error(size.rows - 1, size.cols, fault))?;
        Ok(Self { size, values })
    }
}

/// The index of the symbol that `byte` stands for, and the byte as that symbol spells it.
fn take_symbol(
    symbols: &'static [Symbol],
    seen: &mut [bool],
    byte: u8,
) -> Result<(usize, u8), Fault> {
    let (kind, byte) = Symbol::find(symbols, byte).ok_or(Fault::UnknownCell(symbols))?;
    let is_repeated = std::mem::replace(&mut seen[kind], true) && symbols[kind].unique;
    if is_repeated { Err(Fault::Repeated(&symbols[kind])) } else { Ok((kind, byte)) }
}

#[inline(always)]
fn require_symbols(symbols: &'static [Symbol], seen: &[bool]) -> Result<(), Fault> {
    let absent = symbols.iter().zip(seen).find(|(symbol, seen)| symbol.required && !**seen);
    absent.map_or(Ok(()), |(symbol, _)| Err(Fault::Absent(symbol)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BitGrid;
    use crate::raw::Vector;
    use rstest::rstest;

    const SYMBOLS: [Symbol; 3] =
        [Symbol::any(b'.', "dot"), Symbol::any(b'X', "wall"), Symbol::exactly_one(b'S', "start")];

    /// The cells in reading order, or the error's line and column.
    fn read(text: &str, rows: usize, cols: usize) -> Result<String, (u64, u64)> {
        let portable = read_with(Vector::PORTABLE, text, rows, cols);
        assert_eq!(crate::raw::vectorized(|best| read_with(best, text, rows, cols)), portable);
        portable
    }

    fn read_with(
        vector: Vector,
        text: &str,
        rows: usize,
        cols: usize,
    ) -> Result<String, (u64, u64)> {
        let (size, place) = (Size::new(rows, cols), |e: InputError| (e.line(), e.column()));
        let grid = Scanner::new(&mut text.as_bytes()).grid(size, &SYMBOLS).map_err(place);
        let careful = grid.map(|grid| size.cells().map(|cell| char::from(grid[cell])).collect());

        let [mut open, mut walls] = [(); 2].map(|()| BitGrid::from_fn(Size::new(9, 99), |_| true));
        let read = Scanner::new(&mut text.as_bytes()).bit_grids(
            vector,
            size,
            &SYMBOLS,
            [b".S", b"X"],
            [&mut open, &mut walls],
        );
        let spell = |start, cell| {
            if start == Some(cell) {
                'S'
            } else if walls.contains(cell) {
                'X'
            } else {
                '.'
            }
        };
        assert_eq!(
            read.map(|[.., start]| size.cells().map(|cell| spell(start, cell)).collect())
                .map_err(place),
            careful
        );
        assert!(
            careful.is_err()
                || open.bytes() == BitGrid::from_fn(size, |cell| !walls.contains(cell)).bytes()
        );
        careful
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
    fn a_wide_row_is_checked_in_every_column(#[values(32, 33, 63, 64, 200)] cols: usize) {
        let rows = ["S", ".", "X"].map(|first| first.to_owned() + &".XX".repeat(cols)[..cols - 1]);
        assert_eq!(read(&rows.join("\n"), 3, cols), Ok(rows.concat()));
        // The first three have the low four bits of `.` or `X`.
        for (col, odd) in
            (0..cols).flat_map(|col| ["N", "8", "\u{a8}", "\0", "S"].map(|odd| (col, odd)))
        {
            let mut rows = rows.clone();
            rows[1].replace_range(col..=col, odd);
            assert_eq!(read(&rows.join("\n"), 3, cols), Err((2, col as u64 + 1)), "{odd:?}");
        }
    }

    #[rstest]
    fn an_ellipsis_may_straddle_two_runs(
        #[values(28, 29, 30, 31, 32, 59, 60, 61, 62, 63, 64)] walls: usize,
    ) {
        let row = format!("S{}…X", "X".repeat(walls));
        assert_eq!(read(&row, 1, walls + 5), Ok(row.replace('…', "...")));
    }
}
