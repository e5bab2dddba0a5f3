//! The plain solver: try every walk.

use grid_core::{Cell, Grid};

/// Up to this many cells, not even the two textbook cuts are trusted.
const SMALL_ENOUGH: usize = 25;

pub(super) fn answer(mut board: Grid<u8>, moves: u64) -> String {
    let size = board.size();
    let find = |symbol| {
        size.cells().find(|&cell| board[cell] == symbol).expect("the parser checks for S and D")
    };
    let (start, door) = (find(b'S'), find(b'D'));
    let open = size.cells().filter(|&cell| board[cell] != b'X').count();
    let is_hopeless = open > SMALL_ENOUGH
        && (moves >= open as u64 || (start.distance(door) as u64 + moves) % 2 == 1);
    if !is_hopeless && walk(&mut board, start, moves) { "YES\n" } else { "NO\n" }.into()
}

fn walk(board: &mut Grid<u8>, here: Cell, moves: u64) -> bool {
    let symbol = board[here];
    if symbol == b'D' || moves == 0 {
        return symbol == b'D' && moves == 0;
    }
    board[here] = b'X';
    let Cell { row, col } = here;
    let found =
        [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
            .into_iter()
            .map(|(row, col)| Cell::new(row, col))
            .any(|next| {
                board.size().contains(next) && board[next] != b'X' && walk(board, next, moves - 1)
            });
    board[here] = symbol;
    found
}
