//! *Bidirectional breadth-first search* on one plain queue, with no branch that depends on the prison.
//!
//! A guard's cell goes through the queue twice: once to fight, and once to move on. So every entry
//! is one tick after the entry that pushed it, and a plain queue stays in order of time.
//!
//! ```text
//! take the first entry
//! read its cell's exits, and erase them      a cell that comes again has none
//! look up what follows in a table            the fight, or a step by each exit but the way back
//! write four entries, and count only those
//! ```
//!
//! If there is one friend, that friend searches too, in the same queue. The two sides take *turns*
//! of one tick each, so the turn in which they meet is the answer. It takes O(NM) time.

use crate::Prison;
use alloc::vec::Vec;
use core::ops::Range;
use grid_core::Cell;

/// A cell's byte has a bit for each open neighbour (up, left, right, down) and one for a guard.
const EXITS: u64 = 15;
const GUARD: u64 = 16;
/// When a side enters the cell, its own bit takes their place.
const ANGEL: u64 = 32;
const FRIEND: u64 = 64;

/// An entry is one word. These are the lowest bits of its fields:
/// `| turn | cell | the exits that it won in a fight | the bits of the cell's byte that it reads |`
const WON: u64 = 1 << 7;
const CELL: u64 = 1 << 11;
const TURN: u64 = 1 << 42;

/// The search's memory.
#[derive(Default)]
pub(super) struct Queue {
    /// A byte for each raw bit of the prison.
    cells: Vec<u8>,
    entries: Vec<u64>,
    /// For each 8 bits, 8 bytes that are 0 or 1.
    spread: Vec<u64>,
    /// For each set of exits, with or without a guard: what follows.
    table: [Next; 32],
    /// The length of a row that the table was made for.
    row: usize,
}

#[derive(Clone, Copy, Default)]
struct Next {
    /// What to add to an entry's turn and cell, wrapping.
    steps: [u64; 4],
    count: usize,
}

impl Queue {
    /// `friend` is the only friend, if there is just one.
    pub(super) fn search(
        &mut self,
        prison: &Prison,
        angel: Cell,
        friend: Option<Cell>,
    ) -> Option<u64> {
        self.load(prison, friend.is_none());
        let start = |cell, other_side| prison.open.index(cell) as u64 * CELL + other_side + EXITS;
        self.entries.resize(self.entries.len().max(2), 0);
        self.entries[0] = start(angel, FRIEND);
        self.entries[1] = start(friend.unwrap_or(angel), ANGEL) + TURN;

        let (mut waiting, mut turn) = (0..1 + usize::from(friend.is_some()), 0);
        loop {
            // The room is short enough that a turn never outgrows its field.
            let room = waiting.end + waiting.end.clamp(500, 1 << 20);
            self.entries.resize(self.entries.len().max(room), 0);
            waiting = advance(&mut self.cells, &self.table, &mut self.entries[..room], waiting);
            let entries = &self.entries[waiting.clone()];
            let (first, passed) = (*entries.first()?, entries[0] / TURN);
            turn += passed;
            if self.has_met(first) {
                return Some(if friend.is_some() {
                    turn - 1 + self.last_fight(entries)
                } else {
                    turn / 2
                });
            }
            // A side that has no entry left is shut in.
            if friend.is_some() && entries.iter().all(|entry| (entry ^ first) & ANGEL == 0) {
                return None;
            }
            self.entries.copy_within(waiting.clone(), 0);
            waiting = 0..waiting.len();
            self.entries[waiting.clone()].iter_mut().for_each(|entry| *entry -= passed * TURN);
        }
    }

    fn has_met(&self, entry: u64) -> bool {
        u64::from(self.cells[cell_of(entry)]) & entry & (ANGEL | FRIEND) != 0
    }

