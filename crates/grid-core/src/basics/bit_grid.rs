//! A set of cells, at one bit each.

use super::{Cell, Size};
use bitvec::vec::BitVec;

/// Spare bytes after the last row, so that a whole word can be read or written at any cell.
pub(crate) const SLACK: usize = 16;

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
/// assert_eq!((visited.len(), visited.iter().next()), (1, Some(Cell::new(1, 2))));
/// visited.clear();
/// assert!(visited.is_empty());
/// ```
#[derive(Clone, Debug, Default)]
pub struct BitGrid {
    pub(crate) size: Size,
    pub(crate) stride: usize,
    // Bytes, because bitvec has no 64-bit storage on 32-bit targets.
    pub(crate) bits: BitVec<u8>,
}

impl BitGrid {
    /// The empty set on a grid of `size`.
    pub fn new(size: Size) -> Self {
        let stride = stride(size);
        Self { size, stride, bits: BitVec::repeat(false, size.rows * stride + 8 * SLACK) }
    }

    /// The cells of a grid of `size` for which `is_member` is true.
    pub fn from_fn(size: Size, mut is_member: impl FnMut(Cell) -> bool) -> Self {
        let mut set = Self::new(size);
        for cell in size.cells().filter(|&cell| is_member(cell)) {
            set.insert(cell);
        }
        set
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

    /// Adds `cell`, and says whether it is new.
    ///
    /// # Panics
    /// If `cell` is off the grid.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        assert!(self.size.contains(cell), "the cell is off the grid");
        let index = self.index(cell);
        !self.bits.replace(index, true)
    }

    /// Takes `cell` out of the set.
    ///
    /// # Panics
    /// If `cell` is off the grid.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        assert!(self.size.contains(cell), "the cell is off the grid");
        let index = self.index(cell);
        self.bits.replace(index, false);
    }

    /// The cells of the set, in reading order. It looks at every cell of the grid.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        self.size.cells().filter(move |&cell| self.contains(cell))
    }

    /// How many cells the set has. It counts them each time.
    pub fn len(&self) -> usize {
        self.iter().count()
    }

    /// Whether the set has no cell.
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    /// Takes every cell out of the set.
    pub fn clear(&mut self) {
        self.bits.as_raw_mut_slice().fill(0);
    }

    /// Where `cell` is among the raw bits.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.stride + cell.col
    }
}

/// The bits from one row to the next. A row either starts on a byte or lies within one.
pub(crate) fn stride(size: Size) -> usize {
    match size.cols {
        0..=7 => (size.cols + 1).next_power_of_two(),
        _ => (size.cols + 1).next_multiple_of(8),
    }
}
