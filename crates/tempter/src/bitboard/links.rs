//! A walk as two bitboards.
//!
//! ```text
//!  walk      across    down
//!  a-b .     1 0 0     0 1 0     A link is marked at its left or its upper cell.
//!    |
//!  . c-d     0 1 0     0 0 0
//! ```

/// The moves of a walk, each marked at its top or left cell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Links {
    pub(crate) across: u64,
    pub(crate) down: u64,
}

impl Links {
    /// Adds the move between two neighbouring cells.
    #[inline(always)]
    pub(crate) fn add(&mut self, a: u64, b: u64) {
        let across = ((a >> 1) & b) | ((b >> 1) & a);
        self.across |= across;
        self.down |= a.min(b) ^ across;
    }
}
