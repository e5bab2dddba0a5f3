//! The exact search: depth first, with all the cuts at every step, and a *transposition table*.
//!
//! ```text
//! S-1-2     S 5-6      These two walks use the same cells and end on the same cell. What can
//!     |     | | |      follow is the same too, so the table remembers each position that has
//! 5-4-3     1 4 7      failed. The table is small, and a position that it has forgotten is
//! |         | | |      only searched again.
//! 6-7-8     2-3 8
//! ```

use super::board::Board;
use super::links::Links;

const MEMORY_BITS: u32 = 11;

/// Why there is no walk.
pub(crate) enum NoWalk {
    /// A cut decided, with no search.
    Cut,
    /// The search tried every walk that the cuts allow.
    Exhausted,
}

/// The search's memory, which is kept from one maze to the next.
#[derive(Default)]
pub(crate) struct Search {
    /// Positions already tried in this maze. A newer one overwrites an older in the same slot.
    tried: Vec<Position>,
    maze_number: u64,
    path: Vec<Step>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Position {
    free: u64,
    /// The maze's number, the cell and the moves left.
    rest: u64,
}

struct Step {
    here: u64,
    free: u64,
    /// The moves from here not yet tried.
    options: u64,
    /// Those of them to try first.
    preferred: u64,
}

impl Search {
    /// A walk of exactly `moves` through `free`.
    #[inline(always)]
    pub(crate) fn run(&mut self, board: &Board, free: u64, moves: u32) -> Result<Links, NoWalk> {
        self.tried.resize(1 << MEMORY_BITS, Position::default());
        debug_assert!(free & (board.start | board.door) == 0);
        self.maze_number += 1;
        self.path.clear();
        let mut here = board.start;
        let mut free =
            board.prune(here, board.without_pockets(here, free), moves).ok_or(NoWalk::Cut)?;
        while self.path.len() as u32 + 1 < moves {
            self.path.push(Step::new(board, here, free));
            (here, free) = self.next_position(board, moves).ok_or(NoWalk::Exhausted)?;
        }
        let (mut links, mut later) = (Links::default(), here);
        links.add(here, board.door);
        for step in self.path.iter().rev() {
            links.add(step.here, later);
            later = step.here;
        }
        Ok(links)
    }

    /// Makes the next move that survives the cuts, backing up as far as that takes.
    #[inline(always)]
    fn next_position(&mut self, board: &Board, moves: u32) -> Option<(u64, u64)> {
        loop {
            let left = moves - self.path.len() as u32;
            let step = self.path.last_mut()?;
            if step.options == 0 {
                self.path.pop();
                continue;
            }
            let best = if step.options & step.preferred != 0 {
                step.options & step.preferred
            } else {
                step.options
            };
            let here = best & best.wrapping_neg();
            step.options ^= here;
            let Some(free) = board.prune(here, step.free ^ here, left) else { continue };

            let position = Position {
                free,
                rest: (self.maze_number << 16) | u64::from((here.trailing_zeros() << 8) | left),
            };
            let hash = (free ^ position.rest.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            if std::mem::replace(&mut self.tried[(hash >> (64 - MEMORY_BITS)) as usize], position)
                != position
            {
                return Some((here, free));
            }
        }
    }
}

impl Step {
    /// Warnsdorff's order: go first where there are fewest ways on.
    #[inline(always)]
    fn new(board: &Board, here: u64, free: u64) -> Self {
        let options = board.around(here) & free;
        let (two_ways, three_ways) = board.crowded(free | board.door);
        let preferred = if options & !two_ways != 0 { !two_ways } else { !three_ways };
        Self { here, free, options, preferred }
    }
}
