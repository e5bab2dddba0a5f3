//! *Branch and bound* for a long flood: which blocks it may enter.
//!
//! A first flood keeps to a narrow band between Angel and the friend. Suppose that it takes 900.
//! The real flood then skips a block that it reaches at time 700 and that is 250 cells from the
//! goal, because 950 is too late. The trial is extra work, so it pays only over long distances.

use super::block::SIDE;
use grid_core::Cell;

pub(super) enum Fence {
    None,
    /// Those near the line through two cells. The time found is then only an upper bound.
    Band {
        from: Cell,
        to: Cell,
    },
    /// Those from which `target` could still be reached by `time`.
    Deadline {
        target: Cell,
        time: u64,
    },
}

impl Fence {
    /// Whether a flood that comes at `now` or later may enter the block at `corner`.
    pub(super) fn admits(&self, corner: Cell, now: u64) -> bool {
        match *self {
            Self::None => true,
            Self::Band { from, to } => {
                let offset = |cell: Cell| {
                    (cell.row as i64 - from.row as i64, cell.col as i64 - from.col as i64)
                };
                let (line, centre) =
                    (offset(to), offset(Cell::new(corner.row + SIDE / 2, corner.col + SIDE / 2)));
                (line.0 * centre.1 - line.1 * centre.0).abs() <= (SIDE * from.distance(to)) as i64
            }
            Self::Deadline { target, time } => {
                let nearest = Cell::new(
                    target.row.clamp(corner.row, corner.row + SIDE - 1),
                    target.col.clamp(corner.col, corner.col + SIDE - 1),
                );
                now + nearest.distance(target) as u64 <= time
            }
        }
    }
}
