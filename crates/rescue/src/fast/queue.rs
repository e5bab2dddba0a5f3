//! *Bidirectional breadth-first search* on one first-in, first-out queue, with no branch that depends on the prison.
//!
//! A guard's cell goes through the queue twice: once to fight, and once to move on. So every entry
//! is one tick after the entry that pushed it, and the queue stays in order of time.
//!
//! ```text
//! take the first entry
//! read its cell's byte, and mark the cell    nothing follows from a cell that comes again
//! look up what follows in a table            the fight, or a step by each exit but the way back
//! write four entries, and count only those
//! ```
//!
//! If there is one friend, that friend searches too, in the same queue. The two sides take *turns*
//! of one tick each, so the turn in which they meet is the answer. It takes O(NM) time.

use crate::Prison;
use grid_core::Cell;
use std::ops::Range;

/// A cell's byte has a bit for each open neighbour (up, left, right, down) and one for a guard.
const EXITS: u64 = 15;
const GUARD: u64 = 16;
/// When a side enters the cell, it adds this bit and its own.
const ENTERED: u64 = 32;
const ANGEL: u64 = 64;
const FRIEND: u64 = 128;

/// An entry is one word: `| cell | turn | the bits of the cell's byte that it reads |`
const TURN: u64 = 1 << 8;
const CELL: u64 = 1 << 34;

/// The search's memory.
#[derive(Default)]
pub(super) struct Queue {
    /// A byte for each raw bit of the prison.
    cells: Vec<u8>,
    entries: Vec<u64>,
    /// The raw bits of the open cells, with a row of wall above and below. Without this copy,
    /// the checks at the edges make a maze a tenth slower.
    padded: Vec<u8>,
    /// For each 8 bits, 8 bytes that are 0 or 1.
    spread: Vec<u64>,
    /// What follows from each byte that an entry can read. A byte with the other side's bit has no row.
    table: Vec<Next>,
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
        let start =
            |cell, other_side| prison.open.index(cell) as u64 * CELL + other_side + ENTERED + EXITS;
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
            let (first, passed) = (*entries.first()?, turn_of(entries[0]));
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
        let is_fought =
            |cell| entries.iter().any(|&entry| entry & ENTERED == 0 && cell_of(entry) == cell);
        let now = entries.iter().take_while(|&&entry| turn_of(entry) == turn_of(entries[0]));
        now.filter(|&&entry| self.has_met(entry)).all(|&entry| is_fought(cell_of(entry))).into()
    }

    fn load(&mut self, prison: &Prison, marks_friends: bool) {
        let row = prison.open.index(Cell::new(1, 0));
        if row != self.row {
            self.prepare(row);
        }
        let (open, spread) = (prison.open.bytes(), &self.spread[..256]);
        let eight = |&bits: &u8| spread[usize::from(bits)];
        let margin = row.div_ceil(8);
        self.padded.clear();
        self.padded.resize(margin, 0);
        self.padded.extend_from_slice(open);
        self.padded.resize(open.len() + 2 * margin, 0);
        self.cells.resize(8 * open.len(), 0);
        let padded = &self.padded[..];
        let (mut before, mut here) = (0, eight(&padded[margin]));
        let around = padded.iter().zip(&padded[margin + 1..]).zip(&padded[2 * margin..]);
        for ((cells, guards), ((up, after), down)) in
            self.cells.chunks_exact_mut(8).zip(prison.guards.bytes()).zip(around)
        {
            let after = eight(after);
            let back = |count: usize| (here << (8 * count)) | (before >> (64 - 8 * count));
            let ahead = |count: usize| (here >> (8 * count)) | (after << (64 - 8 * count));
            let (up, down) = match row {
                2 | 4 => (back(row), ahead(row)),
                _ => (eight(up), eight(down)),
            };
            let exits = up + 2 * back(1) + 4 * (ahead(1) + 2 * down);
            cells.copy_from_slice(&(exits + GUARD * eight(guards)).to_le_bytes());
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
        self.table.resize(ANGEL as usize, Next::default());
        for exits in 0..=EXITS {
            let mut next = Next::default();
            for (way, change) in [-(row as i64), -1, 1, row as i64].iter().enumerate() {
                let back = 8 >> way;
                next.steps[next.count] = (2 * TURN + ENTERED + GUARD + EXITS - back)
                    .wrapping_add_signed(change * CELL as i64);
                next.count += (exits as usize >> way) & 1;
            }
            self.table[exits as usize] = next;
            // After the fight, the entry reads neither the guard nor the mark.
            self.table[(GUARD + exits) as usize] = Next { steps: [2 * TURN + exits; 4], count: 1 };
        }
    }
}

#[inline(always)]
fn cell_of(entry: u64) -> usize {
    (entry / CELL) as usize
}

fn turn_of(entry: u64) -> u64 {
    entry % CELL / TURN
}

/// Takes entries until there are none, or the sides meet, or the room ends. Returns those that wait.
#[inline(never)]
fn advance(
    cells: &mut [u8],
    table: &[Next],
    entries: &mut [u64],
    waiting: Range<usize>,
) -> Range<usize> {
    let (mut head, mut tail) = (waiting.start, waiting.end);
    // With a constant length, the bounds check is also the test for the other side's bit.
    let table = &table[..ANGEL as usize];
    let last = entries[4..].len();
    while head < tail && tail <= last {
        let entry = entries[head];
        let cell = &mut cells[cell_of(entry)];
        let Some(next) = table.get(usize::from(*cell & entry as u8)) else { break };
        *cell |= (ENTERED | (!entry & (ANGEL | FRIEND))) as u8;
        let here = entry & !(ENTERED + GUARD + EXITS);
        let slots = &mut entries[tail..][..4];
        slots.copy_from_slice(&next.steps.map(|step| here.wrapping_add(step)));
        (head, tail) = (head + 1, tail + next.count);
    }
    head..tail
}
