//! *Bit-parallel breadth-first search*: one instruction moves a block of 16 × 16 cells.
//!
//! A block holds a bit for each cell. One tick of time is a few shifts and masks, with no branch:
//!
//! ```text
//! row      . a x . #        entered = neighbours(free) & open
//! tick 0   0 1 0 0 0        free    = entered a tick ago | (entered & no guard)
//! tick 1   1 1 0 0 0
//! tick 2   1 1 1 0 0        The lines on the left show `free`.
//! tick 3   1 1 1 1 0        The guard's cell is entered at tick 1, and is free at tick 2.
//! ```
//!
//! Only the blocks near the frontier are *awake*. They are chosen once in a round of 8 ticks.
//! With one distant friend the search is *bidirectional*: two small floods cover less than one
//! large one. The trade-off is that a block costs the same for one moving cell as for a hundred,
//! so the flood keeps count of the time that it loses in thin corridors, and gives up there.

mod block;
mod budget;
mod fence;

pub(super) use budget::Budget;

use crate::Prison;
use block::{Block, Rows, SIDE};
use budget::TooThin;
use fence::Fence;
use grid_core::Cell;

/// In a round the flood crosses at most half a block, so a quarter of a block can spill only
/// into the three blocks that touch it.
const TICKS_PER_ROUND: u64 = SIDE as u64 / 2;

/// From this distance on, and a quarter of it in width, a trial run saves more than it costs.
/// Tests want it on small prisons.
const TRIAL_DISTANCE: usize = if cfg!(test) { 60 } else { 500 };

/// The search's memory.
///
/// Blocks are numbered down each strip of 16 columns, so that the rows above and below a block
/// are its neighbours in memory. A ring of sealed blocks surrounds the prison.
#[derive(Default)]
pub(crate) struct Flood {
    budget: Budget,
    blocks_per_strip: usize,
    /// The cells that a walker can leave by now, and the same a tick earlier.
    free: Vec<u16>,
    free_before: Vec<u16>,
    flags: Vec<u8>,
    awake: Vec<Block>,
    /// The edge of the flood from the friend, by block number, as goals for the one from Angel.
    meeting_frontier: Vec<Block>,
}

/// A block's flag: the flood can touch it in the next round.
const IN_REACH: u8 = 1;
/// A block's flag: it must be woken before that. A sealed block never has this one.
const ASLEEP: u8 = IN_REACH << 1;

/// One flood.
struct Plan {
    start: Cell,
    fence: Fence,
    /// Whether its goals are the friends, and not the meeting frontier.
    seek_friends: bool,
}

enum Outcome {
    Met { time: u64 },
    DriedUp,
    StillMoving,
}

impl Outcome {
    fn time(self) -> Option<u64> {
        if let Self::Met { time } = self { Some(time) } else { None }
    }
}

impl Flood {
    /// `friend` is the only friend, if there is just one.
    pub(super) fn search(
        &mut self,
        prison: &Prison,
        angel: Cell,
        friend: Option<Cell>,
        budget: Budget,
    ) -> Result<Option<u64>, TooThin> {
        self.budget = budget;
        self.meeting_frontier.clear();
        let from_angel = |fence| Plan { start: angel, fence, seek_friends: true };
        let Some(friend) = friend.filter(|&friend| angel.distance(friend) >= 2 * SIDE) else {
            return Ok(self.run(prison, &from_angel(Fence::None), u64::MAX)?.time());
        };
        // A trial along the straight line is cheap, and no route slower than it needs a look.
        let mut bound = None;
        let width = prison.size().rows.min(prison.size().cols);
        if angel.distance(friend) >= TRIAL_DISTANCE && width >= TRIAL_DISTANCE / 4 {
            bound = self
                .run(prison, &from_angel(Fence::Band { from: angel, to: friend }), u64::MAX)?
                .time();
        }
        let plan = |start, target| {
            let fence = bound.map_or(Fence::None, |time| Fence::Deadline { target, time });
            Plan { start, fence, seek_friends: false }
        };
        // Two small floods cover less than one large one, so the friend comes about halfway.
        let rounds = angel.distance(friend) as u64 * 9 / 16 / TICKS_PER_ROUND;
        if let Outcome::DriedUp = self.run(prison, &plan(friend, angel), rounds)? {
            return Ok(None);
        }
        self.keep_meeting_frontier();
        let rest = self.run(prison, &plan(angel, friend), u64::MAX)?.time();
        Ok(rest.map(|time| rounds * TICKS_PER_ROUND + time))
    }

    fn keep_meeting_frontier(&mut self) {
        std::mem::swap(&mut self.meeting_frontier, &mut self.awake);
        self.meeting_frontier.sort_unstable_by_key(|block| block.number);
        for block in &mut self.meeting_frontier {
            block.goals = block.entered;
            // A guard whom the friend has overcome must not be paid for again.
            for (unguarded, free) in
                block.unguarded.iter_mut().zip(rows(&self.free, block.number * SIDE))
            {
                *unguarded |= free;
            }
        }
    }

    fn run(&mut self, prison: &Prison, plan: &Plan, rounds: u64) -> Result<Outcome, TooThin> {
        let start = plan.start;
        debug_assert!(prison.open.contains(start), "a flood starts on an open cell");
        self.reset(prison);
        let number = (start.col / SIDE + 1) * self.blocks_per_strip + start.row / SIDE + 1;
        self.free[number * SIDE + start.row % SIDE] = 1 << (start.col % SIDE);
        self.wake(prison, plan, number, 0);
        grid_core::raw::vectorized(
            #[inline(always)]
            |_| {
                for round in 0..rounds {
                    self.wake_blocks_in_reach(prison, plan, round * TICKS_PER_ROUND);
                    self.rest_other_blocks();
                    if self.awake.is_empty() {
                        return Ok(Outcome::DriedUp);
                    }
                    for tick in 1..=TICKS_PER_ROUND {
                        if self.tick() {
                            return Ok(Outcome::Met { time: round * TICKS_PER_ROUND + tick });
                        }
                    }
                    if round % 2 == 1 {
                        let entries = TICKS_PER_ROUND * self.moving_cells();
                        self.budget.count(self.awake.len() as u64, entries)?;
                    }
                }
                Ok(Outcome::StillMoving)
            },
        )
    }

