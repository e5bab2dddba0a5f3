//! What `cargo xtask` and the tests need to know about Rescue.

pub(crate) mod generate;
pub(crate) mod reference;
mod shapes;
mod workloads;

use crate::{Prison, Rescue};
use grid_core::Grid;
use grid_core::lab::{self, BrokenRule, Family, Lab, Limits, Workload};
use std::time::Duration;

const JUDGE_SIDE: usize = 200;

impl Lab for Rescue {
    const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mib: 32 };
    const FAMILIES: &'static [Family] = generate::FAMILIES;
    const SIZES: &'static [usize] = &[2, 3, 4, 6, 10, 20, 50, JUDGE_SIDE];
    const REFERENCE: Option<fn(&Prison, u64) -> String> = Some(|prison, number| {
        lab::judge_text::<Self>(&reference::least_time(&board(prison)), number)
    });
    const WORKLOADS: &'static [Workload] = workloads::WORKLOADS;
    const SHAPES: &'static [lab::Shape] = shapes::SHAPES;

    fn broken_rule(prison: &Prison) -> Option<BrokenRule> {
        let rule = match (prison.angel, prison.outer_friends()) {
            _ if prison.size().rows.max(prison.size().cols) > JUDGE_SIDE => {
                "N and M are at most 200"
            }
            (None, _) => "a prison holds one Angel",
            (_, None) => "a prison holds at least one friend",
            _ => return None,
        };
        Some(BrokenRule { line: 0, rule })
    }

    fn case_text(prison: &Prison) -> String {
        generate::case_text(&board(prison))
    }

    fn strict_idea(prison: &Prison) -> Option<&'static str> {
        let friends = prison.size().cells().filter(|&cell| prison.friends.contains(cell)).count();
        (friends * prison.size().area() > 100 * JUDGE_SIDE * JUDGE_SIDE)
            .then_some("there is time for one search, from Angel, but not for one from each friend")
    }

    /// Ten full-size cases make a fair file.
    fn effort(prison: &Prison) -> f64 {
        (prison.size().area() + 400) as f64 / 404_000.0
    }

    fn complexity(prison: &Prison) -> [u64; 2] {
        let marked = prison.size().cells().filter(|&cell| prison.symbol(cell) != b'.');
        [prison.size().area() as u64, marked.map(|cell| 1000 + (cell.row + cell.col) as u64).sum()]
    }

    fn shrink(prison: &Prison) -> Vec<String> {
        lab::smaller_boards(&board(prison)).iter().map(generate::case_text).collect()
    }
}

fn board(prison: &Prison) -> Grid<u8> {
    Grid::from_fn(prison.size(), |cell| prison.symbol(cell))
}
