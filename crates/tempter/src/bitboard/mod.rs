//! Tempter on *bitboards*: <https://en.wikipedia.org/wiki/Bitboard>
//!
//! Three steps follow each other, and each is tried only if the one before did not decide:
//!
//! 1. `board` has the cuts that need no search. They decide most NO answers.
//! 2. `bumps` makes a short walk longer. It finds most YES answers, but it can miss one.
//! 3. `search` is the exact depth-first search.

mod board;
mod bumps;
mod links;
mod search;

pub(crate) use self::board::Board;
pub(crate) use self::links::Links;
pub(crate) use self::search::{NoWalk, Search};

/// A walk of exactly `moves` moves from the start to the door.
#[inline(always)]
pub(crate) fn find_walk(board: &Board, moves: u32, search: &mut Search) -> Result<Links, NoWalk> {
    // The parity cut: every move changes the colour of the cell.
    let has_same_colour = board.start & board.door_colour != 0;
    if has_same_colour != (moves % 2 == 0) {
        return Err(NoWalk::Cut);
    }
    let free = board.prune(board.start, board.free, moves).ok_or(NoWalk::Cut)?;
    match bumps::lengthen(board, free, moves) {
        Some(links) => Ok(links),
        None => search.run(board, free, moves),
    }
}
