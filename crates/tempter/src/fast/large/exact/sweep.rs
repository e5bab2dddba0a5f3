//! *Frontier dynamic programming* (also called plug DP or frontier-based search) over one graph.
//!
//! The junctions are swept in order. Two partial walks with the same plugs can be finished in the
//! same ways. So each set of plugs is kept once, with every count of skipped cells that leads to it:
//!
//! ```text
//! S - . - .      S   . - .      Both have one plug, on the right, that comes from the start.
//!         |      |   |   |      The first has skipped 2 cells and the second none.
//! .   .   .      . - .   .      They are one state, with the counts {0, 2}.
//!         |              |
//! ```
//!
//! The number of states is exponential in the frontier's width. When there are too many, only the
//! most promising are kept. The sweep can then still find a walk, but it proves no NO.

use super::Outcome;
use super::graph::Graph;
use super::plugs::{self, Exit, Plugs, Step};
use super::relaxation::Relaxation;
use crate::fast::large::Stopped;
use crate::fast::large::board::Board;
use grid_core::{Cell, Progress, Watch};
use rustc_hash::FxHashMap;

/// Roughly what one state and one entry of the bound's table cost, in the units of effort.
const STATE_EFFORT: u64 = 40;
const ENTRY_EFFORT: u64 = 1;
/// States between two looks at the watch.
const STATES_PER_REPORT: usize = 1 << 15;

/// What a sweep may spend.
pub(super) struct Budget {
    pub(super) effort: u64,
    /// Shared by all blocks.
    pub(super) bytes: usize,
}

/// A set of plugs, and 64 of its possible counts of skipped cells.
#[derive(Clone, Copy)]
struct State {
    plugs: Plugs,
    /// The positions of the plugs.
    occupied: u32,
    base: u32,
    /// Bit `i` stands for `base + i` skipped cells.
    skips: u64,
}

pub(super) struct Sweep {
    steps: Vec<Step>,
    bound: Relaxation,
    /// The moves of a walk that skips nothing.
    all_moves: usize,
    max_skips: usize,
    /// The most states to keep after each step.
    max_states: Vec<usize>,
    /// The states before every `interval`-th step. Tracing a walk works out the others again.
    checkpoints: Vec<Vec<State>>,
    interval: usize,
    last: Vec<State>,
    /// Whether no state was dropped, so that a length that was not found does not exist.
    pub(super) is_complete: bool,
}

#[derive(Default)]
struct Scratch {
    /// Where each state is in the layer being built.
    places: FxHashMap<(Plugs, u32), u32>,
    states_seen: usize,
}

impl Sweep {
    /// Looks for the walks across `board` of at least `min_moves`.
    pub(super) fn run(
        board: &Board,
        graph: &Graph,
        order: &[usize],
        min_moves: usize,
        budget: &mut Budget,
        watch: &mut dyn Watch,
    ) -> Result<Result<Self, Outcome>, Stopped> {
        let steps = plugs::steps(graph, order);
        let affordable = |cost: u64| usize::try_from(budget.effort / cost).unwrap_or(usize::MAX);
        let bound = Relaxation::new(&steps, affordable(ENTRY_EFFORT).min(budget.bytes / 4), watch)?;
        budget.bytes = budget.bytes.saturating_sub(bound.bytes());
        // At the peak there are all the checkpoints, the layers between two of them, and a hash table.
        let interval = steps.len().isqrt();
        let room = budget.bytes / size_of::<State>() / (2 * interval + 16);
        let shares = share_states(&steps, affordable(STATE_EFFORT));
        let max_states = shares.iter().map(|&share| share.min(room).max(1)).collect();
        let mut gave_up = Outcome::NeedsMoreEffort;

        let all_moves = board.spots.len() - 1;
        let last = vec![State { plugs: Plugs::default(), occupied: 0, base: 0, skips: 1 }];
        let mut sweep = Self {
            steps,
            bound,
            all_moves,
            max_skips: all_moves - min_moves,
            max_states,
            checkpoints: Vec::new(),
            interval,
            last,
            is_complete: true,
        };
        let mut scratch = Scratch::default();
        for (index, &share) in shares.iter().enumerate() {
            if index % interval == 0 {
                budget.bytes = budget.bytes.saturating_sub(size_of_val(&sweep.last[..]));
                sweep.checkpoints.push(sweep.last.clone());
            }
            let (next, is_complete) = sweep.advance(index, &sweep.last, &mut scratch, watch)?;
            if !is_complete && share >= room {
                gave_up = Outcome::TooWide;
            }
            // Without a sharp bound, the states kept would be no better than those dropped.
            if !is_complete && !sweep.bound.is_sharp(index + 1) {
                return Ok(Err(gave_up));
            }
            (sweep.last, sweep.is_complete) = (next, sweep.is_complete && is_complete);
        }
        let is_fruitless = !sweep.is_complete && sweep.last.is_empty();
        Ok(if is_fruitless { Err(gave_up) } else { Ok(sweep) })
    }

