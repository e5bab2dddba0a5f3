//! Choosing the order of the sweep, so that its frontier stays narrow (a small *cutwidth*).
//!
//! ```text
//! a - b - c - d      In the order a b c d e f g h, four corridors cross the frontier after d.
//! |   |   |   |      In the order a e b f c g d h, at most three ever do.
//! e - f - g - h
//! ```
//!
//! Each corridor on the frontier more than doubles the work. The best order is NP-hard to find.
//! Rows and columns suit an open board, and a *beam search* follows the shape of any other.

use super::graph::Graph;
use super::plugs::MAX_WIDTH;
use crate::fast::large::board::Board;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rustc_hash::FxHashSet;

/// Roughly what one step of one partial order costs, in the units of effort.
const STEP_EFFORT: u64 = 200;
/// Where an order starts matters as much as the width of the beam.
const STARTS: u64 = 6;
const MAX_BEAM: u64 = 200;

pub(super) struct Order {
    pub(super) junctions: Vec<usize>,
    /// The sum of 2 to the power of each frontier's width, or `u64::MAX` if one is too wide.
    pub(super) cost: u64,
}

/// The start of an order.
#[derive(Clone, Copy)]
struct Partial {
    /// The corridors that cross the frontier, each with the junction that it leads to.
    frontier: [(u32, u32); MAX_WIDTH + 4],
    width: usize,
    /// The same for two orders of the same junctions.
    fingerprint: u64,
    cost: u64,
}

/// A partial order with one more junction. The best sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Extension {
    width: u32,
    cost: u64,
    fingerprint: u64,
    parent: u32,
    junction: u32,
}

impl Order {
    /// The better of row by row and column by column.
    pub(super) fn straight(board: &Board, graph: &Graph) -> Self {
        let by_rows: Vec<usize> = (0..graph.junctions.len()).collect();
        let mut by_columns = by_rows.clone();
        by_columns.sort_by_key(|&junction| board.cell(graph.junctions[junction].spot).col);
        let [by_rows, by_columns] =
            [by_rows, by_columns].map(|junctions| Self::measured(graph, junctions));
        if by_rows.cost <= by_columns.cost { by_rows } else { by_columns }
    }

    fn measured(graph: &Graph, junctions: Vec<usize>) -> Self {
        let mut crosses = vec![false; graph.corridors.len()];
        let (mut width, mut cost) = (0, 0u64);
        for &junction in &junctions {
            for &corridor in &graph.junctions[junction].corridors {
                crosses[corridor] = !crosses[corridor];
                width = if crosses[corridor] { width + 1 } else { width - 1 };
            }
            cost = cost.saturating_add(if width > MAX_WIDTH { u64::MAX } else { 1 << width });
        }
        Self { junctions, cost }
    }

    /// Looks for a cheaper order for about `effort`, or until `keep_going` says no.
    pub(super) fn improve(
        &mut self,
        graph: &Graph,
        effort: u64,
        mut keep_going: impl FnMut() -> bool,
    ) {
        let steps = effort / STEP_EFFORT / graph.junctions.len() as u64;
        let beam = (steps / STARTS).clamp(1, MAX_BEAM);
        // Each round has its own effort, and so tries other starts.
        let mut rng = SplitMix64::seed_from_u64(effort);
        let codes: Vec<u64> = graph.junctions.iter().map(|_| rng.next_u64()).collect();
        for _ in (0..steps / beam).take_while(|_| keep_going()) {
            let start = rng.next_u32() as usize % graph.junctions.len();
            if let Some(order) = beam_search(graph, &codes, start, beam as usize, self.cost) {
                *self = order;
            }
        }
    }
}

/// An order that costs less than `to_beat`, if keeping the `beam` narrowest starts finds one.
fn beam_search(
    graph: &Graph,
    codes: &[u64],
    start: usize,
    beam: usize,
    to_beat: u64,
) -> Option<Order> {
    let empty = Partial { frontier: [(0, 0); MAX_WIDTH + 4], width: 0, fingerprint: 0, cost: 0 };
    let mut partials = vec![empty.with(graph, codes, start)];
    let (mut history, mut extensions, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
    for _ in 1..graph.junctions.len() {
        extensions.clear();
        for (parent, partial) in partials.iter().enumerate() {
            partial.extensions(graph, codes, parent, &mut extensions);
        }
        extensions.retain(|next| next.width as usize <= MAX_WIDTH && next.cost < to_beat);
        if extensions.len() > 2 * beam {
            extensions.select_nth_unstable(2 * beam);
            extensions.truncate(2 * beam);
        }
        extensions.sort_unstable();
        seen.clear();
        extensions.retain(|next| seen.len() < beam && seen.insert(next.fingerprint));
        let extend = |next: &Extension| {
            partials[next.parent as usize].with(graph, codes, next.junction as usize)
        };
        partials = Some(extensions.iter().map(extend).collect::<Vec<_>>())
            .filter(|next| !next.is_empty())?;
        history
            .push(extensions.iter().map(|next| (next.parent, next.junction)).collect::<Vec<_>>());
    }
    let (mut junctions, mut best) = (Vec::new(), 0);
    for layer in history.iter().rev() {
        let (parent, junction) = layer[best];
        junctions.push(junction as usize);
        best = parent as usize;
    }
    junctions.push(start);
    junctions.reverse();
    Some(Order { junctions, cost: partials[0].cost })
}

impl Partial {
    fn with(&self, graph: &Graph, codes: &[u64], junction: usize) -> Self {
        let mut next = *self;
        for &corridor in &graph.junctions[junction].corridors {
            match next.frontier[..next.width]
                .iter()
                .position(|&(crossing, _)| crossing as usize == corridor)
            {
                Some(place) => {
                    (next.frontier[place], next.width) =
                        (next.frontier[next.width - 1], next.width - 1)
                }
                None => {
                    next.frontier[next.width] =
                        (corridor as u32, graph.across(corridor, junction) as u32);
                    next.width += 1;
                }
            }
        }
        Self {
            fingerprint: self.fingerprint ^ codes[junction],
            cost: self.cost + (1 << next.width),
            ..next
        }
    }

    /// Adds the ways to go on. A junction that does not widen the frontier never hurts, so it is
    /// the only choice when there is one.
    fn extensions(&self, graph: &Graph, codes: &[u64], parent: usize, found: &mut Vec<Extension>) {
        let (frontier, first) = (&self.frontier[..self.width], found.len());
        for &(_, junction) in frontier {
            let arriving = frontier.iter().filter(|&&(_, other)| other == junction).count();
            let width =
                self.width + graph.junctions[junction as usize].corridors.len() - 2 * arriving;
            let (cost, fingerprint) =
                (self.cost + (1 << width), self.fingerprint ^ codes[junction as usize]);
            found.push(Extension {
                width: width as u32,
                cost,
                fingerprint,
                parent: parent as u32,
                junction,
            });
        }
        if let Some(&best) =
            found[first..].iter().min().filter(|best| best.width as usize <= self.width)
        {
            found.truncate(first);
            found.push(best);
        }
    }
}
