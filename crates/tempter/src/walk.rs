//! A walk, as its cells or as two bitboards.

use crate::contest::bitboard::Links;
use grid_core::Cell;

/// A walk from the start to the door.
#[derive(Clone, Debug)]
pub struct Walk(pub(crate) Trail);

/// A walk in the form that its search had. Most callers want only YES, and never list the cells.
#[derive(Clone, Debug)]
pub(crate) enum Trail {
    Packed(PackedWalk),
    Cells(Vec<Cell>),
}

impl Walk {
    /// Its T + 1 cells, from the start to the door.
    pub fn cells(&self) -> Vec<Cell> {
        match &self.0 {
            Trail::Packed(walk) => walk.cells(),
            Trail::Cells(cells) => cells.clone(),
        }
    }
}

/// The links of a finished walk, with what it takes to turn them into cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PackedWalk {
    pub(crate) links: Links,
    pub(crate) start: u64,
    pub(crate) stride: u32,
}

impl PackedWalk {
    fn cells(&self) -> Vec<Cell> {
        let Self { links: Links { across, down }, stride, .. } = *self;
        let (mut cells, mut before, mut here) = (Vec::new(), 0, self.start);
        while here != 0 {
            let index = here.trailing_zeros();
            cells.push(Cell::new((index / stride) as usize, (index % stride) as usize));
            let sideways = ((here & across) << 1) | ((here >> 1) & across);
            let upright = ((here & down) << stride) | ((here >> stride) & down);
            (before, here) = (here, (sideways | upright) & !before);
        }
        cells
    }
}
