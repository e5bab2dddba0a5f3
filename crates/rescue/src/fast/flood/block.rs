//! A *block*: a square of 16 × 16 cells, which fills one vector register.
//!
//! Each row is one `u16`, with the leftmost cell in the lowest bit. A move to the right is
//! `row << 1`, and the cell that comes in from the block on the left is `left_row >> 15`.

use crate::Prison;
use grid_core::{BitGrid, Cell};

pub(super) const SIDE: usize = 16;

/// One bit for each cell of a block, a row to a lane.
pub(super) type Rows = [u16; SIDE];

#[repr(align(32))]
pub(super) struct Block {
    pub(super) open: Rows,
    pub(super) unguarded: Rows,
    /// The search ends when one of these is free.
    pub(super) goals: Rows,
    /// The cells entered by now. A guard's cell is free one tick after it is entered.
    pub(super) entered: Rows,
    pub(super) number: usize,
}

impl Block {
    #[inline(always)]
    pub(super) fn new(prison: &Prison, corner: Cell, number: usize, entered: Rows) -> Self {
        let (open, mut unguarded) = (gather(&prison.open, corner), gather(&prison.guards, corner));
        for row in 0..SIDE {
            unguarded[row] ^= open[row];
        }
        Self { open, unguarded, goals: [0; SIDE], entered, number }
    }

    /// Works out which cells are free a tick later, from those that are free now. `up` and `down`
    /// are the block's own, shifted by one row.
    #[inline(always)]
    pub(super) fn tick(&mut self, [left, up, here, down, right]: [&Rows; 5]) -> Rows {
        let mut next = [0; SIDE];
        for row in 0..SIDE {
            let across = (left[row] >> 15) | (right[row] << 15);
            let near =
                (here[row] << 1) | (here[row] >> 1) | here[row] | up[row] | down[row] | across;
            next[row] = self.entered[row] | (near & self.unguarded[row]);
            self.entered[row] = near & self.open[row];
        }
        next
    }

    /// The quarters in which the flood is still moving: left and right, and in each top and bottom.
    #[inline(always)]
    pub(super) fn front(&self, free_before: &Rows) -> [[bool; 2]; 2] {
        let quarter = |first: usize, cols: u16| {
            let moving = |row: usize| (self.entered[row] ^ free_before[row]) & cols;
            (first..first + SIDE / 2).fold(0, |any, row| any | moving(row)) != 0
        };
        [0x00ff, 0xff00].map(|cols| [quarter(0, cols), quarter(SIDE / 2, cols)])
    }

    /// How many cells were entered or freed in the last tick.
    #[inline(always)]
    pub(super) fn moving_cells(&self, free_before: &Rows) -> u64 {
        (0..SIDE)
            .map(|row| (self.entered[row] ^ free_before[row]).count_ones() as u16)
            .sum::<u16>()
            .into()
    }

    /// Whether every open cell on the rim has been entered, so that nothing more can come in.
    #[inline(always)]
    pub(super) fn is_sealed(&self) -> bool {
        let rim = |row| if row == 0 || row == SIDE - 1 { 0xffff } else { 0x8001 };
        (0..SIDE).fold(0, |gaps, row| gaps | (self.open[row] & !self.entered[row] & rim(row))) == 0
    }
}

#[inline(always)]
pub(super) fn gather(set: &BitGrid, corner: Cell) -> Rows {
    let mut rows = [0; SIDE];
    let size = set.size();
    if corner.row + SIDE <= size.rows && corner.col + SIDE <= size.cols {
        // Away from the edges a row of the block is two whole bytes.
        let (bytes, step) = (&set.bytes()[set.index(corner) / 8..], set.index(Cell::new(1, 0)) / 8);
        for (index, row) in rows.iter_mut().enumerate() {
            let pair = &bytes[index * step..][..2];
            *row = u16::from_le_bytes([pair[0], pair[1]]);
        }
    } else {
        rows.iter_mut()
            .zip(set.rows_from(corner, SIDE))
            .for_each(|(row, cells)| *row = cells as u16);
    }
    rows
}
