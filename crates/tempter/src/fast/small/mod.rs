//! Mazes that fit one machine word, as the judge's do.

mod board;
mod bumps;
mod search;

pub(crate) use board::Links;

use crate::Maze;
use board::Board;

/// The searches' memory.
#[derive(Default)]
pub(crate) struct Solver {
    search: search::Search,
}

#[cfg(feature = "large")]
pub(crate) fn fits(maze: &Maze) -> bool {
    maze.open.bytes().len() <= 8 && maze.open.size().cols < 32
}

impl Solver {
    /// A walk of exactly the wanted length, given that the length has the right parity.
    pub(crate) fn solve(&mut self, maze: &Maze) -> Option<Links> {
        let board = Board::new(maze);
        let moves = maze.moves.min(64) as u32;
        grid_core::raw::vectorized(
            #[inline(always)]
            |_| {
                let free = board.prune(board.start, board.free, moves)?;
                match bumps::lengthen(&board, free, moves) {
                    None => self.search.run(&board, free, moves),
                    found => found,
                }
            },
        )
    }

    /// The same without the shortcut, so that tests reach the search on every case.
    #[cfg(all(test, feature = "cli"))]
    pub(crate) fn solve_by_search(&mut self, maze: &Maze) -> Option<Links> {
        let (board, moves) = (Board::new(maze), maze.moves as u32);
        self.search.run(&board, board.prune(board.start, board.free, moves)?, moves)
    }
}