    /// 1 if the sides meet in this turn only at guards whose fight is not over yet, and otherwise 0.
    fn last_fight(&self, entries: &[u64]) -> u64 {
        let is_fought = |cell| {
            entries.iter().any(|&entry| entry & (EXITS * WON) != 0 && cell_of(entry) == cell)
        };
        let now = entries.iter().take_while(|&entry| entry / TURN == entries[0] / TURN);
        now.filter(|&&entry| self.has_met(entry)).all(|&entry| is_fought(cell_of(entry))).into()
    }

    fn load(&mut self, prison: &Prison, marks_friends: bool) {
        let row = prison.open.index(Cell::new(1, 0));
        if row != self.row {
            self.prepare(row);
        }
        let (open, spread) = (prison.open.bytes(), &self.spread[..256]);
        let eight = |at: usize| spread[usize::from(*open.get(at).unwrap_or(&0))];
        self.cells.resize(8 * open.len(), 0);
        let (mut before, mut here) = (0, eight(0));
        for (at, (cells, &guards)) in
            self.cells.chunks_exact_mut(8).zip(prison.guards.bytes()).enumerate()
        {
            let after = eight(at + 1);
            let back = |count: usize| (here << (8 * count)) | (before >> (64 - 8 * count));
            let ahead = |count: usize| (here >> (8 * count)) | (after << (64 - 8 * count));
            let (up, down) = match row {
                2 | 4 => (back(row), ahead(row)),
                _ => (eight(at.wrapping_sub(row / 8)), eight(at + row / 8)),
            };
            let exits = up + 2 * back(1) + 4 * (ahead(1) + 2 * down);
            cells.copy_from_slice(&(exits + GUARD * spread[usize::from(guards)]).to_le_bytes());
            (before, here) = (here, after);
        }
        let friends = if marks_friends { prison.friends.bytes() } else { &[] };
        let friends = friends.iter().enumerate().filter(|&(_, &bits)| bits != 0);
        for (at, &bits) in friends {
            for (bit, cell) in self.cells[8 * at..][..8].iter_mut().enumerate() {
                *cell |= FRIEND as u8 * ((bits >> bit) & 1);
            }
        }
    }

    #[cold]
    fn prepare(&mut self, row: usize) {
        let spread = |bits: u64| (0..8).map(|bit| ((bits >> bit) & 1) << (8 * bit)).sum::<u64>();
        self.spread.extend((self.spread.len() as u64..256).map(spread));
        self.row = row;
        for exits in 0..=EXITS {
            let mut next = Next::default();
            for (way, change) in [-(row as i64), -1, 1, row as i64].iter().enumerate() {
                let back = 8 >> way;
                next.steps[next.count] =
                    (2 * TURN + GUARD + EXITS - back).wrapping_add_signed(change * CELL as i64);
                next.count += (exits as usize >> way) & 1;
            }
            self.table[exits as usize] = next;
            self.table[(GUARD + exits) as usize] =
                Next { steps: [2 * TURN + exits * WON; 4], count: 1 };
        }
    }
}

#[inline(always)]
fn cell_of(entry: u64) -> usize {
    (entry % TURN / CELL) as usize
}

/// Takes entries until there are none, or the sides meet, or the room ends. Returns those that wait.
#[inline(never)]
fn advance(
    cells: &mut [u8],
    table: &[Next; 32],
    entries: &mut [u64],
    waiting: Range<usize>,
) -> Range<usize> {
    let (mut head, mut tail) = (waiting.start, waiting.end);
    while head < tail {
        let entry = entries[head];
        let Some(slots) = entries.get_mut(tail..tail + 4) else { break };
        let cell = &mut cells[cell_of(entry)];
        let found = u64::from(*cell) & entry;
        if found & (ANGEL | FRIEND) != 0 {
            break;
        }
        *cell = (!entry & (ANGEL | FRIEND)) as u8;
        let next = &table[(found | ((entry / WON) & EXITS)) as usize % 32];
        let here = entry & !(EXITS * WON + GUARD + EXITS);
        slots.copy_from_slice(&next.steps.map(|step| here.wrapping_add(step)));
        (head, tail) = (head + 1, tail + next.count);
    }
    head..tail
}
