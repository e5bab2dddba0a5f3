//! Mazes that fit one 64-bit word. This runs the search of `contest.rs` with the processor's bit
//! instructions, and adds the evidence for its answer.

use crate::contest::bitboard::{self, Board, NoWalk, Search};
use crate::decision::Reach;
use crate::walk::{PackedWalk, Trail};
use crate::{Decision, Maze, Reason, Walk};
use grid_core::Cell;

pub(super) fn solve(search: &mut Search, maze: &Maze) -> Decision {
    let board = board(maze);
    // No walk has 64 moves, so any larger T has the same answer.
    let moves = maze.moves.min(64) as u32;
    grid_core::raw::vectorized(
        #[inline(always)]
        |_| match bitboard::find_walk(&board, moves, search) {
            Ok(links) => Decision::Yes(Walk(Trail::Packed(PackedWalk {
                links,
                start: board.start,
                stride: board.stride,
            }))),
            Err(no_walk) => Decision::No(reach(&board).reason(maze).unwrap_or(match no_walk {
                NoWalk::Cut => Reason::TooFewUsableCells,
                NoWalk::Exhausted => Reason::Exhausted,
            })),
        },
    )
}

#[inline(always)]
pub(super) fn board(maze: &Maze) -> Board {
    let open = maze.open.bytes().iter().rev().fold(0, |word, &byte| (word << 8) | u64::from(byte));
    let bit = |cell| 1 << maze.open.index(cell);
    let stride = maze.open.index(Cell::new(1, 0)) as u32;
    Board::new(open, bit(maze.start), bit(maze.door), stride)
}

/// Breadth-first search from the start, a whole layer at a time.
#[inline(always)]
fn reach(board: &Board) -> Reach {
    let (mut reached, mut layer) = (board.start, board.start);
    let (mut distance, mut distance_to_door) = (0, None);
    while layer != 0 {
        distance += 1;
        layer = board.around(layer & !board.door) & (board.free | board.door) & !reached;
        reached |= layer;
        if layer & board.door != 0 {
            distance_to_door = Some(distance);
        }
    }
    let colour = board.door_colour;
    let start_colour = if colour & board.start != 0 { colour } else { !colour };
    let count = |colour: u64| u64::from((reached & colour).count_ones());
    Reach { distance_to_door, like_start: count(start_colour), unlike_start: count(!start_colour) }
}
