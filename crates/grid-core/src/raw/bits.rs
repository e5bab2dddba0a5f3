//! A [`BitGrid`] as words, for code that reads or writes many cells at once.

use crate::bit_grid::{SLACK, byte_count, stride};
use crate::{BitGrid, Cell, Size};
use alloc::vec::Vec;
use bitvec::vec::BitVec;

impl BitGrid {
    /// Gives the set a new shape, and returns the bytes of at least its first `bits`. The caller
    /// must write every one of them, since they keep what they held.
    #[inline(always)]
    pub(crate) fn reshape(&mut self, size: Size, bits: usize) -> &mut [u8] {
        (self.size, self.stride) = (size, stride(size));
        let len = byte_count(size, self.stride).min(bits.div_ceil(8)) + SLACK;
        if self.bits.as_raw_slice().len() < len {
            let bytes = core::mem::take(&mut self.bits).into_vec();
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
            (crate::raw::vector::first_eight(&bytes[index / 8..index / 8 + 8]) >> (index % 8))
                & mask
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
            let any =
                words.chunks_exact(8).fold(0, |any, word| any | super::vector::first_eight(word));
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

/// Builds `K` sets on one grid from the runs of [`Scanner::cells`](crate::Scanner::cells).
///
/// Memory is taken as the runs arrive, so a header that promises a huge grid costs nothing.
pub struct Filler<const K: usize> {
    size: Size,
    stride: usize,
    sets: [Vec<u8>; K],
}

impl<const K: usize> Filler<K> {
    /// Starts on a grid of `size`, in the memory of the `old` sets.
    #[inline(always)]
    pub fn new(size: Size, old: [BitGrid; K]) -> Self {
        Self { size, stride: stride(size), sets: old.map(|set| set.bits.into_vec()) }
    }

    /// Gives each set its members from `start` on, lowest bit first. Runs must come in reading order.
    #[inline(always)]
    pub fn push(&mut self, start: Cell, members: [u64; K]) {
        let index = start.row * self.stride + start.col;
        let at = index / 8;
        for (set, members) in self.sets.iter_mut().zip(members) {
            if set.len() < at + SLACK {
                *set = grown(core::mem::take(set), at, byte_count(self.size, self.stride));
            }
            let bytes = &mut set[at..at + SLACK];
            if index % 8 == 0 {
                // The zeros are the gap after a row that fills its last word.
                bytes.copy_from_slice(&u128::from(members).to_le_bytes());
            } else {
                bytes[0] |= (members << (index % 8)) as u8;
            }
        }
    }

    /// The sets, once every run is in.
    #[inline(always)]
    pub fn finish(self) -> [BitGrid; K] {
        self.sets.map(|bytes| BitGrid {
            size: self.size,
            stride: self.stride,
            bits: BitVec::from_vec(bytes),
        })
    }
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

    fn fill(set: &mut BitGrid, size: Size, member: fn(Cell) -> bool) {
        let mut filler = Filler::new(size, [core::mem::take(set)]);
        for start in size.cells().filter(|cell| cell.col % 64 == 0) {
            let cols = start.col..size.cols.min(start.col + 64);
            let bit = |col| u64::from(member(Cell::new(start.row, col))) << (col - start.col);
            filler.push(start, [cols.map(bit).sum()]);
        }
        [*set] = filler.finish();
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
    fn reads_rows_of_any_width(
        #[values(1, 3, 8, 70)] cols: usize,
        #[values(1, 4, 8, 32, 64)] width: usize,
    ) {
        let size = Size::new(11, cols);
        let mut set = BitGrid::default();
        fill(&mut set, size, pattern);
        for corner in size.cells().filter(|cell| cell.col % width == 0) {
            let bit = |row, col| {
                u64::from(col < cols && pattern(Cell::new(row, col))) << (col - corner.col)
            };
            let word = |row| (corner.col..corner.col + width).map(|col| bit(row, col)).sum::<u64>();
            assert!(set.rows_from(corner, width).eq((corner.row..size.rows).map(word)));
        }
    }
}
