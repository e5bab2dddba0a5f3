//! What `cargo xtask` and the tests need to know about Frogger.

pub(crate) mod generate;
pub(crate) mod reference;
mod workloads;

use crate::{Frogger, Lake, Stone};
use generate::case_text;
use grid_core::lab::{self, BrokenRule, Family, Lab, Limits, Workload};
use std::time::Duration;

const JUDGE_STONES: usize = 200;
const JUDGE_SPAN: usize = 1000;

impl Lab for Frogger {
    const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mib: 64 };
    const CASE_ENDING: &'static str = "\n";
    const FAMILIES: &'static [Family] = generate::FAMILIES;
    const SIZES: &'static [usize] = &[2, 3, 4, 6, 12, 30, 80, JUDGE_STONES];
    const REFERENCE: Option<fn(&Lake, u64) -> String> = Some(reference_text);
    const WORKLOADS: &'static [Workload] = workloads::WORKLOADS;
    const SHAPES: &'static [lab::Shape] = workloads::SHAPES;

    fn broken_rule(lake: &Lake) -> Option<BrokenRule> {
        if lake.stones.len() > JUDGE_STONES {
            return Some(BrokenRule { line: 0, rule: "n is at most 200" });
        }
        let allowed = 0..=JUDGE_SPAN as i32;
        let index =
            lake.stones().position(|(x, y)| !allowed.contains(&x) || !allowed.contains(&y))?;
        Some(BrokenRule { line: index + 1, rule: "x and y are from 0 to 1000" })
    }

    fn case_text(lake: &Lake) -> String {
        case_text(&lake.stones)
    }

    /// A program that starts again for each length is slow when very many jumps are too short.
    fn strict_idea(lake: &Lake) -> Option<&'static str> {
        let (stones, answer) = (&lake.stones, reference_answer(&lake.stones));
        let shorter_from =
            |from: &Stone| stones.iter().filter(|to| from.squared_distance(**to) < answer).count();
        (stones.iter().map(shorter_from).sum::<usize>() > 30 * JUDGE_STONES).then_some(
            "when most pairs of stones are closer than the answer, there is time for only a few searches",
        )
    }

    /// Floyd-Warshall is acceptable, and may take a fifth of the limit on a full-size case.
    fn effort(lake: &Lake) -> f64 {
        0.001 + (lake.stones.len() as f64 / JUDGE_STONES as f64).powi(3) / 5.0
    }

    fn complexity(lake: &Lake) -> [u64; 2] {
        [
            lake.stones.len() as u64,
            lake.stones
                .iter()
                .map(|stone| u64::from(stone.x.unsigned_abs() + stone.y.unsigned_abs()))
                .sum(),
        ]
    }

    fn shrink(lake: &Lake) -> Vec<String> {
        let stones = &lake.stones;
        let changed = |part: std::ops::Range<usize>, change: &dyn Fn(Stone) -> Stone| {
            let mut copy = stones.clone();
            copy[part].iter_mut().for_each(|stone| *stone = change(*stone));
            case_text(&copy)
        };
        let mut cases = Vec::new();
        for gap in lab::stretches(stones.len(), stones.len()) {
            cases.push(case_text(&[&stones[..gap.start], &stones[gap.end..]].concat()));
        }
        let low = stones
            .iter()
            .fold(stones[0], |low, stone| Stone { x: low.x.min(stone.x), y: low.y.min(stone.y) });
        cases.push(changed(0..stones.len(), &|stone| Stone {
            x: stone.x - low.x,
            y: stone.y - low.y,
        }));
        for part in
            std::iter::once(0..stones.len()).chain(lab::stretches(stones.len(), stones.len()))
        {
            cases.push(changed(part.clone(), &|_| Stone::default()));
            cases.push(changed(part.clone(), &|stone| Stone { x: stone.x / 2, y: stone.y / 2 }));
            for step in [i32::MAX, 100, 10, 1] {
                cases.push(changed(part.clone(), &|stone| Stone {
                    x: (stone.x - step).max(0),
                    ..stone
                }));
                cases.push(changed(part.clone(), &|stone| Stone {
                    y: (stone.y - step).max(0),
                    ..stone
                }));
            }
        }
        cases
    }
}

/// The reference's answer, with a square root that does not come from the solver.
fn reference_text(lake: &Lake, case_number: u64) -> String {
    let halves = (4_000_000 * u128::from(reference_answer(&lake.stones))).isqrt();
    let (whole, thousandths) = (halves.div_ceil(2) / 1000, halves.div_ceil(2) % 1000);
    format!("Scenario #{case_number}\nFrog Distance = {whole}.{thousandths:03}\n\n")
}

pub(crate) fn reference_answer(stones: &[Stone]) -> u64 {
    reference::squared_frog_distance(&points(stones))
}

pub(crate) fn points(stones: &[Stone]) -> Vec<[i64; 2]> {
    stones.iter().map(|stone| [stone.x.into(), stone.y.into()]).collect()
}
