//! The exact search: find the lengths that each block allows, and add them up.
//!
//! ```text
//! part of a block --graph--> junctions --order--> steps --sweep--> lengths --subset_sum--> T?
//!                                                   `--relaxation--^
//! ```

mod graph;
mod order;
mod plugs;
mod relaxation;
mod subset_sum;
mod sweep;

use super::Stopped;
use super::blocks::{Chain, Part};
use graph::Graph;
use grid_core::{Cell, Progress, Watch};
use order::Order;
use sweep::{Budget, Sweep};

pub(super) enum Outcome {
    Walk(Vec<Cell>),
    NoWalk,
    NeedsMoreEffort,
    /// With the best order so far, no effort will be enough within the memory budget.
    TooWide,
}

/// The search of one maze. It keeps the best orders from one turn to the next.
pub(super) struct Exact<'a> {
    chain: &'a Chain,
    /// For each block, its parts.
    plans: Vec<Vec<Plan<'a>>>,
}

struct Plan<'a> {
    part: &'a Part,
    graph: Graph,
    order: Order,
    /// Whether a sweep in this order has filled the memory budget.
    is_too_wide: bool,
    has_run: bool,
}

impl<'a> Exact<'a> {
    pub(super) fn new(chain: &'a Chain) -> Self {
        let plan = |part: &'a Part| {
            let graph = Graph::new(&part.board);
            let order = Order::straight(&part.board, &graph);
            Plan { part, has_run: false, order, graph, is_too_wide: false }
        };
        Self {
            chain,
            plans: chain
                .blocks
                .iter()
                .map(|block| block.parts.iter().map(plan).collect())
                .collect(),
        }
    }

    /// Takes one turn, with `bytes` of memory.
    pub(super) fn run(
        &mut self,
        moves: usize,
        effort: u64,
        bytes: usize,
        watch: &mut dyn Watch,
    ) -> Result<Outcome, Stopped> {
        let (blocks, mut budget) = (&self.chain.blocks, Budget { effort, bytes });
        // How far the blocks together fall short of their bounds, at the wanted length.
        let mut shortfall = self.chain.longest() - moves;
        // Small blocks go first. What they prove leaves the large ones less room to search.
        let mut by_size: Vec<usize> = (0..blocks.len()).collect();
        by_size.sort_by_key(|&block| blocks[block].longest());
        let mut sweeps: Vec<Vec<(usize, Sweep)>> = blocks.iter().map(|_| Vec::new()).collect();
        let (mut is_proof, mut failure) = (true, Outcome::NeedsMoreEffort);
        for block in by_size {
            let (bound, mut is_complete) = (blocks[block].longest(), true);
            let min_moves = bound.saturating_sub(shortfall);
            for (part, plan) in self.plans[block]
                .iter_mut()
                .enumerate()
                .filter(|(_, plan)| plan.part.longest >= min_moves)
            {
                match plan.sweep(min_moves, &mut budget, watch)? {
                    Ok(sweep) => {
                        is_complete &= sweep.is_complete;
                        sweeps[block].push((part, sweep));
                    }
                    Err(outcome) => (failure, is_complete) = (outcome, false),
                }
            }
            match sweeps[block].iter().flat_map(|(_, sweep)| sweep.lengths()).max() {
                Some(longest) if is_complete => shortfall -= bound - longest,
                Some(_) => is_proof = false,
                None => return Ok(if is_complete { Outcome::NoWalk } else { failure }),
            }
        }

        let lengths_of = |sweeps: &Vec<(usize, Sweep)>| {
            sweeps.iter().flat_map(|(_, sweep)| sweep.lengths()).collect()
        };
        let Some(lengths) =
            subset_sum::subset_sum(&sweeps.iter().map(lengths_of).collect::<Vec<_>>(), moves)
        else {
            return Ok(if is_proof { Outcome::NoWalk } else { failure });
        };
        let mut walk = Vec::new();
        for ((plans, sweeps), length) in self.plans.iter().zip(&sweeps).zip(lengths) {
            let has_length =
                |(_, sweep): &&(usize, Sweep)| sweep.lengths().any(|found| found == length);
            let (part, sweep) =
                sweeps.iter().find(has_length).expect("the length came from one of them");
            walk.pop();
            walk.extend(sweep.walk(
                &plans[*part].part.board,
                &plans[*part].graph,
                length,
                watch,
            )?);
        }
        Ok(Outcome::Walk(walk))
    }
}

impl Plan<'_> {
    fn sweep(
        &mut self,
        min_moves: usize,
        budget: &mut Budget,
        watch: &mut dyn Watch,
    ) -> Result<Result<Sweep, Outcome>, Stopped> {
        // A sweep often costs no more than its table of bounds. A second turn shows that this one does.
        let has_run = std::mem::replace(&mut self.has_run, true);
        let worth = if has_run { self.order.cost.saturating_mul(100) } else { self.order.cost / 4 };
        let effort = worth.min(budget.effort / 6);
        let (cost, mut may_go_on) = (self.order.cost, true);
        self.order.improve(&self.graph, effort, || {
            may_go_on =
                watch.keep_going(Progress { stage: "choosing an order", done: 0, total: 1 });
            may_go_on
        });
        if !may_go_on {
            return Err(Stopped);
        }
        if self.order.cost == u64::MAX || (self.is_too_wide && self.order.cost == cost) {
            return Ok(Err(Outcome::TooWide));
        }
        let result = Sweep::run(
            &self.part.board,
            &self.graph,
            &self.order.junctions,
            min_moves,
            budget,
            watch,
        )?;
        self.is_too_wide = matches!(result, Err(Outcome::TooWide));
        Ok(result)
    }
}
