//! Breadth-first search on wide ground, 256 cells at a time.
//!
//! One tick of time moves a whole block with a dozen instructions and no branch. Which blocks are
//! worth that is decided only once a round.

mod block;
mod fence;

use crate::{Prison, Rectangle};
use block::{Block, Rows, SIDE};
use fence::Fence;
use grid_core::Cell;

/// A thinner prison would leave its blocks mostly empty.
pub(crate) const MIN_SIDE: usize = SIDE / 2;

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
    blocks_per_strip: usize,
    /// The cells that a walker can leave by now, and the same a tick earlier.
    free: Vec<u16>,
    free_before: Vec<u16>,
    states: Vec<State>,
    awake: Vec<Block>,
    /// The edge of the flood from the friend, by block number, as goals for the one from Angel.
    shore: Vec<Block>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Asleep,
    /// Awake, but to be put to sleep unless the flood is near.
    Drowsy,
    Awake,
    Sealed,
}

/// One flood.
struct Plan {
    start: Cell,
    fence: Fence,
    /// Whether its goals are the friends, and not the shore.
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
    pub(crate) fn search(
        &mut self,
        prison: &Prison,
        angel: Cell,
        friends: Rectangle,
    ) -> Option<u64> {
        self.shore.clear();
        let friend = friends.first;
        if friend != friends.last || angel.distance(friend) < 2 * SIDE {
            return self
                .run(
                    prison,
                    &Plan { start: angel, fence: Fence::None, seek_friends: true },
                    u64::MAX,
                )
                .time();
        }
        // A trial along the straight line is cheap, and no route slower than it needs a look.
        let mut bound = None;
        let width = prison.size().rows.min(prison.size().cols);
        if angel.distance(friend) >= TRIAL_DISTANCE && width >= TRIAL_DISTANCE / 4 {
            let fence = Fence::Band { from: angel, to: friend };
            bound = self
                .run(prison, &Plan { start: angel, fence, seek_friends: true }, u64::MAX)
                .time();
        }
        let plan = |start, target| {
            let fence = bound.map_or(Fence::None, |time| Fence::Deadline { target, time });
            Plan { start, fence, seek_friends: false }
        };
        // Two small floods cover less than one large one, so the friend comes about halfway.
        let rounds = angel.distance(friend) as u64 * 9 / 16 / TICKS_PER_ROUND;
        if let Outcome::DriedUp = self.run(prison, &plan(friend, angel), rounds) {
            return None;
        }
        self.mark_shore();
        Some(rounds * TICKS_PER_ROUND + self.run(prison, &plan(angel, friend), u64::MAX).time()?)
    }

    fn mark_shore(&mut self) {
        std::mem::swap(&mut self.shore, &mut self.awake);
        self.shore.sort_unstable_by_key(|block| block.number);
        for block in &mut self.shore {
            block.goals = block.entered;
            // A guard whom the friend has overcome must not be paid for again.
            for (unguarded, free) in
                block.unguarded.iter_mut().zip(rows(&self.free, block.number * SIDE))
            {
                *unguarded |= free;
            }
        }
    }

    fn run(&mut self, prison: &Prison, plan: &Plan, rounds: u64) -> Outcome {
        let start = plan.start;
        self.reset(prison);
        let number = (start.col / SIDE + 1) * self.blocks_per_strip + start.row / SIDE + 1;
        self.free[number * SIDE + start.row % SIDE] = 1 << (start.col % SIDE);
        self.wake(prison, plan, number, 0);
        grid_core::vectorized(
            #[inline(always)]
            |_| {
                for round in 0..rounds {
                    self.wake_blocks_in_reach(prison, plan, round * TICKS_PER_ROUND);
                    self.rest_other_blocks();
                    if self.awake.is_empty() {
                        return Outcome::DriedUp;
                    }
                    for tick in 1..=TICKS_PER_ROUND {
                        if self.tick() {
                            return Outcome::Met { time: round * TICKS_PER_ROUND + tick };
                        }
                    }
                }
                Outcome::StillMoving
            },
        )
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
        self.states.clear();
        self.states.resize(strips * height + 1, State::Sealed);
        for strip in 1..strips - 1 {
            self.states[strip * height + 1..][..height - 1].fill(State::Asleep);
        }
        self.awake.clear();
    }

    /// Moves time on by 1, and says whether a goal was met.
    #[inline(always)]
    fn tick(&mut self) -> bool {
        let strip = self.blocks_per_strip * SIDE;
        let len = self.free.len() - 2 * strip;
        let shifted = |offset: usize| &self.free[offset..][..len];
        // Left to see that these overlap, the compiler swaps a load for two slower shuffles.
        let up = &std::hint::black_box(&self.free[strip - 1..])[..len];
        let sides = [shifted(0), up, shifted(strip), shifted(strip + 1), shifted(2 * strip)];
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

    /// Marks as awake every block that the flood can touch in the next round.
    #[inline(always)]
    fn wake_blocks_in_reach(&mut self, prison: &Prison, plan: &Plan, time: u64) {
        let strip = self.blocks_per_strip;
        for index in 0..self.awake.len() {
            let number = self.awake[index].number;
            let [top, bottom] = self.awake[index].front(rows(&self.free_before, number * SIDE));
            if top | bottom == 0 {
                continue;
            }
            for (cells, middle) in [(top, number - 1), (top | bottom, number), (bottom, number + 1)]
            {
                for (cells, near) in [
                    (cells & 0x00ff, middle - strip),
                    (cells, middle),
                    (cells & 0xff00, middle + strip),
                ] {
                    let (state, in_reach) = (self.states[near], cells != 0);
                    self.states[near] =
                        if in_reach & (state == State::Drowsy) { State::Awake } else { state };
                    if in_reach & (state == State::Asleep) {
                        self.wake(prison, plan, near, time);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn rest_other_blocks(&mut self) {
        let mut index = 0;
        while let Some(block) = self.awake.get(index) {
            let state = &mut self.states[block.number];
            if *state == State::Awake {
                *state = State::Drowsy;
                index += 1;
            } else {
                *state = if block.is_sealed() { State::Sealed } else { State::Asleep };
                self.awake.swap_remove(index);
            }
        }
    }

    fn wake(&mut self, prison: &Prison, plan: &Plan, number: usize, time: u64) {
        let strip = self.blocks_per_strip;
        let corner = Cell::new((number % strip - 1) * SIDE, (number / strip - 1) * SIDE);
        if !plan.fence.admits(corner, time) {
            self.states[number] = State::Sealed;
            return;
        }
        self.states[number] = State::Awake;
        let entered = *rows(&self.free, number * SIDE);
        let mut block = match self.shore.binary_search_by_key(&number, |block| block.number) {
            Ok(found) => Block { entered, ..self.shore[found] },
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
