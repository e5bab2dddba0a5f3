//! Every search against the reference, and the evidence.

use super::{evidence, large};
use crate::lab::generate::{self, Layout};
use crate::lab::{points, reference_answer};
use crate::{Frogger, Lake, LakeError, Stone, contest};
use grid_core::Problem;
use grid_core::lab::{self, Lab, Rng};
use grid_core::raw::Vector;
use rstest::rstest;

/// The same lake for `contest.rs`, if it fits the statement when it is moved.
fn at_judge_size(stones: &[Stone]) -> Option<Vec<contest::Stone>> {
    let left = stones.iter().map(|stone| stone.x).min()?;
    let bottom = stones.iter().map(|stone| stone.y).min()?;
    let small = |value: i32| (value <= 1000 && stones.len() <= 200).then_some(value);
    let moved = |stone: &Stone| {
        Some(contest::Stone { x: small(stone.x - left)?, y: small(stone.y - bottom)? })
    };
    stones.iter().map(moved).collect()
}

/// Forces each search onto the lake, and replays both kinds of route.
fn check(solver: &mut Frogger, stones: &[Stone]) {
    let squared = reference_answer(stones);
    assert_eq!(crate::plain::squared_frog_distance(&points(stones)), squared, "{stones:?}");
    if let Some(small) = at_judge_size(stones) {
        assert_eq!(contest::by_two_frogs(&small) as u64, squared, "two frogs on {stones:?}");
        if small.len() <= contest::FEW_STONES {
            assert_eq!(contest::by_one_frog(&small) as u64, squared, "one frog on {stones:?}");
        }
    }
    assert_eq!(solver.prim.bottleneck(stones), squared, "prim on {stones:?}");
    assert_eq!(large::bottleneck(stones), squared, "cells on {stones:?}");
    let packed = grid_core::raw::vectorized(|vector| solver.packed.bottleneck(vector, stones));
    assert_eq!(solver.packed.bottleneck(Vector::PORTABLE, stones), packed);
    assert!(packed.is_none_or(|packed| packed == squared), "packed on {stones:?}");

    let (fewest, by_cells) =
        (evidence::route_by_pairs(stones, squared), evidence::route_by_cells(stones, squared));
    assert!(fewest.len() <= by_cells.len());
    for route in [fewest, by_cells] {
        let jump = |pair: &[usize]| {
            let (a, b) = (stones[pair[0]], stones[pair[1]]);
            u64::from(a.x.abs_diff(b.x)).pow(2) + u64::from(a.y.abs_diff(b.y)).pow(2)
        };
        assert_eq!((route[0], route[route.len() - 1]), (0, 1));
        assert_eq!(route.windows(2).map(jump).max(), Some(squared), "{route:?} on {stones:?}");
    }

    let mut reached = vec![false; stones.len()];
    let mut pending = Vec::from_iter((squared > 0).then_some(0));
    while let Some(from) = pending.pop() {
        if !std::mem::replace(&mut reached[from], true) {
            pending.extend(
                (0..stones.len()).filter(|&to| {
                    !reached[to] && stones[from].squared_distance(stones[to]) < squared
                }),
            );
        }
    }
    assert!(!reached[1]);
    assert_eq!(evidence::reached_by_shorter(stones, squared), reached);
}

#[rstest]
fn agrees_on_every_tiny_lake(#[values(2, 3, 4)] count: u32) {
    let mut solver = Frogger::default();
    for code in 0..16i32.pow(count) {
        let stone = |index| Stone {
            x: (code >> (4 * index)) % 4 - 1,
            y: (code >> (4 * index + 2)) % 4 - 2,
        };
        check(&mut solver, &(0..count).map(stone).collect::<Vec<_>>());
    }
}

#[rstest]
#[case::uniform(generate::uniform)]
#[case::lattice(generate::lattice)]
#[case::line(generate::line)]
#[case::heaps(generate::heaps)]
#[case::clusters(generate::clusters)]
#[case::circle(generate::circle)]
#[case::outlier(generate::outlier)]
#[case::rails(generate::rails)]
fn agrees_on_every_layout_and_scale(#[case] layout: Layout) {
    let (mut solver, mut rng) = (Frogger::default(), Rng::new(1));
    for count in [2, 7, 8, 9, 63, 64, 65, 200, 255, 256, 257, 700] {
        for span in [5, 32, 255, 1000, 32_767, 32_768, 100_000, 2_000_000_000] {
            for _ in 0..1 + 300 / (count + 20) {
                let shift =
                    rng.pick(&[-1_000_000_000, -(span as i32) / 2, 1_000_000_000 - span as i32]);
                let moved = |Stone { x, y }| Stone { x: x + shift, y: y + shift };
                check(
                    &mut solver,
                    &layout(&mut rng, count, span).into_iter().map(moved).collect::<Vec<_>>(),
                );
            }
        }
    }
}

#[rstest]
fn the_vector_search_takes_lakes_up_to_its_limit(#[values(4095, 4096, 4097)] count: usize) {
    let (mut solver, stones) =
        (Frogger::default(), generate::line(&mut Rng::new(3), count, 32_767));
    let packed = grid_core::raw::vectorized(|vector| solver.packed.bottleneck(vector, &stones));
    assert_eq!(packed, (count <= 4096).then(|| reference_answer(&stones)));
}

#[test]
fn every_family_is_answered_by_the_vector_search_as_the_reference_prints_it() {
    let (mut solver, mut rng) = (Frogger::default(), Rng::new(2));
    for family in Frogger::FAMILIES {
        for &size in Frogger::SIZES.iter().cycle().take(400) {
            lab::assert_agrees::<Frogger>(&(family.generate)(&mut rng, size), |lake| {
                assert!(solver.packed.bottleneck(Vector::PORTABLE, &lake.stones).is_some());
                solver.solve(lake)
            });
        }
    }
}

#[rstest]
#[case(&[], LakeError::TooFewStones)]
#[case(&[(0, 0)], LakeError::TooFewStones)]
#[case(&[(0, 0), (0, i32::MIN)], LakeError::TooFarOut(1))]
#[case(&[(1_000_000_001, 0), (0, 0)], LakeError::TooFarOut(0))]
fn bad_points_are_an_error(#[case] points: &[(i32, i32)], #[case] error: LakeError) {
    assert_eq!(Lake::new(points.iter().copied()).unwrap_err(), error);
}

#[test]
fn endless_points_are_an_error() {
    assert_eq!(Lake::new(std::iter::repeat((0, 0))).unwrap_err(), LakeError::TooManyStones);
}

#[test]
fn the_contest_program_rounds_every_root_exactly() {
    for squared in 0..=2_000_000 {
        let exact = super::root::thousandths(squared as u64);
        assert_eq!(u64::from(contest::root_in_thousandths(squared)), exact, "{squared}");
    }
}
