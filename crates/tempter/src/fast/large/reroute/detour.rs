//! A *detour*: swapping a stretch of the walk for another way through free cells.
//!
//! ```text
//! a - b - c        a   .   c      A breadth-first search from `a` through free cells lands on
//!     X       ->   |   X   |      the walk again at `c`. This takes a walk round the other side
//! .   .   .        . - . - .      of a wall, or shortens it. It is the costliest change.
//! ```

use super::draft::Draft;
use super::{Dice, Explorer};
use crate::fast::large::board::{Spot, Way, each_way, opposite};

/// Changes the draft, and says whether it found a way to.
pub(super) fn take(
    draft: &mut Draft,
    wanted: usize,
    dice: &mut Dice,
    explorer: &mut Explorer,
) -> bool {
    let board = draft.board;
    // A short cut between neighbours can only make the walk shorter.
    let is_too_long = draft.moves > wanted;
    let may_leave = |spot: Spot, way: Way| is_too_long || draft.links[board.step(spot, way)] == 0;
    let exits = |spot: Spot| {
        each_way(board.ways[spot] & !draft.links[spot]).filter(move |&way| may_leave(spot, way))
    };
    let Some(origin) = (0..64)
        .map(|_| dice.spot(board))
        .find(|&spot| draft.links[spot] != 0 && exits(spot).next().is_some())
    else {
        return false;
    };

    let mut landings = Vec::new();
    explorer.start(origin);
    for next in 0..8 * dice.reach() {
        let Some(&spot) = explorer.queue.get(next) else { break };
        for way in each_way(board.ways[spot] & !draft.links[spot])
            .filter(|&way| spot != origin || may_leave(spot, way))
        {
            match board.step(spot, way) {
                free if draft.links[free] == 0 => explorer.visit(free, way as u8),
                landing if landing != origin => landings.push((spot, way)),
                _ => {}
            }
        }
    }
    if landings.is_empty() {
        return false;
    }
    let (mut spot, way) = landings[dice.below(landings.len())];
    erase_between(draft, origin, board.step(spot, way));
    draft.toggle(spot, way);
    while spot != origin {
        spot = draft.toggle(spot, opposite(explorer.how(spot)));
    }
    true
}

fn erase_between(draft: &mut Draft, a: Spot, b: Spot) {
    let walk: Vec<Spot> = draft.board.follow(&draft.links).collect();
    draft.work += walk.len() as u64;
    let is_either = |&spot: &Spot| spot == a || spot == b;
    let (first, last) = walk
        .iter()
        .position(is_either)
        .zip(walk.iter().rposition(is_either))
        .expect("both are on the walk");
    for pair in walk[first..=last].windows(2) {
        let way = (0..4)
            .find(|&way| draft.board.step(pair[0], way) == pair[1])
            .expect("a walk joins neighbours");
        draft.toggle(pair[0], way);
    }
}
