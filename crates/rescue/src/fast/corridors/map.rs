//! Walking along corridors.
//!
//! A cell is a bit index here, and ways are numbered 0 to 3: up, left, right, down. A bend in a
//! corridor acts like a mirror, the same from either side. So two bits a cell steer a walker, with
//! no branch and no look at the neighbours:
//!
//! ```text
//!   neither   straight on
//!   falling   \   swaps up with left, and right with down
//!   rising    /   swaps up with right, and left with down
//!   both      stop: a junction, a dead end or a person
//! ```

use crate::Prison;
use alloc::vec::Vec;
use grid_core::Cell;

/// After this many rounds of walking, a corridor is worth trying in a straight line.
const LONG_CORRIDOR: usize = 64;

/// All that a walker needs to know about 64 cells.
#[derive(Clone, Copy)]
pub(super) struct Signs {
    falling: u64,
    rising: u64,
    guards: u64,
}

/// A time, a junction and the ways on from it, packed so that a heap compares single words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arrival(u64);

impl Arrival {
    /// At 2^28 cells, both a time and a bit index fit 30 bits.
    fn new(time: u64, at: usize, exits: usize) -> Self {
        debug_assert!(time < 1 << 30 && at < 1 << 30 && exits < 1 << 4);
        Self((time << 34) | ((at as u64) << 4) | exits as u64)
    }

    pub(super) fn time(self) -> u64 {
        self.0 >> 34
    }

    pub(super) fn at(self) -> usize {
        (self.0 >> 4) as usize & ((1 << 30) - 1)
    }

    fn exits(self) -> usize {
        self.0 as usize & 15
    }
}

pub(super) struct Map<'a> {
    open: &'a [u8],
    friends: &'a [u8],
    signs: &'a [Signs],
    /// What each way adds to an index, wrapping.
    moves: [usize; 4],
}

impl<'a> Map<'a> {
    /// `open` is the raw bits of the cells to walk on, and `signs` is memory to reuse.
    #[inline(always)]
    pub(super) fn new(
        prison: &'a Prison,
        open: &'a [u8],
        angel: usize,
        signs: &'a mut Vec<Signs>,
    ) -> Self {
        let (guards, friends) = (prison.guards.bytes(), prison.friends.bytes());
        let row = prison.open.index(Cell::new(1, 0));
        let (mut before, mut here) = (0, word(open, 0));
        signs.clear();
        for at in (0..8 * open.len()).step_by(64) {
            let after = word(open, at + 64);
            let (up, down) = (word(open, at.wrapping_sub(row)), word(open, at + row));
            let (left, right) = ((here << 1) | (before >> 63), (here >> 1) | (after << 63));
            let two_ways = !(up ^ down ^ left ^ right) & !(up & down & left & right);
            let corridor =
                two_ways & !word(friends, at) & !(u64::from(angel / 64 == at / 64) << (angel % 64));
            signs.push(Signs {
                falling: !((left ^ down) & corridor),
                rising: !((right ^ down) & corridor),
                guards: word(guards, at),
            });
            (before, here) = (here, after);
        }
        Self { open, friends, signs, moves: [row.wrapping_neg(), usize::MAX, 1, row] }
    }

    /// An arrival from nowhere, at time 0.
    #[inline(always)]
    pub(super) fn start(&self, at: usize) -> Arrival {
        Arrival::new(0, at, self.exits(at))
    }

    #[inline(always)]
    pub(super) fn has_friend(&self, at: usize) -> bool {
        bit(self.friends, at) == 1
    }

    /// Reports where each corridor out of a junction leads, unless that is a dead end.
    #[inline(always)]
    pub(super) fn follow_exits(&self, from: Arrival, mut arrive: impl FnMut(Arrival)) {
        let mut exits = from.exits();
        while exits != 0 {
            let end = self.walk(from, exits.trailing_zeros() as usize);
            if end.exits() != 0 || self.has_friend(end.at()) {
                arrive(end);
            }
            exits &= exits - 1;
        }
    }

    /// Follows a corridor to the next junction, person or dead end.
    #[inline(always)]
    fn walk(&self, from: Arrival, way: usize) -> Arrival {
        let (mut at, mut time) = (from.at(), from.time());
        // Returns the two mirror bits of the next cell, each spread over a whole word.
        let mut step = |ahead: usize| {
            at = at.wrapping_add(ahead);
            let signs = &self.signs[at / 64];
            time += 1 + ((signs.guards >> (at % 64)) & 1);
            let spread = |bits: u64| ((bits << (63 - at % 64)) as i64 >> 63) as usize;
            (spread(signs.falling), spread(signs.rising))
        };
        // `ahead` is the walker's step as a change of index. `aside` is its step after a `\` mirror.
        //
        //   heading right       ahead = +1     aside = +row (down)
        //   after `\`           ahead = +row   aside = +1            the two are swapped
        //   after `/`           ahead = -row   aside = -1            swapped and negated
        //
        // Adding `aside - ahead` swaps them, and subtracting `aside + ahead` swaps and negates. The
        // masks are all ones or all zeros, so this needs no branch and no table.
        let (mut ahead, mut aside) = (self.moves[way % 4], self.moves[(way ^ 1) % 4]);
        let (mut falling, mut rising) = step(ahead);
        let mut rounds = 0;
        while falling & rising == 0 {
            let (swap, negate) =
                (falling & aside.wrapping_sub(ahead), rising & aside.wrapping_add(ahead));
            (ahead, aside) = (
                ahead.wrapping_add(swap).wrapping_sub(negate),
                aside.wrapping_sub(swap).wrapping_sub(negate),
            );
            (falling, rising) = step(ahead);
            rounds += 1;
            // Above, each step must wait for the one before it. The processor can run ahead through
            // an `if` that it predicts well. Two bends in a row are rare, so this one is predictable.
            if falling | rising == 0 {
                (falling, rising) = step(ahead);
            }
            // A corridor that has gone on for long is probably one straight line.
            if rounds % LONG_CORRIDOR == 0 {
                while falling | rising == 0 {
                    (falling, rising) = step(ahead);
                }
            }
        }
        let is_back = |way: usize| self.moves[way] == ahead.wrapping_neg();
        let back = (0..4).fold(0, |back, way| back | (usize::from(is_back(way)) << way));
        Arrival::new(time, at, self.exits(at) & !back)
    }

    /// A bit for each way that is open.
    #[inline(always)]
    fn exits(&self, at: usize) -> usize {
        (0..4)
            .fold(0, |exits, way| exits | (bit(self.open, at.wrapping_add(self.moves[way])) << way))
    }
}

/// The bit at `index`, or 0 off the grid.
#[inline(always)]
fn bit(bytes: &[u8], index: usize) -> usize {
    bytes.get(index / 8).map_or(0, |&byte| (usize::from(byte) >> (index % 8)) & 1)
}

/// The 64 bits from `index` on, which may have wrapped below 0.
#[inline(always)]
fn word(bytes: &[u8], index: usize) -> u64 {
    match bytes.get(index / 8..index / 8 + 9) {
        Some(&[a, b, c, d, e, f, g, h, last]) => {
            (u64::from_le_bytes([a, b, c, d, e, f, g, h]) >> (index % 8))
                | ((u64::from(last) << 1) << (63 - index % 8))
        }
        _ if index / 8 >= bytes.len() && index < usize::MAX - 64 => 0,
        _ => word_at_edge(bytes, index),
    }
}

#[cold]
fn word_at_edge(bytes: &[u8], index: usize) -> u64 {
    (0..64)
        .fold(0, |word, offset| word | ((bit(bytes, index.wrapping_add(offset)) as u64) << offset))
}
