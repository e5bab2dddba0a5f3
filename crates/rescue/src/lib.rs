#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "large"), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;

#[cfg(feature = "cli")]
mod explain;
mod fast;
#[cfg(any(feature = "lab", all(test, feature = "cli")))]
mod lab;

pub use fast::Rescue;

use grid_core::{BitGrid, Cell, Size};

/// One case, at three bits a cell.
#[derive(Clone, Debug, Default)]
pub struct Prison {
    /// Every cell but the walls.
    open: BitGrid,
    guards: BitGrid,
    friends: BitGrid,
    angel: Option<Cell>,
    friends_box: Option<Rectangle>,
}

/// The cells from one corner to the other, both included.
#[derive(Clone, Copy, Debug)]
struct Rectangle {
    first: Cell,
    last: Cell,
}

impl Prison {
    fn size(&self) -> Size {
        self.open.size()
    }
}
