//! What `cargo xtask` and the tests need to know about Tempter.

pub(crate) mod generate;
pub(crate) mod reference;
mod workloads;

use crate::{Maze, Solver};
use generate::case_text;
use grid_core::Grid;
use grid_core::lab::{self, BrokenRule, Family, Lab, Limits, Workload};
use std::time::Duration;

const JUDGE_SIDE: usize = 6;
const JUDGE_MOVES: usize = 49;

impl Lab for Solver {
    const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mib: 32 };
    const FAMILIES: &'static [Family] = generate::FAMILIES;
    const SIZES: &'static [usize] = &[2, 3, 4, 5, JUDGE_SIDE];
    const REFERENCE: Option<fn(&Maze, u64) -> String> = Some(|maze, _| {
        let has_walk =
            reference::has_walk(&board(maze), maze.moves.try_into().unwrap_or(usize::MAX));
        if has_walk { "YES\n" } else { "NO\n" }.into()
    });
    const WORKLOADS: &'static [Workload] = workloads::WORKLOADS;

    fn broken_rule(maze: &Maze) -> Option<BrokenRule> {
        let sides = [maze.size().rows, maze.size().cols];
        let rule = if !sides.iter().all(|side| (2..=JUDGE_SIDE).contains(side)) {
            "N and M are from 2 to 6"
        } else if !(1..=JUDGE_MOVES as u64).contains(&maze.moves) {
            "T is from 1 to 49"
        } else {
            return None;
        };
        Some(BrokenRule { line: 0, rule })
    }

    fn case_text(maze: &Maze) -> String {
        case_text(&board(maze), maze.moves as usize)
    }

    /// The home judges accept programs with only one cut. So a maze with many walks is strict,
    /// unless parity and counting both decide it.
    fn strict_idea(maze: &Maze) -> Option<&'static str> {
        const FEW_CELLS: u64 = 25;
        let cells = open_cells(maze);
        match (maze.has_right_parity(), maze.moves < cells) {
            _ if cells <= FEW_CELLS => None,
            (false, false) => None,
            (false, true) => Some("T must have the same parity as the distance from S to D"),
            (true, false) => Some("T must be less than the number of open cells"),
            (true, true) => Some("a walk is lost once the door is farther than the moves left"),
        }
    }

    /// An acceptable solution checks parity and the number of cells, and then tries every walk.
    /// Those grow about twofold with each cell or move.
    fn effort(maze: &Maze) -> f64 {
        let cells = open_cells(maze);
        let is_plain_no = maze.moves >= cells || !maze.has_right_parity();
        if is_plain_no { 0.001 } else { 0.002 + (cells.min(maze.moves + 10) as f64 - 37.0).exp2() }
    }

    fn complexity(maze: &Maze) -> [u64; 2] {
        let area = maze.open.size().area() as u64;
        [area, 100 * maze.moves + area - open_cells(maze)]
    }

    fn shrink(maze: &Maze) -> Vec<String> {
        let (board, moves) = (board(maze), maze.moves as usize);
        let mut cases = Vec::new();
        for board in lab::smaller_boards(&board).into_iter().chain([board]) {
            // A smaller board often shows the same fault only with a smaller T.
            let lost = maze.open.size().area() - board.size().area();
            let mut times = vec![
                moves / 2,
                moves.saturating_sub(lost),
                moves.saturating_sub(2),
                moves.saturating_sub(1),
                moves,
            ];
            times.sort_unstable();
            times.dedup();
            cases.extend(times.into_iter().map(|moves| case_text(&board, moves)));
        }
        cases
    }
}

fn board(maze: &Maze) -> Grid<u8> {
    Grid::from_fn(maze.open.size(), |cell| maze.symbol(cell))
}

fn open_cells(maze: &Maze) -> u64 {
    maze.open.len() as u64
}
