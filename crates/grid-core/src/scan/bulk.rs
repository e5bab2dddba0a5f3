//! Bulk scanning: a grid of characters becomes bit sets, 32 cells at a time.
//!
//! ```text
//! row      . . # x . #
//! roads    1 1 0 0 1 0     One vector comparison for each symbol gives one mask.
//! walls    0 0 1 0 0 1     If the masks together cover the row, every cell is valid.
//! guards   0 0 0 1 0 0     A set of cells is the union of some masks.
//! ```
//!
//! This handles only tidy text. Anything else, right or wrong, goes to the careful reader in
//! `cells.rs`, which takes one cell at a time.

use super::{CAPACITY, InputError, Scanner, Symbol};
use crate::raw::Vector;
use crate::raw::vector::{CellTable, LANES};
use crate::{BitGrid, Cell, Size};

/// A grid that is being read.
struct Reading<'a, const N: usize, const K: usize> {
    size: Size,
    stride: usize,
    symbols: &'static [Symbol; N],
    members: [&'static [u8]; K],
    /// The raw bytes of the sets.
    sets: [&'a mut [u8]; K],
}

/// Where each symbol is that may appear only once.
type Places<const N: usize> = [Option<Cell>; N];

impl Scanner<'_> {
    /// Reads a grid of `size` into `sets`. Set `k` gets the cells whose symbol is in `members[k]`.
    ///
    /// Returns where each symbol is that may appear only once. Memory is taken as the rows arrive,
    /// so a header that promises a huge grid costs nothing. Call this inside
    /// [`vectorized`](crate::raw::vectorized) with constant `symbols` and `members`.
    #[inline(always)]
    pub fn bit_grids<const N: usize, const K: usize>(
        &mut self,
        vector: Vector,
        size: Size,
        symbols: &'static [Symbol; N],
        members: [&'static [u8]; K],
        mut sets: [&mut BitGrid; K],
    ) -> Result<[Option<Cell>; N], InputError> {
        let (mut at, mut places, stride) =
            (Cell::default(), [None; N], crate::basics::bit_grid::stride(size));
        while at.row < size.rows {
            if at.col == 0 {
                self.start_row();
            }
            // A byte of text gives at most two bits, and one round reads at most one buffer.
            let bits = at.row * stride + at.col + 2 * CAPACITY;
            let mut bytes: [&mut [u8]; K] = std::array::from_fn(|_| &mut [][..]);
            for (bytes, set) in bytes.iter_mut().zip(&mut sets) {
                *bytes = set.reshape(size, bits);
            }
            let mut grid = Reading { size, stride, symbols, members, sets: bytes };
            at = self.tidy_rows(vector, &mut grid, at, &mut places);
            if at.col <= size.cols {
                let masks;
                (masks, places) = self.careful_cells(size, symbols, at, places)?;
                grid.store(at, masks, stride < 8);
                at.col += LANES;
            }
            if at.col > size.cols {
                self.end_row(size)?;
                at = Cell::new(at.row + 1, 0);
            }
        }
        self.end_grid(symbols, &places.map(|place| place.is_some()))?;
        Ok(places)
    }

    /// Reads on from `at` for as long as the text is tidy, and returns the next cell to read.
    /// A column past the width means that the row has been read, but not its line end.
    #[inline(always)]
    fn tidy_rows<const N: usize, const K: usize>(
        &mut self,
        vector: Vector,
        grid: &mut Reading<N, K>,
        mut at: Cell,
        places: &mut Places<N>,
    ) -> Cell {
        let (Size { rows, cols }, first_row) = (grid.size, at.row);
        let (buffer, mut cursor, mut row_start) = (&self.buffer[..], self.cursor, self.cursor);
        if self.row_form.spaced {
            return at;
        }
        let table = grid.common_cells();
        'rows: loop {
            let is_whole = at.col == 0 && cols >= LANES && cursor + cols <= self.end;
            if is_whole && grid.take_common_row(vector, &buffer[cursor..], at.row, &table) {
                cursor += cols;
            } else {
                while at.col + LANES <= cols {
                    if !grid.take_tidy(vector, buffer, cursor, at, LANES, places) {
                        break 'rows;
                    }
                    (at.col, cursor) = (at.col + LANES, cursor + LANES);
                }
                // Even with no cell left, this clears the gap after the row.
                let len = cols % LANES;
                if !grid.take_tidy(vector, buffer, cursor, at, len, places) {
                    break;
                }
                cursor += len;
            }
            at.col = cols + 1;
            if at.row + 1 == rows || buffer[cursor] != b'\n' || buffer[cursor + 1] <= b' ' {
                break;
            }
            (at, cursor, row_start) = (Cell::new(at.row + 1, 0), cursor + 1, cursor + 1);
        }
        if at.row > first_row {
            self.line += (at.row - first_row) as u64;
            (self.line_start, self.line_is_blank) = (self.dropped + row_start as u64, true);
        }
        self.cursor = cursor;
        at
    }

    /// Reads up to [`LANES`] cells one by one, and returns a mask for each symbol.
    #[cold]
    fn careful_cells<const N: usize>(
        &mut self,
        size: Size,
        symbols: &'static [Symbol; N],
        at: Cell,
        mut places: Places<N>,
    ) -> Result<([u32; N], Places<N>), InputError> {
        let (mut masks, mut seen) = ([0; N], places.map(|place| place.is_some()));
        for col in at.col..size.cols.min(at.col + LANES) {
            let (kind, _) = self.cell(size, Cell::new(at.row, col), symbols, &mut seen)?;
            masks[kind] |= 1 << (col - at.col);
            places[kind] = symbols[kind].unique.then_some(Cell::new(at.row, col));
        }
        Ok((masks, places))
    }
}