    /// How many cells were entered or freed in the last tick.
    #[inline(always)]
    fn moving_cells(&self) -> u64 {
        let moving =
            |block: &Block| block.moving_cells(rows(&self.free_before, block.number * SIDE));
        self.awake.iter().map(moving).sum()
    }

    fn reset(&mut self, prison: &Prison) {
        // The sealed block at the top of a strip is also the one below the strip before.
        let height = prison.size().rows.div_ceil(SIDE) + 1;
        let strips = prison.size().cols.div_ceil(SIDE) + 2;
        self.blocks_per_strip = height;
        for cells in [&mut self.free, &mut self.free_before] {
            if cells.len() == strips * height * SIDE {
                cells.fill(0);
            } else {
                // Fresh zeros cost nothing until they are touched, and a near friend touches few.
                *cells = vec![0; strips * height * SIDE];
            }
        }
        self.flags.clear();
        // Two more: the block below the last strip, and the spare byte of a word of flags.
        self.flags.resize(strips * height + 2, 0);
        for strip in 1..strips - 1 {
            self.flags[strip * height + 1..][..height - 1].fill(ASLEEP);
        }
        self.awake.clear();
    }

    /// Moves time on by 1, and says whether a goal was met.
    #[inline(always)]
    fn tick(&mut self) -> bool {
        let strip = self.blocks_per_strip * SIDE;
        let len = self.free.len() - 2 * strip;
        let shifted = |offset: usize| &self.free[offset..][..len];
        let sides = [
            shifted(0),
            shifted(strip - 1),
            shifted(strip),
            shifted(strip + 1),
            shifted(2 * strip),
        ];
        let later = &mut self.free_before[strip..][..len];
        let mut met = [0; SIDE];
        for block in &mut self.awake {
            let at = block.number * SIDE - strip;
            let next = block.tick(sides.map(|cells| rows(cells, at)));
            later[at..at + SIDE].copy_from_slice(&next);
            for row in 0..SIDE {
                met[row] |= next[row] & block.goals[row];
            }
        }
        std::mem::swap(&mut self.free, &mut self.free_before);
        met.iter().fold(0, |any, row| any | row) != 0
    }

    /// Marks every block that the flood can touch in the next round, and wakes those asleep.
    #[inline(always)]
    fn wake_blocks_in_reach(&mut self, prison: &Prison, plan: &Plan, time: u64) {
        let strip = self.blocks_per_strip;
        for index in 0..self.awake.len() {
            let block = &self.awake[index];
            let above = block.number - 1;
            // The flags of three blocks in a strip are three bytes, so one word marks them all:
            //
            //   front in the top half       1 1 0 0     (above, this block, below, spare)
            //   front in the bottom half    0 1 1 0
            //
            // `ASLEEP` is the bit next to `IN_REACH`, so `in_reach << 1` selects the sleepers.
            let [left, right] =
                block.front(rows(&self.free_before, block.number * SIDE)).map(|[top, bottom]| {
                    u32::from_le_bytes([top, top | bottom, bottom, false].map(u8::from))
                });
            for (first, in_reach) in
                [(above - strip, left), (above, left | right), (above + strip, right)]
            {
                let flags: &mut [u8; 4] =
                    (&mut self.flags[first..first + 4]).try_into().expect("the slice is one word");
                let old = u32::from_le_bytes(*flags);
                *flags = (old | in_reach).to_le_bytes();
                let mut to_wake = old & (in_reach << 1);
                while to_wake != 0 {
                    self.wake(prison, plan, first + to_wake.trailing_zeros() as usize / 8, time);
                    to_wake &= to_wake - 1;
                }
            }
        }
    }

    #[inline(always)]
    fn rest_other_blocks(&mut self) {
        let mut index = 0;
        while let Some(block) = self.awake.get(index) {
            let flags = &mut self.flags[block.number];
            if std::mem::take(flags) == IN_REACH {
                index += 1;
            } else {
                *flags = if block.is_sealed() { 0 } else { ASLEEP };
                self.awake.swap_remove(index);
            }
        }
    }

    fn wake(&mut self, prison: &Prison, plan: &Plan, number: usize, time: u64) {
        debug_assert!(self.flags[number] & ASLEEP != 0, "only a sleeping block is woken");
        let strip = self.blocks_per_strip;
        let corner = Cell::new((number % strip - 1) * SIDE, (number / strip - 1) * SIDE);
        self.flags[number] = IN_REACH;
        if !plan.fence.admits(corner, time) {
            return;
        }
        let entered = *rows(&self.free, number * SIDE);
        let mut block =
            match self.meeting_frontier.binary_search_by_key(&number, |block| block.number) {
                Ok(found) => Block { entered, ..self.meeting_frontier[found] },
                Err(_) => Block::new(prison, corner, number, entered),
            };
        if plan.seek_friends {
            block.goals = block::gather(&prison.friends, corner);
        }
        self.awake.push(block);
    }
}

#[inline(always)]
fn rows(cells: &[u16], at: usize) -> &Rows {
    cells[at..at + SIDE].try_into().expect("the slice is one block long")
}
