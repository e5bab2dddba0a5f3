use crate::basics::*;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rstest::rstest;

/// Checks the cost against the `pathfinding` crate, and replays the path.
fn check(graph: &[Vec<(usize, u64)>], starts: &[usize], is_goal: impl Fn(&usize) -> bool) {
    let steps = |&state: &usize| graph[state].iter().copied();
    let theirs =
        starts.iter().filter_map(|start| pathfinding::prelude::dijkstra(start, steps, &is_goal));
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
    let cost_to =
        |goal| cheapest_path([0], |&n| [(n + 1, u64::MAX)], |&n| n == goal).map(|path| path.cost);
    assert_eq!([cost_to(1), cost_to(2)], [Some(u64::MAX), None]);
}
