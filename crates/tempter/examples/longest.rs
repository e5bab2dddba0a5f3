//! How often the longest walk is left undecided, by the kind and the size of the maze.
//!
//! With `--cases`, it prints hard cases around the longest walk instead, for another program.

use grid_core::lab::{self, Rng};
use grid_core::{Cell, Grid, Size};
use std::time::Duration;
use tempter::{Decision, Maze, Reason};

const LIMIT: Duration = Duration::from_secs(3);
const BOARDS: usize = 5;

type Kind = fn(&mut Rng, Size) -> Grid<u8>;

const KINDS: [(&str, Kind); 4] = [
    ("15% walls", |rng, size| scatter(rng, size, |_| 15)),
    ("30% walls", |rng, size| scatter(rng, size, |_| 30)),
    ("rooms", |rng, size| {
        scatter(rng, size, |at| if at.row % 6 == 5 || at.col % 6 == 5 { 75 } else { 0 })
    }),
    ("looped maze", |rng, size| {
        let mut board = lab::maze(rng, size, b'X');
        (0..size.area() / 16).for_each(|_| board[rng.cell(size)] = b'.');
        board
    }),
];

fn scatter(rng: &mut Rng, size: Size, walls: impl Fn(Cell) -> usize) -> Grid<u8> {
    Grid::from_fn(size, |at| if rng.percent(walls(at)) { b'X' } else { b'.' })
}

fn decide(rows: &str, moves: usize) -> Decision {
    let maze = Maze::from_rows(&rows.lines().collect::<Vec<_>>(), moves as u64);
    maze.expect("the board is valid").decide_within(LIMIT)
}

/// The rows of a maze whose start reaches the door and at least a quarter of the board.
fn board(rng: &mut Rng, kind: Kind, side: usize) -> String {
    let size = Size::new(side, side);
    loop {
        let (mut board, start, door) = (kind(rng, size), rng.cell(size), rng.cell(size));
        (board[start], board[door]) = (b'S', b'D');
        let (rows, too_many) =
            (lab::board_text(&board), 2 * size.area() + start.distance(door) % 2);
        if start != door
            && matches!(decide(&rows, too_many), Decision::No(Reason::TooFewCells { present }) if present as usize > size.area() / 4)
        {
            return rows;
        }
    }
}

/// The longest walk, by trying each length from the top. `None` if one is left undecided.
fn longest(rows: &str) -> Option<usize> {
    (0..rows.len()).rev().find_map(|moves| match decide(rows, moves) {
        Decision::No(_) => None,
        decision => Some(matches!(decision, Decision::Yes(_)).then_some(moves)),
    })?
}

fn main() {
    let mut rng = Rng::new(1);
    if std::env::args().any(|argument| argument == "--cases") {
        for ((_, kind), side) in KINDS.into_iter().zip([11, 20, 16, 31]).cycle().take(24) {
            let rows = board(&mut rng, kind, side);
            let longest = longest(&rows).expect("these sizes are always decided");
            for moves in
                [longest + 2, longest, longest.saturating_sub(2), longest / 4 * 2 + longest % 2]
            {
                print!("{side} {side} {moves}\n{rows}");
            }
        }
        return println!("0 0 0");
    }
    for (name, kind) in KINDS {
        let undecided =
            |side| (0..BOARDS).filter(|_| longest(&board(&mut rng, kind, side)).is_none()).count();
        println!(
            "{name}: {:?} of {BOARDS} undecided at sides 16, 24, 32, 48 and 64",
            [16, 24, 32, 48, 64].map(undecided)
        );
    }
}
