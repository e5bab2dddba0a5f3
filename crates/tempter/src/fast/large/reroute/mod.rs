//! *Local search*: change one walk until it has the wanted length.
//!
//! There are three changes. A bump adds two free cells beside the walk ([`draft`]). A [`worm`]
//! draws in two free cells that are far apart. A [`detour`] replaces a stretch of the walk. Say that
//! a walk has 40 moves and T is 50: a change to 42 is kept, and a change to 36 is usually undone.
//!
//! This finds most walks quickly, but it proves nothing when it fails. The choices are random but
//! seeded, so a maze always gets the same walk.

mod detour;
mod draft;
mod worm;

use super::Stopped;
use super::board::{Board, Spot};
use draft::Draft;
use grid_core::{Cell, Progress, Watch};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// Roughly what visiting one cell costs, in the units of effort.
const CELL_EFFORT: u64 = 4;
const CELLS_PER_REPORT: u64 = 1 << 19;

pub(super) struct Rerouter<'a> {
    draft: Draft<'a>,
    wanted: usize,
    dice: Dice,
    explorer: Explorer,
    /// Changes tried since the last one that helped.
    stale: usize,
}

impl<'a> Rerouter<'a> {
    /// The door must be within `wanted` moves.
    pub(super) fn new(board: &'a Board, wanted: usize) -> Self {
        let mut draft = Draft::shortest(board);
        draft.bump_out(wanted);
        draft.commit();
        let explorer = Explorer { came_from: vec![(0, 0); board.area()], ..Explorer::default() };
        Self { draft, wanted, dice: Dice(SplitMix64::seed_from_u64(0)), explorer, stale: 0 }
    }

    /// Carries on for a while, and returns the walk if it gets to the wanted length.
    pub(super) fn run(
        &mut self,
        effort: u64,
        watch: &mut dyn Watch,
    ) -> Result<Option<Vec<Cell>>, Stopped> {
        let end = self.work().saturating_add(effort / CELL_EFFORT);
        let mut next_report = self.work() + CELLS_PER_REPORT;
        while self.draft.moves != self.wanted {
            if self.work() > end {
                return Ok(None);
            }
            if self.work() > next_report {
                next_report += CELLS_PER_REPORT;
                if !watch.keep_going(Progress {
                    stage: "lengthening a walk",
                    done: self.draft.moves,
                    total: self.wanted,
                }) {
                    return Err(Stopped);
                }
            }
            self.try_a_change();
        }
        Ok(Some(self.draft.cells()))
    }

    fn work(&self) -> u64 {
        self.draft.work + 4 * self.explorer.work
    }

    fn try_a_change(&mut self) {
        let Self { draft, wanted, dice, explorer, stale } = self;
        let miss = draft.moves.abs_diff(*wanted);
        *stale += 1;
        explorer.work += 4;
        let is_closed = if draft.moves > *wanted || dice.below(8) == 0 {
            detour::take(draft, *wanted, dice, explorer)
        } else {
            worm::crawl(draft, dice, explorer)
        };
        if !is_closed {
            return draft.undo();
        }
        draft.absorb_loops();
        draft.bump_out(*wanted);
        let new_miss = draft.moves.abs_diff(*wanted);
        // A step back now and then gets the search out of a rut.
        let allowance = stale.saturating_sub(draft.board.spots.len().min(2000)) / 4;
        if new_miss > miss + allowance {
            return draft.undo();
        }
        if new_miss != miss {
            *stale = 0;
        }
        draft.commit();
    }
}

struct Dice(SplitMix64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    fn spot(&mut self, board: &Board) -> Spot {
        board.spots[self.below(board.spots.len())]
    }

    /// How many cells a search may visit: usually few, and now and then the whole board.
    fn reach(&mut self) -> usize {
        32 << self.0.next_u32().trailing_zeros().min(12)
    }
}

/// A breadth-first search that need not be cleared between uses.
#[derive(Default)]
struct Explorer {
    queue: Vec<Spot>,
    /// For each cell, the latest search that reached it, and how.
    came_from: Vec<(u64, u8)>,
    search: u64,
    /// Cells visited, over all searches.
    work: u64,
}

impl Explorer {
    fn start(&mut self, spot: Spot) {
        self.search += 1;
        self.queue.clear();
        self.visit(spot, 0);
    }

    /// Queues `spot` unless this search has been there.
    #[inline]
    fn visit(&mut self, spot: Spot, how: u8) {
        if self.came_from[spot].0 != self.search {
            self.came_from[spot] = (self.search, how);
            self.queue.push(spot);
            self.work += 1;
        }
    }

    fn how(&self, spot: Spot) -> usize {
        self.came_from[spot].1.into()
    }
}
