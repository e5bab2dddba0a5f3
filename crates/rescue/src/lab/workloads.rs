//! The inputs of the benchmark.

use super::generate::{case_text, corner_to_corner, guarded_maze, populate, scatter, spiral};
use super::shapes;
use grid_core::lab::{Rival, Rng, Workload};
use grid_core::{Cell, Size};

const BASELINE: Rival = Rival::Accepted("baseline.cpp");
const JUDGE: Size = Size::new(200, 200);
const LARGE: Size = Size::new(4000, 4000);

pub(super) const WORKLOADS: &[Workload] = &[
    judge_size("rescue-open", |rng, index| prison(rng, index, JUDGE, 5, 5)),
    judge_size("rescue-mixed", |rng, index| mixed(rng, index, JUDGE)),
    judge_size("rescue-maze", |rng, _| maze(rng)),
    patterned("rescue-pillars", |rng, _| shapes::patterned(rng, JUDGE, shapes::pillars)),
    patterned("rescue-streets", |rng, _| shapes::patterned(rng, JUDGE, shapes::streets)),
    patterned("rescue-rooms", |rng, _| shapes::patterned(rng, JUDGE, shapes::rooms)),
    large("rescue-strip", 10, |rng, _| shapes::patterned(rng, Size::new(1_000_000, 4), |_| false)),
    large("rescue-large", 8, |rng, index| mixed(rng, index, LARGE)),
    large("rescue-1x", 8, |rng, index| mixed(rng, index, Size::new(1000, 1000))),
    large("rescue-10x", 8, |rng, index| mixed(rng, index, Size::new(3162, 3162))),
    large("rescue-100x", 8, |rng, index| mixed(rng, index, Size::new(10_000, 10_000))),
    large("rescue-one-row", 1, |rng, _| {
        corner_to_corner(scatter(rng, Size::new(1, 10_000_000), 0, 20))
    }),
    large("rescue-one-column", 1, |rng, _| {
        corner_to_corner(scatter(rng, Size::new(10_000_000, 1), 0, 20))
    }),
    large("rescue-spiral", 1, |rng, _| spiral(rng, LARGE)),
    large("rescue-all-guards", 1, |rng, _| corner_to_corner(scatter(rng, LARGE, 0, 100))),
    large("rescue-crowd", 1, |rng, _| {
        let board = scatter(rng, LARGE, 25, 20);
        populate(rng, board, 1_000_000)
    }),
];

const fn judge_size(name: &'static str, generate: fn(&mut Rng, usize) -> String) -> Workload {
    Workload {
        name,
        judge_size: true,
        cases: 1000,
        generate,
        rivals: &[BASELINE, Rival::Example("pathfinding")],
    }
}

const fn patterned(name: &'static str, generate: fn(&mut Rng, usize) -> String) -> Workload {
    Workload { rivals: &[BASELINE], ..judge_size(name, generate) }
}

const fn large(
    name: &'static str,
    cases: usize,
    generate: fn(&mut Rng, usize) -> String,
) -> Workload {
    Workload { name, judge_size: false, cases, generate, rivals: &[BASELINE] }
}

/// Every fourth prison has four friends, and the others one.
fn prison(rng: &mut Rng, index: usize, size: Size, walls: usize, guards: usize) -> String {
    let board = scatter(rng, size, walls, guards);
    populate(rng, board, if index % 4 == 3 { 4 } else { 1 })
}

fn mixed(rng: &mut Rng, index: usize, size: Size) -> String {
    prison(rng, index, size, 25, 20)
}

fn maze(rng: &mut Rng) -> String {
    let mut board = guarded_maze(rng, JUDGE);
    for symbol in *b"ra" {
        let room = rng.cell(Size::new(JUDGE.rows / 2, JUDGE.cols / 2));
        board[Cell::new(2 * room.row, 2 * room.col)] = symbol;
    }
    case_text(&board)
}