impl<const N: usize, const K: usize> Reading<'_, N, K> {
    /// The symbols that may appear any number of times, and so need no record.
    #[inline(always)]
    fn common_cells(&self) -> CellTable {
        let mut table = CellTable::EMPTY;
        for symbol in self.symbols.iter().filter(|symbol| !symbol.unique) {
            table.insert::<K>(symbol.byte, std::array::from_fn(|set| self.is_member(set, symbol)));
        }
        table
    }

    #[inline(always)]
    fn is_member(&self, set: usize, symbol: &Symbol) -> bool {
        // `contains` would call a library search, which the compiler cannot work out early.
        self.members[set].iter().filter(|&&byte| byte == symbol.byte).count() > 0
    }

    /// Takes a whole row, if it holds only common cells. Most rows do, so it checks only at the end.
    #[inline(always)]
    fn take_common_row(
        &mut self,
        vector: Vector,
        text: &[u8],
        row: usize,
        table: &CellTable,
    ) -> bool {
        let start = row * self.stride / 8;
        let sets = self.sets.each_mut().map(
            #[inline(always)]
            |set| &mut set[start..],
        );
        vector.sort_row(text, self.size.cols, table, sets)
    }

    /// Takes `len` cells from `cursor` on, if they are spelled exactly and repeat no unique symbol.
    #[inline(always)]
    fn take_tidy(
        &mut self,
        vector: Vector,
        buffer: &[u8],
        cursor: usize,
        at: Cell,
        len: usize,
        places: &mut Places<N>,
    ) -> bool {
        let mut wanted = [0; N];
        for (wanted, symbol) in wanted.iter_mut().zip(self.symbols) {
            *wanted = symbol.byte;
        }
        let Ok(window) = buffer[cursor..cursor + LANES].try_into() else { return false };
        let (masks, all) = (vector.find_bytes(window, len, wanted), ((1u64 << len) - 1) as u32);
        let mut valid = 0;
        for (symbol, mask) in self.symbols.iter().zip(masks) {
            valid |= if symbol.unique { 0 } else { mask };
        }
        if valid != all {
            let mut found = *places;
            for ((symbol, mask), place) in self.symbols.iter().zip(masks).zip(&mut found) {
                // Only the first of a kind is valid. This keeps the lowest bit, and needs no branch.
                let is_wanted = symbol.unique & place.is_none();
                let first = mask & mask.wrapping_neg() & u32::from(is_wanted).wrapping_neg();
                let cell = Cell::new(at.row, at.col + first.trailing_zeros() as usize);
                *place = if first != 0 { Some(cell) } else { *place };
                valid |= first;
            }
            if valid != all {
                return false;
            }
            *places = found;
        }
        self.store(at, masks, len < LANES && self.stride < 8);
        true
    }

    /// Writes four bytes of each set. Any bits past the row's end are overwritten by the next row.
    /// The caller works out `is_narrow`, so that the compiler drops that branch for whole vectors.
    #[inline(always)]
    fn store(&mut self, at: Cell, masks: [u32; N], is_narrow: bool) {
        let index = at.row * self.stride + at.col;
        for set in 0..K {
            let mut cells = 0;
            for (symbol, mask) in self.symbols.iter().zip(masks) {
                cells |= if self.is_member(set, symbol) { mask } else { 0 };
            }
            let bytes = &mut self.sets[set][index / 8..index / 8 + 4];
            // Very narrow rows share a byte.
            if is_narrow {
                cells = (cells << (index % 8)) | (u32::from(bytes[0]) & ((1 << (index % 8)) - 1));
            }
            bytes.copy_from_slice(&cells.to_le_bytes());
        }
    }
}
