//! The inputs of the benchmark.

use super::generate::{case_text, circle, clusters, heaps, lattice, line, outlier, rails, uniform};
use super::{JUDGE_SPAN, JUDGE_STONES};
use grid_core::lab::{Rival, Rng, Workload};

const MILLION: usize = 1_000_000;
const WIDE: usize = 1_000_000_000;

pub(super) const WORKLOADS: &[Workload] = &[
    Workload {
        name: "frogger-uniform",
        judge_size: true,
        cases: 10_000,
        generate: |rng, _| case_text(&uniform(rng, JUDGE_STONES, JUDGE_SPAN)),
        rivals: &[Rival::Accepted("baseline.cpp")],
    },
    large("frogger-large", |rng, _| case_text(&uniform(rng, MILLION, WIDE))),
    large("frogger-clustered", |rng, _| case_text(&clusters(rng, MILLION, WIDE / 10))),
    large("frogger-1x", |rng, _| case_text(&uniform(rng, MILLION / 10, WIDE))),
    large("frogger-10x", |rng, _| case_text(&uniform(rng, MILLION, WIDE))),
    large("frogger-100x", |rng, _| case_text(&uniform(rng, 10 * MILLION, WIDE))),
    large("frogger-line", |rng, _| case_text(&line(rng, MILLION, WIDE))),
    large("frogger-circle", |rng, _| case_text(&circle(rng, MILLION, WIDE))),
    large("frogger-lattice", |rng, _| case_text(&lattice(rng, MILLION, WIDE))),
    large("frogger-duplicates", |rng, _| case_text(&heaps(rng, MILLION, WIDE))),
    large("frogger-outlier", |rng, _| case_text(&outlier(rng, MILLION, WIDE))),
    large("frogger-rails", |rng, _| case_text(&rails(rng, MILLION, WIDE))),
];

/// The baseline is quadratic, so it sits these out.
const fn large(name: &'static str, generate: fn(&mut Rng, usize) -> String) -> Workload {
    Workload { name, judge_size: false, cases: 1, generate, rivals: &[] }
}
