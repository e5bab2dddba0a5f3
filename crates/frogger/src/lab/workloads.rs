//! The inputs of the benchmark.

use super::generate::{case_text, circle, clusters, heaps, lattice, line, outlier, rails, uniform};
use super::{JUDGE_SPAN, JUDGE_STONES};
use crate::Stone;
use grid_core::lab::{Rival, Rng, Shape, Workload};

const MILLION: usize = 1_000_000;
/// The widest lake that the baseline takes.
const BASELINE_SPAN: usize = 30_000;
const WIDE: usize = 1_000_000_000;

pub(super) const WORKLOADS: &[Workload] = &[
    Workload {
        name: "frogger-uniform",
        judge_size: true,
        cases: 10_000,
        generate: |rng, _| case_text(&uniform(rng, JUDGE_STONES, JUDGE_SPAN)),
        rivals: &[Rival::Accepted("baseline.cpp")],
    },
    Workload {
        name: "frogger-wide",
        judge_size: false,
        cases: 10_000,
        generate: |rng, _| case_text(&uniform(rng, JUDGE_STONES, BASELINE_SPAN)),
        rivals: &[Rival::Accepted("baseline.cpp")],
    },
    large("frogger-large", |rng, _| case_text(&uniform(rng, MILLION, WIDE))),
    large("frogger-clustered", |rng, _| case_text(&clusters(rng, MILLION, WIDE / 10))),
    large("frogger-1x", |rng, _| case_text(&uniform(rng, MILLION / 10, WIDE))),
    large("frogger-100x", |rng, _| case_text(&uniform(rng, 10 * MILLION, WIDE))),
    large("frogger-line", |rng, _| case_text(&line(rng, MILLION, WIDE))),
    large("frogger-even-line", |_, _| case_text(&even_line(10 * MILLION, WIDE))),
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

pub(super) const SHAPES: &[Shape] = &[
    shape("uniform", |rng, count| case_text(&uniform(rng, count, JUDGE_SPAN))),
    shape("wide", |rng, count| case_text(&uniform(rng, count, BASELINE_SPAN))),
    shape("clumps", |rng, count| case_text(&clusters(rng, count, JUDGE_SPAN))),
    shape("wide clumps", |rng, count| case_text(&clusters(rng, count, BASELINE_SPAN))),
    shape("line", |rng, count| case_text(&line(rng, count, JUDGE_SPAN))),
    shape("even line", |_, count| case_text(&even_line(count, BASELINE_SPAN))),
    shape("lattice", |rng, count| case_text(&lattice(rng, count, JUDGE_SPAN))),
    shape("circle", |rng, count| case_text(&circle(rng, count, BASELINE_SPAN))),
    shape("duplicates", |rng, count| case_text(&heaps(rng, count, JUDGE_SPAN))),
    shape("far goal", |rng, count| case_text(&outlier(rng, count, BASELINE_SPAN))),
    shape("rails", |rng, count| case_text(&rails(rng, count, JUDGE_SPAN))),
];

const fn shape(name: &'static str, generate: fn(&mut Rng, usize) -> String) -> Shape {
    Shape { name, sizes: &[2, 8, 30, 100, 200, 300, 600, 1000, 1100, 3000], generate }
}

/// Stones at equal distances, with the frogs at the two ends.
fn even_line(count: usize, span: usize) -> Vec<Stone> {
    let places = [0, count - 1].into_iter().chain(1..count - 1);
    places.map(|place| Stone { x: (place * (span / count)) as i32, y: 0 }).collect()
}
