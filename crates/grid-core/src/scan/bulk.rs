//! Bulk scanning: up to 64 cells at a time, as bit masks.
//!
//! ```text
//! row      . . # x . #
//! walls    0 0 1 0 0 1     One vector comparison for each symbol gives one mask.
//! guards   0 0 0 1 0 0     If the masks together cover the row, every cell is valid.
//! ```
//!
//! This handles only tidy text. Anything else, right or wrong, goes to the careful reader in
//! `cells.rs`, which is much slower.

use super::{InputError, Scanner, Symbol, WINDOW};
use crate::raw::Vector;
use crate::{Cell, Size};

/// Up to 64 neighbouring cells of one row.
#[derive(Clone, Copy, Debug)]
pub struct Run<const N: usize> {
    /// The first cell. Its column is a multiple of 64.
    pub start: Cell,
    /// For each symbol, the cells that hold it: bit `i` is `i` columns right of `start`.
    pub masks: [u64; N],
}

impl Scanner<'_> {
    /// Reads a grid of `size`, and hands it to `sink` in reading order without storing it.
    ///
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
            self.start_row();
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
                    let (mut masks, mut so_far) = ([0; N], seen);
                    self.untidy_run(size, start, symbols, &mut so_far, &mut masks)?;
                    deliver(&mut start, &mut seen, masks);
                }
            }
            self.end_row(size)?;
        }
        self.end_grid(symbols, &seen)
    }

    #[cold]
    fn untidy_run(
        &mut self,
        size: Size,
        start: Cell,
        symbols: &'static [Symbol],
        seen: &mut [bool],
        masks: &mut [u64],
    ) -> Result<(), InputError> {
        for col in start.col..size.cols.min(start.col + WINDOW) {
            let (kind, _) = self.cell(size, Cell::new(start.row, col), symbols, seen)?;
            masks[kind] |= 1 << (col - start.col);
        }
        Ok(())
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
