//! A [`BitGrid`] as words, for code that reads or writes many cells at once.

use super::digits::first_eight;
use crate::basics::bit_grid::{SLACK, stride};
use crate::{BitGrid, Cell, Size};
use bitvec::vec::BitVec;

impl BitGrid {
    /// Gives the set a new shape, and returns the bytes of at least its first `bits`. The caller
    /// must write every one of them, since they keep what they held.
    #[inline(always)]
    pub(crate) fn reshape(&mut self, size: Size, bits: usize) -> &mut [u8] {
        (self.size, self.stride) = (size, stride(size));
        let len = byte_count(size, self.stride).min(bits.div_ceil(8)) + SLACK;
        if self.bits.as_raw_slice().len() < len {
            let bytes = std::mem::take(&mut self.bits).into_vec();
            self.bits = BitVec::from_vec(grown(bytes, len, byte_count(size, self.stride)));
        }
        self.bits.as_raw_mut_slice()
    }

    /// The `width` cells from `corner` on, lowest bit first; then the same columns of each later row.
    ///
    /// `corner` must be on the grid, and its column a multiple of `width`, which is a power of two
    /// up to 64. Cells past the right edge read as absent.
    #[inline]
    pub fn rows_from(&self, corner: Cell, width: usize) -> impl Iterator<Item = u64> + '_ {
        let bytes = self.bits.as_raw_slice();
        let mask = u64::MAX >> (64 - width.min(self.size.cols - corner.col));
        (corner.row..self.size.rows).map(move |row| {
            let index = self.index(Cell::new(row, corner.col));
            (first_eight(&bytes[index / 8..index / 8 + 8]) >> (index % 8)) & mask
        })
    }

    /// The first and the last member, in reading order. It skips empty stretches quickly.
    #[inline]
    pub fn first_and_last(&self) -> Option<[Cell; 2]> {
        const STRETCH: usize = 128;
        let bytes = self.bytes();
        // With no early exit, the compiler checks a whole stretch with a few vector instructions.
        let is_used = |stretch: &[u8]| {
            let (words, rest) = stretch.split_at(stretch.len() / 8 * 8);
            let any = words.chunks_exact(8).fold(0, |any, word| any | first_eight(word));
            any != 0 || rest.iter().any(|&byte| byte != 0)
        };
        let start = STRETCH * bytes.chunks(STRETCH).position(is_used)?;
        let end = bytes.len().min(STRETCH * (bytes.chunks(STRETCH).rposition(is_used)? + 1));
        let first = start + bytes[start..].iter().position(|&byte| byte != 0)?;
        let last = bytes[..end].iter().rposition(|&byte| byte != 0)?;
        let indices = [
            8 * first + bytes[first].trailing_zeros() as usize,
            8 * last + bytes[last].ilog2() as usize,
        ];
        Some(indices.map(|index| Cell::new(index / self.stride, index % self.stride)))
    }

    /// The raw bits: a cell is bit `index % 8` of byte `index / 8`, by its [`index`](Self::index).
    pub fn bytes(&self) -> &[u8] {
        &self.bits.as_raw_slice()[..byte_count(self.size, self.stride)]
    }
}

fn byte_count(size: Size, stride: usize) -> usize {
    (size.rows * stride).div_ceil(8)
}

#[cold]
fn grown(mut bytes: Vec<u8>, filled: usize, full: usize) -> Vec<u8> {
    bytes.resize(full.min(2 * filled) + SLACK, 0);
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    fn pattern(cell: Cell) -> bool {
        (cell.row * 7 + cell.col * cell.col) % 3 == 1
    }

    #[rstest]
    fn reads_rows_of_any_width(
        #[values(1, 3, 8, 70)] cols: usize,
        #[values(1, 4, 8, 32, 64)] width: usize,
    ) {
        let size = Size::new(11, cols);
        let set = BitGrid::from_fn(size, pattern);
        for corner in size.cells().filter(|cell| cell.col % width == 0) {
            let bit = |row, col| {
                u64::from(col < cols && pattern(Cell::new(row, col))) << (col - corner.col)
            };
            let word = |row| (corner.col..corner.col + width).map(|col| bit(row, col)).sum::<u64>();
            assert!(set.rows_from(corner, width).eq((corner.row..size.rows).map(word)));
        }
    }
}
