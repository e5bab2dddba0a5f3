//! Bitboards: mazes that fit one 64-bit word, as the judge's do.
//!
//! Three steps follow each other, and each is tried only if the one before did not decide:
//!
//! 1. [`board`] has the cuts that need no search. They decide most NO answers.
//! 2. [`bumps`] makes a short walk longer. It finds most YES answers, but it can miss one.
//! 3. [`search`] is the exact depth-first search.

mod board;
mod bumps;
mod search;

use crate::walk::{Links, PackedWalk, Trail};
use crate::{Decision, Maze, Reason, Walk};
use board::Board;

/// The searches' memory.
#[derive(Default)]
pub(crate) struct Solver {
    search: search::Search,
}

impl Solver {
    // Only a closure can be inlined here, and so get the vector instructions.
    #[allow(clippy::redundant_closure)]
    pub(crate) fn solve(&mut self, maze: &Maze) -> Decision {
        self.solve_with(
            maze,
            #[inline(always)]
            |board, free, moves| bumps::lengthen(board, free, moves),
        )
    }

    /// Tests pass a `shortcut` that finds nothing, so that every case reaches the search.
    #[inline(always)]
    pub(super) fn solve_with(
        &mut self,
        maze: &Maze,
        shortcut: impl Fn(&Board, u64, u32) -> Option<Links>,
    ) -> Decision {
        let board = Board::new(maze);
        let moves = maze.moves.min(64) as u32;
        grid_core::raw::vectorized(
            #[inline(always)]
            |_| {
                let usable = board.prune(board.start, board.free, moves);
                let found = match usable.filter(|_| maze.has_right_parity()) {
                    None => Err(Reason::TooFewUsableCells),
                    Some(free) => match shortcut(&board, free, moves) {
                        Some(links) => Ok(links),
                        None => self.search.run(&board, free, moves),
                    },
                };
                match found {
                    Ok(links) => Decision::Yes(Walk(Trail::Packed(PackedWalk {
                        links,
                        start: board.start,
                        stride: board.stride,
                    }))),
                    Err(reason) => Decision::No(board.reach().reason(maze).unwrap_or(reason)),
                }
            },
        )
    }
}
