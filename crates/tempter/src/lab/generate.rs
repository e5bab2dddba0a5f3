//! Families of mazes.

use super::JUDGE_MOVES;
use grid_core::lab::{self, Family, Rng};
use grid_core::{Cell, Grid, Search, Size, Weight};
use std::ops::RangeInclusive;

pub(super) const FAMILIES: &[Family] = &[
    Family {
        name: "random",
        about: "any walls and any T, of either parity",
        generate: |rng, side| {
            let (size, walls) = (any_size(rng, side), rng.pick(&[0, 10, 25, 40]));
            let board = scatter(rng, size, walls);
            case_text(&board, rng.within(1..=(size.area() + 1).min(JUDGE_MOVES)))
        },
    },
    Family {
        name: "feasible",
        about: "the door is reachable and T has the right parity",
        generate: |rng, side| {
            let size = any_size(rng, side);
            with_share_of_cells(rng, size, 15, 100..=1000)
        },
    },
    Family {
        name: "tight",
        about: "T needs nearly every cell",
        generate: |rng, side| {
            let size = any_size(rng, side);
            with_share_of_cells(rng, size, 6, 800..=1050)
        },
    },
    Family {
        name: "maze",
        about: "corridors with a few loops, so that few lengths are possible",
        generate: |rng, side| {
            let size = any_size(rng, side);
            let board = corridors(rng, size, 3);
            case_text(&board, rng.within(1..=(size.area() / 2 + 1).min(JUDGE_MOVES)))
        },
    },
    Family {
        name: "largest",
        about: "the full size with no walls and a large T, where a search needs its cuts",
        generate: |rng, side| {
            let board = scatter(rng, Size::new(side, side), 0);
            case_text(&board, rng.within((side * side * 3 / 4).min(JUDGE_MOVES)..=JUDGE_MOVES))
        },
    },
];

pub(crate) fn case_text(board: &Grid<u8>, moves: usize) -> String {
    format!("{} {} {moves}\n{}", board.size().rows, board.size().cols, lab::board_text(board))
}

fn any_size(rng: &mut Rng, side: usize) -> Size {
    let mut any_side = || rng.within(2..=side).max(rng.within(2..=side));
    Size::new(any_side(), any_side())
}

/// Walls on the given percentage of the cells.
pub(crate) fn scatter(rng: &mut Rng, size: Size, walls: usize) -> Grid<u8> {
    let board = Grid::from_fn(size, |_| if rng.percent(walls) { b'X' } else { b'.' });
    with_ends(rng, board)
}

/// A maze with up to `gaps` walls knocked out.
pub(crate) fn corridors(rng: &mut Rng, size: Size, gaps: usize) -> Grid<u8> {
    let mut board = lab::maze(rng, size, b'X');
    for _ in 0..gaps {
        board[rng.cell(size)] = b'.';
    }
    with_ends(rng, board)
}

fn with_ends(rng: &mut Rng, mut board: Grid<u8>) -> Grid<u8> {
    loop {
        let (start, door) = (rng.cell(board.size()), rng.cell(board.size()));
        if start != door {
            (board[start], board[door]) = (b'S', b'D');
            return board;
        }
    }
}

/// A maze whose door is reachable, and whose T has the right parity and is about this many
/// thousandths of the cells that the start can reach.
pub(crate) fn with_share_of_cells(
    rng: &mut Rng,
    size: Size,
    walls: usize,
    share: RangeInclusive<usize>,
) -> String {
    loop {
        let board = scatter(rng, size, walls);
        let find = |symbol| {
            size.cells().find(|&cell| board[cell] == symbol).expect("both ends were placed")
        };
        let (start, door) = (find(b'S'), find(b'D'));
        let weight = |_, to: Cell| (board[to] != b'X').then_some(Weight::One);
        if let Search::Exhausted(reached) =
            grid_core::shortest_route(size, [start], weight, |_| false)
            && reached.contains(door)
        {
            let cells = size.cells().filter(|&cell| reached.contains(cell)).count();
            let moves = ((cells - 1) * rng.within(share) / 1000).max(2);
            return case_text(&board, moves - (moves + start.distance(door)) % 2);
        }
    }
}
