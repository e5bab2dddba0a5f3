//! The inputs of the benchmark.

use super::generate::with_share_of_cells;
use grid_core::Size;
use grid_core::lab::{Rival, Rng, Workload};

const FRONTIER: &[Rival] = &[Rival::Accepted("frontier.cpp")];

pub(super) const WORKLOADS: &[Workload] = &[
    judge_size("tempter-any", 100_000, |rng, _| {
        with_share_of_cells(rng, Size::new(6, 6), 15, 100..=1000)
    }),
    judge_size("tempter-tight", 20_000, |rng, _| {
        with_share_of_cells(rng, Size::new(6, 6), 6, 800..=1050)
    }),
    large("tempter-10", FRONTIER, |rng, _| {
        with_share_of_cells(rng, Size::new(10, 10), 10, 800..=1000)
    }),
    large("tempter-16", FRONTIER, |rng, _| {
        with_share_of_cells(rng, Size::new(16, 16), 15, 750..=980)
    }),
    large("tempter-64", &[], |rng, _| with_share_of_cells(rng, Size::new(64, 64), 15, 800..=920)),
    large("tempter-thin", &[], |rng, _| {
        with_share_of_cells(rng, Size::new(8, 256), 10, 300..=1000)
    }),
];

const fn judge_size(
    name: &'static str,
    cases: usize,
    generate: fn(&mut Rng, usize) -> String,
) -> Workload {
    Workload { name, judge_size: true, cases, generate, rivals: &[Rival::Accepted("baseline.cpp")] }
}

const fn large(
    name: &'static str,
    rivals: &'static [Rival],
    generate: fn(&mut Rng, usize) -> String,
) -> Workload {
    Workload { name, judge_size: false, cases: 100, generate, rivals }
}
