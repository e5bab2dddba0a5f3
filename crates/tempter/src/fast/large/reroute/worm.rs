//! An *alternating path* (the worm algorithm): drawing in free cells, however far apart they are.
//!
//! A walk grows by one cell of each colour, and the last free ones are rarely neighbours. So two
//! loose ends are opened at a free cell. One of them, the head, travels until it can join the tail:
//!
//! ```text
//! h   a - b   ->   h - a   b      The head `h` links to `a`, which then has three links. So one
//!     |                |          is broken, and `b` is the new head.
//! ```
//!
//! The head takes in free cells as it meets them, or gives one up when it is stuck. The result may
//! have separate loops, which the draft then has to join to the walk or erase.

use super::draft::Draft;
use super::{Dice, Explorer};
use crate::fast::large::board::{Spot, Way, each_way, opposite};

const MAX_LEGS: usize = 8;

/// Changes the draft, and says whether it is left without loose ends.
pub(super) fn crawl(draft: &mut Draft, dice: &mut Dice, explorer: &mut Explorer) -> bool {
    let board = draft.board;
    let Some(mut tail) =
        (0..board.spots.len()).map(|_| dice.spot(board)).find(|&spot| draft.links[spot] == 0)
    else {
        return false;
    };
    let (mut head, reach) = (tail, dice.reach());
    for leg in 0..MAX_LEGS {
        let reach = if leg == 0 { reach } else { 4 * reach };
        let found = explore(draft, head, tail, reach, dice, explorer);
        // Giving a cell up at the start, by choice, moves the free cell somewhere new.
        match found.filter(|_| leg > 0 || dice.below(3) > 0) {
            Some((spot, way)) => {
                travel(draft, explorer, spot);
                head = draft.toggle(spot, way);
                if head == tail {
                    return true;
                }
            }
            None => {
                let spot = explorer.queue[dice.below(explorer.queue.len())];
                if board.is_end(spot) || spot == tail {
                    return false;
                }
                travel(draft, explorer, spot);
                head = draft.toggle(spot, draft.links[spot].trailing_zeros() as Way);
                if head == tail {
                    return !board.is_end(tail) && draft.links[tail] == 0;
                }
            }
        }
        if leg > 0 && dice.below(2) == 0 {
            std::mem::swap(&mut head, &mut tail);
        }
    }
    false
}

/// Searches where the head can travel. Returns the link from there that would join the tail, or
/// failing that the nearest that takes in a free cell.
fn explore(
    draft: &Draft,
    head: Spot,
    tail: Spot,
    reach: usize,
    dice: &mut Dice,
    explorer: &mut Explorer,
) -> Option<(Spot, Way)> {
    let (board, turn) = (draft.board, dice.below(4));
    let can_join = board.is_like_start(head) != board.is_like_start(tail);
    let mut free = None;
    explorer.start(head);
    for next in 0..reach {
        let Some(&spot) = explorer.queue.get(next) else { break };
        let unused = board.ways[spot] & !draft.links[spot];
        // The ways are tried from a random one on, so that the head does not drift to one side.
        let from_turn_on = ((unused | (unused << 4)) >> turn) & 0b1111;
        for added in each_way(from_turn_on).map(|way| (way + turn) % 4) {
            let middle = board.step(spot, added);
            if middle == tail || (draft.links[middle] == 0 && !can_join) {
                return Some((spot, added));
            }
            if draft.links[middle] == 0 {
                free = free.or(Some((spot, added)));
            }
            for removed in
                each_way(draft.links[middle]).filter(|&way| board.step(middle, way) != tail)
            {
                explorer.visit(board.step(middle, removed), (added * 4 + removed) as u8);
            }
        }
    }
    free
}

/// Moves the head to `spot`, by the way that the latest search found.
fn travel(draft: &mut Draft, explorer: &Explorer, mut spot: Spot) {
    while spot != explorer.queue[0] {
        let how = explorer.how(spot);
        let middle = draft.toggle(spot, opposite(how % 4));
        spot = draft.toggle(middle, opposite(how / 4));
    }
}
