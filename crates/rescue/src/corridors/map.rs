//! Walking along corridors, on the prison's raw bits.

use crate::Prison;
use grid_core::Cell;

/// After this many cells, a corridor is worth trying in a straight line.
const LONG_CORRIDOR: usize = 48;

/// A time, a junction and the ways on from it, packed so that a heap compares single words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arrival(u64);

impl Arrival {
    /// At 2^28 cells, both a time and a bit index fit 30 bits.
    fn new(time: u64, at: usize, exits: usize) -> Self {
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

/// A cell is a bit index here, and a move is what it adds to one, wrapping.
pub(super) struct Map<'a> {
    open: &'a [u8],
    guards: &'a [u8],
    friends: &'a [u8],
    angel: usize,
    /// Up, left, right and down. A set of exits has its bits in the same order.
    moves: [usize; 4],
}

impl<'a> Map<'a> {
    #[inline(always)]
    pub(super) fn new(prison: &'a Prison, open: &'a [u8], angel: Cell) -> Self {
        let down = prison.open.index(Cell::new(1, 0));
        Self {
            open,
            guards: &prison.guards.bytes()[..open.len()],
            friends: &prison.friends.bytes()[..open.len()],
            angel: prison.open.index(angel),
            moves: [down.wrapping_neg(), usize::MAX, 1, down],
        }
    }

    #[inline(always)]
    pub(super) fn start(&self) -> Arrival {
        Arrival::new(0, self.angel, self.exits(self.angel))
    }

    /// 1 for an open cell, and 0 for a wall or a place off the grid.
    #[inline(always)]
    fn open(&self, at: usize) -> usize {
        bit(self.open, at)
    }

    /// What the guard in a cell costs, if there is one.
    #[inline(always)]
    fn guard(&self, at: usize) -> u64 {
        bit(self.guards, at) as u64
    }

    #[inline(always)]
    pub(super) fn has_friend(&self, at: usize) -> bool {
        bit(self.friends, at) == 1
    }

    #[inline(always)]
    fn exits(&self, at: usize) -> usize {
        (0..4).fold(0, |exits, way| exits | (self.open(at.wrapping_add(self.moves[way])) << way))
    }

    /// Reports where each corridor out of a junction leads, unless that is a dead end.
    #[inline(always)]
    pub(super) fn follow_exits(&self, from: Arrival, mut arrive: impl FnMut(Arrival)) {
        let mut exits = from.exits();
        while exits != 0 {
            if let Some(end) = self.walk(from, exits.trailing_zeros() as usize % 4) {
                arrive(end);
            }
            exits &= exits - 1;
        }
    }

    /// Follows a corridor to the next junction or person.
    #[inline(always)]
    fn walk(&self, from: Arrival, way: usize) -> Option<Arrival> {
        let (mut at, mut time) = (from.at(), from.time());
        let (mut ahead, mut aside) = (self.moves[way], self.moves[way ^ 1]);
        loop {
            for _ in 0..LONG_CORRIDOR {
                at = at.wrapping_add(ahead);
                time += 1 + self.guard(at);
                let straight = self.open(at.wrapping_add(ahead));
                let (one_side, other_side) =
                    (self.open(at.wrapping_add(aside)), self.open(at.wrapping_sub(aside)));
                let ways_on = straight + one_side + other_side;
                if ways_on != 1 || self.has_person(at) {
                    let back = (0..4).fold(0, |back, way| {
                        back | (usize::from(self.moves[way] == ahead) << (3 - way))
                    });
                    return (ways_on > 0 || self.has_person(at))
                        .then(|| Arrival::new(time, at, self.exits(at) & !back));
                }
                // Masks in place of branches: a processor cannot guess where a maze turns.
                let when = |flag: usize, step: usize| step & flag.wrapping_neg();
                (ahead, aside) = (
                    when(straight, ahead)
                        | when(one_side, aside)
                        | when(other_side, aside.wrapping_neg()),
                    when(straight, aside) | when(1 - straight, ahead),
                );
            }
            // Here a branch is what is wanted: it lets the processor run many cells ahead.
            while self.is_straight(at.wrapping_add(ahead), ahead, aside) {
                at = at.wrapping_add(ahead);
                time += 1 + self.guard(at);
            }
        }
    }

    #[inline(always)]
    fn is_straight(&self, at: usize, ahead: usize, aside: usize) -> bool {
        let sides = self.open(at.wrapping_add(aside)) | self.open(at.wrapping_sub(aside));
        self.open(at.wrapping_add(ahead)) > sides && !self.has_person(at)
    }

    #[inline(always)]
    fn has_person(&self, at: usize) -> bool {
        self.has_friend(at) || at == self.angel
    }
}

#[inline(always)]
fn bit(bytes: &[u8], index: usize) -> usize {
    bytes.get(index / 8).map_or(0, |&byte| (usize::from(byte) >> (index % 8)) & 1)
}
