//! A grid as masks, for code that stores its cells in a layout of its own.

use super::{InputError, Scanner, Symbol};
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
    /// [`bit_grids`](Self::bit_grids) is much faster.
    pub fn cells<const N: usize>(
        &mut self,
        _vector: Vector,
        size: Size,
        symbols: &'static [Symbol; N],
        mut sink: impl FnMut(Run<N>),
    ) -> Result<(), InputError> {
        let mut seen = [false; N];
        for row in 0..size.rows {
            self.start_row();
            for first in (0..size.cols).step_by(64) {
                let mut masks = [0; N];
                for col in first..size.cols.min(first + 64) {
                    masks[self.cell(size, Cell::new(row, col), symbols, &mut seen)?.0] |=
                        1 << (col - first);
                }
                sink(Run { start: Cell::new(row, first), masks });
            }
            self.end_row(size)?;
        }
        self.end_grid(symbols, &seen)
    }
}
