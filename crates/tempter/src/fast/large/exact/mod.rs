//! The exact search: find the lengths that each block allows, and add them up.

mod junctions;
mod outlook;
mod plugs;
mod sweep;

use super::Stopped;
use super::blocks::Chain;
use super::board::Board;
use bitvec::prelude::*;
use grid_core::{Cell, Watch};
use junctions::Routes;
use sweep::{Budget, Sweep};

const MEMORY_BUDGET: usize = 1 << 30;

pub(super) enum Outcome {
    Walk(Vec<Cell>),
    NoWalk,
    NeedsMoreEffort,
    /// No effort will be enough within the memory budget.
    TooWide,
}

/// What a method found out about the walks across one block.
trait Crossings {
    /// The numbers of moves that were found.
    fn lengths(&self) -> Vec<usize>;
    /// Whether a length that was looked for and not found does not exist.
    fn is_complete(&self) -> bool;
    /// A walk of one of the lengths.
    fn walk(&self, moves: usize, watch: &mut dyn Watch) -> Result<Vec<Cell>, Stopped>;
}

/// Decides whether a block is mostly corridors, and so gets [`junctions`] before the [`sweep`].
pub(super) type IsCorridors = fn(&Board) -> bool;

pub(super) fn has_few_forks(board: &Board) -> bool {
    let forks = board.spots.iter().filter(|&&spot| board.ways[spot].count_ones() > 2).count();
    forks <= junctions::MAX_FORKS && 8 * forks <= board.spots.len()
}

pub(super) fn solve(
    chain: &Chain,
    moves: usize,
    effort: u64,
    is_corridors: IsCorridors,
    watch: &mut dyn Watch,
) -> Result<Outcome, Stopped> {
    let mut budget = Budget { effort, bytes: MEMORY_BUDGET };
    // How far the blocks together fall short of their bounds, at the wanted length.
    let mut shortfall = chain.longest() - moves;

    // Small blocks go first. What they prove leaves the large ones less room to search.
    let mut order: Vec<usize> = (0..chain.blocks.len()).collect();
    order.sort_by_key(|&index| chain.blocks[index].board.spots.len());
    let mut results = Vec::new();
    for index in order {
        let block = &chain.blocks[index];
        let try_routes = is_corridors(&block.board);
        let routes = if try_routes { Routes::find(&block.board, effort, watch)? } else { None };
        let crossings: Box<dyn Crossings> = match routes {
            Some(routes) => Box::new(routes),
            None => match Sweep::run(
                &block.board,
                block.longest.saturating_sub(shortfall),
                &mut budget,
                watch,
            )? {
                Ok(sweep) => Box::new(sweep),
                Err(_) if try_routes => return Ok(Outcome::NeedsMoreEffort),
                Err(outcome) => return Ok(outcome),
            },
        };
        if crossings.is_complete() {
            let longest = crossings.lengths().into_iter().max();
            let Some(left) =
                longest.and_then(|longest| shortfall.checked_sub(block.longest - longest))
            else {
                return Ok(Outcome::NoWalk);
            };
            shortfall = left;
        }
        results.push((index, crossings));
    }
    results.sort_by_key(|&(index, _)| index);

    let options: Vec<Vec<usize>> =
        results.iter().map(|(_, crossings)| crossings.lengths()).collect();
    let Some(lengths) = share_out(&options, moves) else {
        let is_proof = results.iter().all(|(_, crossings)| crossings.is_complete());
        return Ok(if is_proof { Outcome::NoWalk } else { Outcome::NeedsMoreEffort });
    };
    let mut walk = Vec::new();
    for ((_, crossings), length) in results.iter().zip(lengths) {
        walk.pop();
        walk.extend(crossings.walk(length, watch)?);
    }
    Ok(Outcome::Walk(walk))
}

/// Picks one of each block's `options`, so that they add up to `total`.
fn share_out(options: &[Vec<usize>], total: usize) -> Option<Vec<usize>> {
    let mut lengths: Vec<usize> =
        options.iter().map(|lengths| lengths.iter().copied().min()).collect::<Option<_>>()?;
    let extra = total.checked_sub(lengths.iter().sum())?;
    // For each extra length, the first block and amount that made it possible.
    let mut made_by = vec![(0, 0); extra + 1];
    let mut possible = bitvec![0; extra + 1];
    possible.set(0, true);
    for (block, choices) in options.iter().enumerate().filter(|(_, choices)| choices.len() > 1) {
        let (before, mut missing) = (possible.clone(), !possible.clone());
        for amount in choices
            .iter()
            .map(|length| length - lengths[block])
            .filter(|amount| (1..=extra).contains(amount))
        {
            let mut new = bitvec![0; amount];
            new.extend_from_bitslice(&before[..=extra - amount]);
            new &= &missing;
            for sum in new.iter_ones() {
                made_by[sum] = (block, amount);
                possible.set(sum, true);
                missing.set(sum, false);
            }
        }
    }
    let mut left = possible[extra].then_some(extra)?;
    while left > 0 {
        let (block, amount) = made_by[left];
        lengths[block] += amount;
        left -= amount;
    }
    Some(lengths)
}
