//! The frontier between the cells swept so far and the rest, and how one more cell changes it.
//!
//! A *plug* is a place where the walk crosses the frontier. Pieces of walk cannot cross each other,
//! so their ends nest like brackets:
//!
//! ```text
//!   +-----+
//!   | +-+ |  S-+     swept
//!   ( ( ) )    *     frontier
//! ```

use crate::fast::large::board::{Board, Spot};

/// The most edges that may cross the frontier.
pub(super) const MAX_WIDTH: u32 = 62;

/// A bit for each edge that crosses the frontier, from the left. A piece that comes from the start
/// or the door has one plug, with both bits set.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Plugs {
    opening: u64,
    closing: u64,
}

/// One cell of the sweep, which goes in reading order.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) spot: Spot,
    /// Where in the frontier its edges from the left and above are, and its own will go.
    pub(super) position: u32,
    pub(super) edges_in: u32,
    /// Its edges down and to the right, in that order.
    pub(super) edges_out: u32,
    /// The frontier's edges before it.
    pub(super) width: u32,
    pub(super) is_end: bool,
    /// Whether the start and the door are both behind it.
    after_ends: bool,
}

/// One way to use a cell.
pub(super) struct Choice {
    pub(super) plugs: Plugs,
    /// Which of its edges out are walked.
    pub(super) out: u64,
    pub(super) is_skipped: bool,
}

pub(super) fn steps(board: &Board) -> Vec<Step> {
    let (mut row, mut position, mut width) = (usize::MAX, 0, 0);
    let step = |&spot: &Spot| {
        let ways = u32::from(board.ways[spot]);
        if std::mem::replace(&mut row, board.cell(spot).row) != row {
            position = 0;
        }
        let (edges_in, edges_out) = ((ways & 0b0011).count_ones(), (ways & 0b1100).count_ones());
        let after_ends = spot > board.start.max(board.door);
        let step = Step {
            spot,
            position,
            edges_in,
            edges_out,
            width,
            is_end: board.is_end(spot),
            after_ends,
        };
        position += ways >> 3;
        width = width + edges_out - edges_in;
        step
    };
    board.spots.iter().map(step).collect()
}

impl Step {
    /// `bits` with this cell's edges in replaced by `out`.
    #[inline]
    pub(super) fn splice(&self, bits: u64, out: u64) -> u64 {
        let later = bits >> (self.position + self.edges_in);
        (bits & ((1 << self.position) - 1)) | (((later << self.edges_out) | out) << self.position)
    }

    /// Reports every way to use the cell that closes no loop and strands no piece.
    #[inline]
    pub(super) fn choices(&self, plugs: Plugs, mut report: impl FnMut(Choice)) {
        let mine = ((1 << self.edges_in) - 1) << self.position;
        let arriving = plugs.occupied() & mine;
        let others = plugs.occupied() & !mine;
        let mut choose = |plugs: Plugs, opening: u64, closing: u64, is_skipped| {
            let plugs = Plugs {
                opening: self.splice(plugs.opening, opening),
                closing: self.splice(plugs.closing, closing),
            };
            report(Choice { plugs, out: opening | closing, is_skipped });
        };
        match (arriving.count_ones(), self.is_end) {
            (0, false) => {
                choose(plugs, 0, 0, true);
                let is_finished = self.after_ends && others == 0;
                if self.edges_out == 2 && !is_finished {
                    choose(plugs, 0b01, 0b10, false);
                }
            }
            (0, true) | (1, false) => {
                let carried = |bits: u64| u64::from(self.is_end || bits & arriving != 0);
                for edge in 0..self.edges_out {
                    choose(
                        plugs,
                        carried(plugs.opening) << edge,
                        carried(plugs.closing) << edge,
                        false,
                    );
                }
            }
            (2, true) => {}
            // Two pieces meet, or a piece meets the start or the door.
            _ => {
                let first = arriving & arriving.wrapping_neg();
                match (plugs.partner(first), plugs.partner(arriving ^ first)) {
                    (None, None) if others != 0 => {}
                    (None, None) => choose(plugs, 0, 0, false),
                    (Some(far), None) | (None, Some(far)) => {
                        choose(plugs.with(far, far), 0, 0, false)
                    }
                    (Some(far), _) if far & arriving != 0 => {}
                    (Some(a), Some(b)) => choose(plugs.with(a.min(b), a.max(b)), 0, 0, false),
                }
            }
        }
    }
}

impl Plugs {
    #[inline]
    pub(super) fn occupied(self) -> u64 {
        self.opening | self.closing
    }

    /// With a piece whose plugs are `opening` and `closing`.
    fn with(self, opening: u64, closing: u64) -> Self {
        let both = opening | closing;
        Self {
            opening: (self.opening & !both) | opening,
            closing: (self.closing & !both) | closing,
        }
    }

    /// The other plug of the piece that has `plug`, if it has another.
    fn partner(self, mut plug: u64) -> Option<u64> {
        let (opens, closes) = (self.opening & !self.closing, self.closing & !self.opening);
        if plug & (opens | closes) == 0 {
            return None;
        }
        let (goes_right, mut depth) = (plug & opens != 0, 0);
        loop {
            depth += i32::from(plug & opens != 0) - i32::from(plug & closes != 0);
            if depth == 0 {
                return Some(plug);
            }
            plug = if goes_right { plug << 1 } else { plug >> 1 };
        }
    }
}
