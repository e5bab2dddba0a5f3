//! A set of cells, at one bit each.

use crate::{Cell, Size};
use bitvec::vec::BitVec;

/// Spare bytes after the last row, so that a whole word can be read or written at any cell.
const SLACK: usize = 16;

/// A set of cells: a visited map, or all the cells of one kind.
///
/// Every row ends in at least one bit that is never set, so a search on the raw
/// [bytes](Self::bytes) cannot slip from one row into the next.
///
/// ```
/// use grid_core::{BitGrid, Cell, Size};
/// let mut visited = BitGrid::new(Size::new(2, 3));
/// assert!(visited.insert(Cell::new(1, 2)));
/// assert!(!visited.insert(Cell::new(1, 2)));
/// assert!(visited.contains(Cell::new(1, 2)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct BitGrid {
    size: Size,
    stride: usize,
    // Bytes, because bitvec has no 64-bit storage on 32-bit targets.
    bits: BitVec<u8>,
}

impl BitGrid {
    /// The empty set on a grid of `size`.
    pub fn new(size: Size) -> Self {
        let mut set = Self::default();
        set.clear(size);
        set
    }

    /// Becomes the empty set on a grid of `size`, reusing its memory.
    pub fn clear(&mut self, size: Size) {
        self.start_filling(size);
        self.bits.clear();
        self.bits.resize((self.byte_count() + SLACK) * 8, false);
    }

    /// Takes a new size without reserving memory for it. The set is usable again once
    /// [`fill_run`](Self::fill_run) has covered every cell.
    pub fn start_filling(&mut self, size: Size) {
        self.size = size;
        // A row either starts on a byte or lies within one.
        self.stride = match size.cols {
            0..=7 => (size.cols + 1).next_power_of_two(),
            _ => (size.cols + 1).next_multiple_of(8),
        };
    }

    /// Sets the cells from `start` on to the bits of `run`, lowest first.
    /// Runs must be those of [`Scanner::cells`](crate::Scanner::cells), in the same order.
    #[inline(always)]
    pub fn fill_run(&mut self, start: Cell, run: u64) {
        let index = self.index(start);
        let at = index / 8;
        loop {
            match self.bits.as_raw_mut_slice().get_mut(at..at + SLACK) {
                Some(bytes) if index % 8 == 0 => {
                    bytes[..8].copy_from_slice(&run.to_le_bytes());
                    return bytes[8..].fill(0);
                }
                Some(bytes) => return bytes[0] |= (run << (index % 8)) as u8,
                None => self.grow(at),
            }
        }
    }

    #[cold]
    fn grow(&mut self, filled: usize) {
        let bytes = (2 * filled).min(self.byte_count()).max(filled) + SLACK;
        self.bits.resize(bytes * 8, false);
    }

    /// The grid's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `cell` is in the set. A cell off the grid never is.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.bits[self.index(cell)]
    }

    /// Adds `cell`, and says whether it is new. Panics if it is off the grid.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        assert!(self.size.contains(cell), "the cell is off the grid");
        let index = self.index(cell);
        let is_new = !self.bits[index];
        self.bits.set(index, true);
        is_new
    }

    /// The cells of the rectangle of `shape` at `corner`, row after row from the lowest bit.
    ///
    /// `shape` must hold 64 cells, `corner` must be on the grid, and its column a multiple of
    /// the shape's width. Cells past the grid's edge read as absent.
    #[inline]
    pub fn tile(&self, corner: Cell, shape: Size) -> u64 {
        let bytes = self.bits.as_raw_slice();
        let row_mask = u64::MAX >> (64 - shape.cols.min(self.size.cols - corner.col));
        let mut index = self.index(corner);
        let mut tile = 0;
        for row in 0..shape.rows.min(self.size.rows - corner.row) {
            let word = crate::vector::word(&bytes[index / 8..]) >> (index % 8);
            tile |= (word & row_mask) << (row * shape.cols);
            index += self.stride;
        }
        tile
    }

    /// The raw bits: a cell is bit `index % 8` of byte `index / 8`, by its [`index`](Self::index).
    pub fn bytes(&self) -> &[u8] {
        &self.bits.as_raw_slice()[..self.byte_count()]
    }

    /// Where `cell` is among the raw bits.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.stride + cell.col
    }

    fn byte_count(&self) -> usize {
        (self.size.rows * self.stride).div_ceil(8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    fn pattern(cell: Cell) -> bool {
        (cell.row * 7 + cell.col * cell.col) % 3 == 1
    }

    fn fill(set: &mut BitGrid, size: Size, member: fn(Cell) -> bool) {
        set.start_filling(size);
        for start in size.cells().filter(|cell| cell.col % 64 == 0) {
            let cols = start.col..size.cols.min(start.col + 64);
            let bit = |col| u64::from(member(Cell::new(start.row, col))) << (col - start.col);
            set.fill_run(start, cols.map(bit).sum());
        }
    }

    #[rstest]
    fn refilling_leaves_nothing_of_the_last_grid(
        #[values(1, 9)] rows: usize,
        #[values(1, 2, 3, 4, 7, 8, 9, 63, 64, 65, 128)] cols: usize,
    ) {
        let size = Size::new(rows, cols);
        let mut reused = BitGrid::default();
        fill(&mut reused, Size::new(20, 199), |_| true);
        fill(&mut reused, size, pattern);

        let mut fresh = BitGrid::new(size);
        for cell in size.cells().filter(|&cell| pattern(cell)) {
            assert!(fresh.insert(cell));
        }
        assert_eq!(reused.bytes(), fresh.bytes());
    }

    #[rstest]
    fn a_tile_holds_its_rectangle(
        #[values(1, 3, 8, 70)] cols: usize,
        #[values(1, 4, 8, 32, 64)] width: usize,
    ) {
        let (size, shape) = (Size::new(11, cols), Size::new(64 / width, width));
        let mut set = BitGrid::default();
        fill(&mut set, size, pattern);
        for corner in size.cells().filter(|cell| cell.col % width == 0) {
            let tile = set.tile(corner, shape);
            for (bit, offset) in shape.cells().enumerate() {
                let cell = Cell::new(corner.row + offset.row, corner.col + offset.col);
                assert_eq!((tile >> bit) & 1 == 1, size.contains(cell) && pattern(cell));
            }
        }
    }
}
