//! Frontier dynamic programming over one block.
//!
//! Cells are swept in reading order. Two partial walks with the same plugs have the same futures,
//! so each set of plugs is kept once, with every count of skipped cells that leads to it.

use super::outlook::Outlook;
use super::plugs::{self, MAX_WIDTH, Plugs, Step};
use super::{Crossings, Outcome};
use crate::fast::large::Stopped;
use crate::fast::large::board::{Board, transpose};
use grid_core::{Cell, Progress, Watch};
use rustc_hash::FxHashMap;

/// Roughly what one state and one entry of the outlook cost, in the units of effort.
const STATE_EFFORT: u64 = 30;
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
    base: usize,
    /// Bit `i` stands for `base + i` skipped cells.
    skips: u64,
}

pub(super) struct Sweep {
    board: Board,
    is_transposed: bool,
    steps: Vec<Step>,
    outlook: Outlook,
    max_skips: usize,
    max_states: usize,
    /// The states before every `interval`-th step. Tracing a walk works out the others again.
    checkpoints: Vec<Vec<State>>,
    interval: usize,
    last: Vec<State>,
    /// Whether no state was dropped.
    is_complete: bool,
}

impl Sweep {
    /// Looks for the walks across `board` of at least `min_moves`.
    pub(super) fn run(
        board: &Board,
        min_moves: usize,
        budget: &mut Budget,
        watch: &mut dyn Watch,
    ) -> Result<Result<Self, Outcome>, Stopped> {
        let (board, is_transposed, steps) = narrower_way_round(board);
        if steps.iter().any(|step| step.width > MAX_WIDTH) {
            return Ok(Err(Outcome::TooWide));
        }
        let affordable = |cost: u64| usize::try_from(budget.effort / cost).unwrap_or(usize::MAX);
        let outlook = Outlook::new(&steps, affordable(ENTRY_EFFORT).min(budget.bytes / 4), watch)?;
        budget.bytes = budget.bytes.saturating_sub(outlook.bytes());
        // At the peak there are all the checkpoints, the layers between two of them, and a hash table.
        let interval = steps.len().isqrt();
        let room = budget.bytes / size_of::<State>() / (2 * interval + 16);
        let max_states = (affordable(STATE_EFFORT) / steps.len()).min(room).max(1);
        let gave_up = if max_states >= room { Outcome::TooWide } else { Outcome::NeedsMoreEffort };

        let max_skips = steps.len() - 1 - min_moves;
        let last = vec![State { plugs: Plugs::default(), base: 0, skips: 1 }];
        let mut sweep = Self {
            board,
            is_transposed,
            steps,
            outlook,
            max_skips,
            max_states,
            checkpoints: Vec::new(),
            interval,
            last,
            is_complete: true,
        };
        let mut scratch = Scratch::default();
        for index in 0..sweep.steps.len() {
            if index % interval == 0 {
                budget.bytes = budget.bytes.saturating_sub(size_of_val(&sweep.last[..]));
                sweep.checkpoints.push(sweep.last.clone());
            }
            let (next, is_complete) = sweep.advance(index, &sweep.last, &mut scratch, watch)?;
            // Without a sharp outlook, the states kept would be no better than those dropped.
            if !is_complete && !sweep.outlook.is_sharp(index + 1) {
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
        let mut next: Vec<State> = Vec::with_capacity(layer.len());
        scratch.places.clear();
        for state in layer {
            scratch.states_seen += 1;
            if scratch.states_seen % STATES_PER_REPORT == 0
                && !watch.keep_going(Progress {
                    stage: "exact search",
                    done: index,
                    total: self.steps.len(),
                })
            {
                return Err(Stopped);
            }
            self.steps[index].choices(state.plugs, |choice| {
                let needed = self.outlook.least_skips(index + 1, choice.plugs.occupied());
                let skips = u128::from(state.skips) << u32::from(choice.is_skipped);
                for (base, skips) in
                    [(state.base, skips as u64), (state.base + 64, (skips >> 64) as u64)]
                {
                    let Some(spare) = self.max_skips.checked_sub(base + needed) else { break };
                    let skips = skips & (u64::MAX >> (63 - spare.min(63)));
                    if skips != 0 {
                        let place = *scratch
                            .places
                            .entry((choice.plugs, base as u32))
                            .or_insert_with(|| {
                                next.push(State { plugs: choice.plugs, base, skips: 0 });
                                next.len() as u32 - 1
                            });
                        next[place as usize].skips |= skips;
                    }
                }
            });
        }
        let is_complete = next.len() <= self.max_states;
        if !is_complete {
            // Keep those that promise the longest walks. Few plugs mean few loops still to avoid.
            next.select_nth_unstable_by_key(self.max_states, |state| {
                let occupied = state.plugs.occupied();
                (
                    state.base
                        + state.skips.trailing_zeros() as usize
                        + self.outlook.least_skips(index + 1, occupied),
                    occupied.count_ones(),
                )
            });
            next.truncate(self.max_states);
        }
        next.shrink_to_fit();
        Ok((next, is_complete))
    }
}

impl Crossings for Sweep {
    fn lengths(&self) -> Vec<usize> {
        let counts = |&State { base, skips, .. }: &State| {
            (0..64).filter(move |bit| (skips >> bit) & 1 == 1).map(move |bit| base + bit)
        };
        self.last.iter().flat_map(counts).map(|skips| self.steps.len() - 1 - skips).collect()
    }

    fn is_complete(&self) -> bool {
        self.is_complete
    }

    fn walk(&self, moves: usize, watch: &mut dyn Watch) -> Result<Vec<Cell>, Stopped> {
        let (mut plugs, mut skips) = (Plugs::default(), self.steps.len() - 1 - moves);
        let (mut links, mut scratch) = (vec![0; self.board.area()], Scratch::default());
        for (number, checkpoint) in self.checkpoints.iter().enumerate().rev() {
            let first = number * self.interval;
            let mut layers = vec![checkpoint.clone()];
            for index in first..(first + self.interval).min(self.steps.len()) - 1 {
                layers.push(self.advance(index, &layers[index - first], &mut scratch, watch)?.0);
            }
            for (layer, step) in layers.iter().zip(&self.steps[first..]).rev() {
                let out;
                (plugs, skips, out) = step_back(step, layer, plugs, skips);
                let ways_out =
                    [3, 2].into_iter().filter(|way| self.board.ways[step.spot] & (1 << way) != 0);
                for (_, way) in ways_out.enumerate().filter(|(edge, _)| (out >> edge) & 1 == 1) {
                    self.board.toggle(&mut links, step.spot, way);
                }
            }
        }
        let cells = self.board.follow(&links).map(|spot| self.board.cell(spot));
        Ok(cells.map(|cell| if self.is_transposed { transpose(cell) } else { cell }).collect())
    }
}

#[derive(Default)]
struct Scratch {
    /// Where each state is in the layer being built.
    places: FxHashMap<(Plugs, u32), u32>,
    states_seen: usize,
}

/// The board or its mirror image, whichever has the narrower frontiers, and its steps.
fn narrower_way_round(board: &Board) -> (Board, bool, Vec<Step>) {
    let turned = board.transposed();
    let [upright, turned] =
        [(turned.transposed(), false), (turned, true)].map(|(board, is_transposed)| {
            let steps = plugs::steps(&board);
            (board, is_transposed, steps)
        });
    let cost = |steps: &[Step]| steps.iter().map(|step| f64::from(step.width).exp2()).sum::<f64>();
    if cost(&upright.2) <= cost(&turned.2) { upright } else { turned }
}

/// The plugs and skips before `step` that lead to those after it, and the edges out that it walks.
fn step_back(step: &Step, layer: &[State], plugs: Plugs, skips: usize) -> (Plugs, usize, u64) {
    let leads_there = |state: &State| {
        let mut found = None;
        step.choices(state.plugs, |choice| {
            let bit = skips.wrapping_sub(state.base + usize::from(choice.is_skipped));
            if choice.plugs == plugs && bit < 64 && (state.skips >> bit) & 1 == 1 {
                found = Some((state.plugs, state.base + bit, choice.out));
            }
        });
        found
    };
    layer.iter().find_map(leads_there).expect("every state was made from one in the layer before")
}
