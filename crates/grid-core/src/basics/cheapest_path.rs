//! Dijkstra's algorithm over any kind of state.

use crate::RadixQueue;
use crate::state_table::StateTable;
use alloc::vec::Vec;

/// What [`cheapest_path`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path<S> {
    /// The sum of the costs of its steps.
    pub cost: u64,
    /// Its states in order, from a start to a goal.
    pub states: Vec<S>,
}

/// Finds a cheapest path from any of `starts` to any state that `is_goal`.
///
/// A state is any small value, such as a cell with a set of keys. `steps` lists the states that
/// follow one, each with the cost of that step. A path that costs more than `u64::MAX` does not
/// count. The time is close to linear in the steps that the search looks at.
///
/// ```
/// // From 1 to 10, when adding one costs 3 and doubling costs 4.
/// let path = grid_core::cheapest_path([1], |&n| [(n + 1, 3), (n * 2, 4)], |&n| n == 10).unwrap();
/// assert_eq!((path.cost, path.states), (14, vec![1, 2, 4, 5, 10]));
/// ```
pub fn cheapest_path<S: Clone + Eq + core::hash::Hash, Steps: IntoIterator<Item = (S, u64)>>(
    starts: impl IntoIterator<Item = S>,
    mut steps: impl FnMut(&S) -> Steps,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Option<Path<S>> {
    let mut search =
        Dijkstra { table: StateTable::new(), best: Vec::new(), queue: RadixQueue::default() };
    for start in starts {
        search.offer(start, 0, NO_STATE);
    }
    while let Some((cost, number)) = search.queue.pop() {
        // The state was queued again with a lower cost, and has been handled.
        if cost > search.best[number].cost {
            continue;
        }
        if is_goal(&search.table.states[number]) {
            return Some(Path { cost, states: search.states_up_to(number) });
        }
        for (next, step) in steps(&search.table.states[number]) {
            if let Some(total) = cost.checked_add(step) {
                search.offer(next, total, number);
            }
        }
    }
    None
}

/// What comes before a start.
const NO_STATE: usize = usize::MAX;

/// The cheapest known way into a state.
struct Arrival {
    cost: u64,
    from: usize,
}

struct Dijkstra<S> {
    table: StateTable<S>,
    /// Indexed by the number of the state.
    best: Vec<Arrival>,
    queue: RadixQueue<usize>,
}

impl<S: Clone + Eq + core::hash::Hash> Dijkstra<S> {
    /// Queues `state`, unless it is known to be as cheap already.
    #[inline]
    fn offer(&mut self, state: S, cost: u64, from: usize) {
        let number = self.table.number_of(state);
        match self.best.get_mut(number) {
            Some(best) if best.cost <= cost => return,
            Some(best) => *best = Arrival { cost, from },
            None => self.best.push(Arrival { cost, from }),
        }
        self.queue.push(cost, number);
    }

    fn states_up_to(&self, mut number: usize) -> Vec<S> {
        let mut states = Vec::new();
        while number != NO_STATE {
            states.push(self.table.states[number].clone());
            number = self.best[number].from;
        }
        states.reverse();
        states
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{RngCore, SeedableRng};
    use rstest::rstest;

    /// Checks the cost against the `pathfinding` crate, and replays the path.
    fn check(graph: &[Vec<(usize, u64)>], starts: &[usize], is_goal: impl Fn(&usize) -> bool) {
        let steps = |&state: &usize| graph[state].iter().copied();
        let theirs = starts
            .iter()
            .filter_map(|start| pathfinding::prelude::dijkstra(start, steps, &is_goal));
        let path = cheapest_path(starts.iter().copied(), steps, &is_goal);
        assert_eq!(path.as_ref().map(|path| path.cost), theirs.map(|(_, cost)| cost).min());
        if let Some(Path { cost, states }) = path {
            assert!(starts.contains(&states[0]) && is_goal(&states[states.len() - 1]));
            let price = |pair: &[usize]| {
                steps(&pair[0]).filter(|step| step.0 == pair[1]).map(|step| step.1).min()
            };
            assert_eq!(states.windows(2).map(price).sum::<Option<u64>>(), Some(cost));
        }
    }

    #[test]
    fn agrees_on_every_tiny_graph() {
        for code in 0..1usize << 18 {
            let step = |from: usize, to: usize| {
                Some((to, [None, Some(0), Some(1), Some(3)][(code >> (6 * from + 2 * to)) & 3]?))
            };
            let graph = [0, 1, 2].map(|from| (0..3).filter_map(|to| step(from, to)).collect());
            check(&graph, &[0], |&state| state == 2);
        }
    }

    #[rstest]
    fn agrees_on_random_graphs(#[values(2, 10, 1000, 1 << 50)] dearest: u64) {
        let mut rng = SplitMix64::seed_from_u64(dearest);
        for len in 1..500 {
            let mut step = || (rng.next_u32() as usize % len, rng.next_u64() % dearest);
            let graph: Vec<Vec<_>> =
                (0..len).map(|state| (0..state % 5).map(|_| step()).collect()).collect();
            let starts: Vec<usize> = (0..len % 4).map(|_| step().0).collect();
            check(&graph, &starts, |state| state % 97 == 96);
        }
    }

    #[test]
    fn a_cost_never_wraps_round() {
        let cost_to = |goal| {
            cheapest_path([0], |&n| [(n + 1, u64::MAX)], |&n| n == goal).map(|path| path.cost)
        };
        assert_eq!([cost_to(1), cost_to(2)], [Some(u64::MAX), None]);
    }
}
