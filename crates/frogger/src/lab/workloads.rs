//! The inputs of the benchmark.

use super::generate::{
    case_text, circle, clusters, heaps, lattice, line, line_along, outlier, rails, uniform,
};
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
const fn large(name: &'static str, generate: Generator) -> Workload {
    Workload { name, judge_size: false, cases: 1, generate, rivals: &[] }
}

/// `bench --bundles --sweep` times those that a judge may send.
pub(super) const SHAPES: &[Shape] = &[
    at_size("10 stones", &[10], |rng, count| case_text(&uniform(rng, count, JUDGE_SPAN))),
    at_size("50 stones", &[50], |rng, count| case_text(&uniform(rng, count, JUDGE_SPAN))),
    shape("uniform", |rng, count| case_text(&uniform(rng, count, JUDGE_SPAN))),
    at_judge_size("small square", |rng, count| case_text(&uniform(rng, count, 30))),
    at_judge_size("regular clumps", |rng, count| case_text(&regular_clumps(rng, count))),
    shape("clumps", |rng, count| case_text(&clusters(rng, count, JUDGE_SPAN))),
    shape("duplicates", |rng, count| case_text(&heaps(rng, count, JUDGE_SPAN))),
    shape("level line", |rng, count| case_text(&line_along(rng, count, JUDGE_SPAN, [1, 0]))),
    shape("upright line", |rng, count| case_text(&line_along(rng, count, JUDGE_SPAN, [0, 1]))),
    shape("diagonal line", |rng, count| case_text(&line_along(rng, count, JUDGE_SPAN, [1, 1]))),
    shape("rails", |rng, count| case_text(&rails(rng, count, JUDGE_SPAN))),
    at_judge_size("circle", |rng, count| case_text(&circle(rng, count, JUDGE_SPAN))),
    shape("lattice", |rng, count| case_text(&lattice(rng, count, JUDGE_SPAN))),
    at_judge_size("far goal", |rng, count| case_text(&far_goal(rng, count))),
    shape("wide", |rng, count| case_text(&uniform(rng, count, BASELINE_SPAN))),
    shape("wide clumps", |rng, count| case_text(&clusters(rng, count, BASELINE_SPAN))),
    shape("wide circle", |rng, count| case_text(&circle(rng, count, BASELINE_SPAN))),
    shape("wide far goal", |rng, count| case_text(&outlier(rng, count, BASELINE_SPAN))),
    shape("even line", |_, count| case_text(&even_line(count, BASELINE_SPAN))),
];

type Generator = fn(&mut Rng, usize) -> String;

const fn shape(name: &'static str, generate: Generator) -> Shape {
    at_size(name, &[2, 8, 30, 100, 200, 300, 600, 1000, 1100, 3000], generate)
}

const fn at_judge_size(name: &'static str, generate: Generator) -> Shape {
    at_size(name, &[JUDGE_STONES], generate)
}

const fn at_size(name: &'static str, sizes: &'static [usize], generate: Generator) -> Shape {
    Shape { name, sizes, generate }
}

/// Sixteen squares of side 40, in four rows of four.
fn regular_clumps(rng: &mut Rng, count: usize) -> Vec<Stone> {
    let mut place = || (320 * rng.within(0..=3) + rng.within(0..=40)) as i32;
    (0..count).map(|_| Stone { x: place(), y: place() }).collect()
}

/// The goal is in one corner of the lake, and the other stones are near the opposite corner.
fn far_goal(rng: &mut Rng, count: usize) -> Vec<Stone> {
    let mut stones = uniform(rng, count, JUDGE_SPAN / 3);
    stones[1] = Stone { x: JUDGE_SPAN as i32, y: JUDGE_SPAN as i32 };
    stones
}

/// Stones at equal distances, with the frogs at the two ends.
fn even_line(count: usize, span: usize) -> Vec<Stone> {
    let places = [0, count - 1].into_iter().chain(1..count - 1);
    places.map(|place| Stone { x: (place * (span / count)) as i32, y: 0 }).collect()
}