    /// The states after step `index`, and whether they are all of them.
    fn advance(
        &self,
        index: usize,
        layer: &[State],
        scratch: &mut Scratch,
        watch: &mut dyn Watch,
    ) -> Result<(Vec<State>, bool), Stopped> {
        let (step, mut next) = (&self.steps[index], Vec::<State>::with_capacity(layer.len()));
        scratch.places.clear();
        for state in layer {
            scratch.states_seen += 1;
            let progress = Progress { stage: "exact search", done: index, total: self.steps.len() };
            if scratch.states_seen % STATES_PER_REPORT == 0 && !watch.keep_going(progress) {
                return Err(Stopped);
            }
            let shifted = step.shift(state.occupied);
            for &exit in step.exits_for(state.occupied) {
                let occupied = shifted | (exit.used << step.position_out);
                let needed = self.bound.least_skips(index + 1, occupied);
                // The counts move up, and some may pass into the next 64.
                let (base, skips) = (
                    state.base + exit.skips / 64 * 64,
                    u128::from(state.skips) << (exit.skips % 64),
                );
                for (base, skips) in [(base, skips as u64), (base + 64, (skips >> 64) as u64)] {
                    let Some(spare) = self.max_skips.checked_sub(base as usize + needed) else {
                        break;
                    };
                    let skips = skips & (u64::MAX >> (63 - spare.min(63)));
                    if skips != 0
                        && let Some(plugs) = step.apply(state.plugs, exit)
                    {
                        let place = *scratch.places.entry((plugs, base)).or_insert_with(|| {
                            next.push(State { plugs, occupied, base, skips: 0 });
                            next.len() as u32 - 1
                        });
                        next[place as usize].skips |= skips;
                    }
                }
            }
        }
        let is_complete = next.len() <= self.max_states[index];
        if !is_complete {
            // Keep those that promise the longest walks. Few plugs mean few loops still to avoid.
            next.select_nth_unstable_by_key(self.max_states[index], |state| {
                let so_far = (state.base + state.skips.trailing_zeros()) as usize;
                (
                    so_far + self.bound.least_skips(index + 1, state.occupied),
                    state.occupied.count_ones(),
                )
            });
            next.truncate(self.max_states[index]);
        }
        next.shrink_to_fit();
        Ok((next, is_complete))
    }

    /// The numbers of moves that were found.
    pub(super) fn lengths(&self) -> impl Iterator<Item = usize> {
        let counts = |&State { base, skips, .. }: &State| {
            (0..64).filter(move |bit| (skips >> bit) & 1 == 1).map(move |bit| base + bit)
        };
        self.last.iter().flat_map(counts).map(|skips| self.all_moves - skips as usize)
    }

    /// A walk of one of the lengths, traced back from the last step.
    pub(super) fn walk(
        &self,
        board: &Board,
        graph: &Graph,
        moves: usize,
        watch: &mut dyn Watch,
    ) -> Result<Vec<Cell>, Stopped> {
        let (mut state, mut skips) = (self.last[0], (self.all_moves - moves) as u32);
        let (mut links, mut scratch) = (vec![0; board.area()], Scratch::default());
        for (number, checkpoint) in self.checkpoints.iter().enumerate().rev() {
            let first = number * self.interval;
            let mut layers = vec![checkpoint.clone()];
            for index in first..(first + self.interval).min(self.steps.len()) - 1 {
                layers.push(self.advance(index, &layers[index - first], &mut scratch, watch)?.0);
            }
            for (layer, step) in layers.iter().zip(&self.steps[first..]).rev() {
                let exit;
                (state, exit) = step_back(step, layer, &state, skips);
                skips -= exit.skips;
                for (_, &corridor) in
                    (0..).zip(&step.corridors_out).filter(|(bit, _)| exit.used & (1 << bit) != 0)
                {
                    graph.draw(board, corridor, &mut links);
                }
            }
        }
        Ok(board.follow(&links).map(|spot| board.cell(spot)).collect())
    }
}

/// How many of `total` states each step gets. Half are shared equally. The other half go to the
/// wide frontiers, which in a maze are few and need nearly all the work.
fn share_states(steps: &[Step], total: usize) -> Vec<usize> {
    let weights: Vec<f64> =
        steps[1..].iter().map(|next| f64::from(1 << next.width)).chain([1.0]).collect();
    let sum: f64 = weights.iter().sum();
    weights
        .iter()
        .map(|weight| total / 2 / steps.len() + (total as f64 / 2.0 * weight / sum) as usize)
        .collect()
}

/// A state of `layer`, and its exit, that lead to the plugs of `after` with this count of skips.
fn step_back(step: &Step, layer: &[State], after: &State, skips: u32) -> (State, Exit) {
    let exit_from = |state: &State| {
        let leads_there = |exit: &&Exit| {
            let bit = skips.wrapping_sub(state.base + exit.skips);
            bit < 64
                && (state.skips >> bit) & 1 == 1
                && step.apply(state.plugs, **exit) == Some(after.plugs)
        };
        Some((*state, *step.exits_for(state.occupied).iter().find(leads_there)?))
    };
    layer.iter().find_map(exit_from).expect("every state was made from one in the layer before")
}
