//! Cutting a grid into *tiles* of 64 cells, so that a tile is one word (a *bitboard*).
//!
//! In a tile of 8 × 8, bit 11 is row 1, column 3. A move right is `<< 1`, and a move down is `<< 8`.
//! A prison that is 2 cells wide gets tiles of 32 × 2, so that no memory goes on empty cells. The
//! price is that the width of a tile is not a constant that the compiler knows.

use grid_core::{BitGrid, Cell, Direction, Size};

/// The geometry of the tiles. Within one, cells go in reading order from the lowest bit.
#[derive(Clone, Copy)]
pub(crate) struct Tiling {
    /// The rows and columns of one tile.
    pub(crate) shape: Size,
    /// The rows and columns of tiles.
    pub(crate) count: Size,
    first_row: u64,
    first_col: u64,
}

impl Tiling {
    /// Tiles are 8 by 8, unless the grid is thinner than that: then they are long, to stay full.
    pub(crate) fn new(size: Size) -> Self {
        let cols = if size.cols <= size.rows {
            size.cols.min(8).next_power_of_two()
        } else {
            64 / size.rows.min(8).next_power_of_two()
        };
        let shape = Size::new(64 / cols, cols);
        let count = Size::new(size.rows.div_ceil(shape.rows), size.cols.div_ceil(shape.cols));
        let first_row = lowest_bits(cols);
        Self { shape, count, first_row, first_col: u64::MAX / first_row }
    }

    /// The tile that holds `cell`, and the cell's bit in it.
    pub(crate) fn locate(&self, cell: Cell) -> (Cell, u64) {
        let Size { rows, cols } = self.shape;
        (
            Cell::new(cell.row / rows, cell.col / cols),
            1 << (cell.row % rows * cols + cell.col % cols),
        )
    }

    /// A tile's top left cell.
    #[inline(always)]
    pub(crate) fn corner(&self, tile: Cell) -> Cell {
        Cell::new(tile.row * self.shape.rows, tile.col * self.shape.cols)
    }

    /// The members of `set` in a tile.
    pub(crate) fn gather(&self, set: &BitGrid, tile: Cell) -> u64 {
        let rows = (0..self.shape.rows).zip(set.rows_from(self.corner(tile), self.shape.cols));
        rows.fold(0, |all, (row, cells)| all | (cells << (row * self.shape.cols)))
    }

    /// The cells of a tile's first `count` rows.
    #[inline(always)]
    pub(crate) fn first_rows(&self, count: usize) -> u64 {
        lowest_bits(count.min(self.shape.rows) * self.shape.cols)
    }

    /// The cells of a tile's first `count` columns.
    #[inline(always)]
    pub(crate) fn first_cols(&self, count: usize) -> u64 {
        lowest_bits(count.min(self.shape.cols)) * self.first_col
    }

    /// Where one move takes `cells`, for those that stay in their tile.
    #[inline(always)]
    pub(crate) fn shift(&self, cells: u64, direction: Direction) -> u64 {
        // Two shifts, because a tile may be 64 wide.
        let almost_a_row = self.shape.cols - 1;
        match direction {
            Direction::Up => (cells >> almost_a_row) >> 1,
            Direction::Down => (cells << almost_a_row) << 1,
            Direction::Left => (cells & !self.first_col) >> 1,
            Direction::Right => (cells << 1) & !self.first_col,
        }
    }

    /// Where one move takes `cells`, for those that cross into the next tile.
    #[inline(always)]
    pub(crate) fn spill(&self, cells: u64, direction: Direction) -> u64 {
        let (last_row, last_col) = (64 - self.shape.cols, self.shape.cols - 1);
        match direction {
            Direction::Up => (cells & self.first_row) << last_row,
            Direction::Down => cells >> last_row,
            Direction::Left => (cells & self.first_col) << last_col,
            Direction::Right => (cells >> last_col) & self.first_col,
        }
    }
}

#[inline(always)]
fn lowest_bits(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}
