//! Watching a plain program from a test, without a change to the program.

use crate::{BitGrid, Cell, Size};
use std::cell::RefCell;

thread_local!(static INSERTED: RefCell<Vec<Cell>> = const { RefCell::new(Vec::new()) });

/// A [`BitGrid`] that notes the order in which cells are added to it.
pub struct SpyGrid(BitGrid);

impl SpyGrid {
    /// As [`BitGrid::new`].
    pub fn new(size: Size) -> Self {
        Self(BitGrid::new(size))
    }

    /// As [`BitGrid::insert`].
    pub fn insert(&mut self, cell: Cell) -> bool {
        INSERTED.with_borrow_mut(|cells| cells.extend((!self.0.contains(cell)).then_some(cell)));
        self.0.insert(cell)
    }

    /// As [`BitGrid::contains`].
    pub fn contains(&self, cell: Cell) -> bool {
        self.0.contains(cell)
    }

    /// As [`BitGrid::remove`].
    pub fn remove(&mut self, cell: Cell) {
        self.0.remove(cell);
    }

    /// The cells that this thread has added since the last call.
    pub fn take_inserted() -> Vec<Cell> {
        INSERTED.take()
    }
}
