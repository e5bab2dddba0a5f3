//! Making and shrinking grids of characters.

use super::{Rng, stretches};
use crate::{Cell, Direction, Grid, Size};
use std::ops::Range;

/// The rows of `board`, a line each.
pub fn board_text(board: &Grid<u8>) -> String {
    board.to_string()
}

/// Every way to fill a grid of `size` with `symbols`.
pub fn every_board(size: Size, symbols: &[u8]) -> impl Iterator<Item = Grid<u8>> {
    (0..symbols.len().pow(size.area() as u32)).map(move |mut code| {
        Grid::from_fn(size, |_| {
            let symbol = symbols[code % symbols.len()];
            code /= symbols.len();
            symbol
        })
    })
}

/// Corridors of `.` one cell wide, with one route between any two rooms. The rooms are the cells
/// whose row and column are both even.
pub fn maze(rng: &mut Rng, size: Size, wall: u8) -> Grid<u8> {
    let mut board = Grid::from_fn(size, |_| wall);
    let mut trail = vec![Cell::default()];
    while let Some(&room) = trail.last() {
        board[room] = b'.';
        let mut doors = size.moves(room);
        let beyond = |door: Direction| room.step(door).step(door);
        doors.retain(|door| size.contains(beyond(*door)) && board[beyond(*door)] == wall);
        if doors.is_empty() {
            trail.pop();
        } else {
            let door = rng.pick(&doors);
            board[room.step(door)] = b'.';
            trail.push(beyond(door));
        }
    }
    board
}

/// Boards like `board` but smaller or plainer, boldest first: without some rows or columns, with
/// cells turned to `.`, or with one cell moved nearer the top left corner.
pub fn smaller_boards(board: &Grid<u8>) -> Vec<Grid<u8>> {
    /// Changes to single cells wait until the board is this small, or there would be too many.
    const FINE_WORK_AREA: usize = 400;
    let size = board.size();
    let skip = |index: usize, gap: &Range<usize>| {
        if index < gap.start { index } else { index + gap.len() }
    };
    let parts = |len: usize| if size.area() > FINE_WORK_AREA { len.min(16) } else { len };
    let mut boards = Vec::new();
    for gap in stretches(size.rows, parts(size.rows)) {
        let smaller = Size::new(size.rows - gap.len(), size.cols);
        boards
            .push(Grid::from_fn(smaller, |cell| board[Cell::new(skip(cell.row, &gap), cell.col)]));
    }
    for gap in stretches(size.cols, parts(size.cols)) {
        let smaller = Size::new(size.rows, size.cols - gap.len());
        boards
            .push(Grid::from_fn(smaller, |cell| board[Cell::new(cell.row, skip(cell.col, &gap))]));
    }
    boards.sort_by_key(|board| board.size().area());

    let marked: Vec<Cell> = size.cells().filter(|&cell| board[cell] != b'.').collect();
    for gap in stretches(marked.len(), parts(marked.len())) {
        let mut plainer = board.clone();
        marked[gap].iter().for_each(|&cell| plainer[cell] = b'.');
        boards.push(plainer);
    }
    for &cell in marked.iter().filter(|_| size.area() <= FINE_WORK_AREA) {
        for to in [cell.step(Direction::Up), cell.step(Direction::Left)] {
            if size.contains(to) && board[to] == b'.' {
                let mut moved = board.clone();
                (moved[to], moved[cell]) = (board[cell], b'.');
                boards.push(moved);
            }
        }
    }
    boards
}
