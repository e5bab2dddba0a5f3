// Tempter of the Bone: the search of plain.rs on bitboards, with stronger cuts.
//
// A set of cells is one 64-bit number, with 8 bits for each row. So a maze may have up to 7 rows
// and 7 columns.

pub(crate) mod bitboard;

use self::bitboard::{Board, Search};
use grid_core::Words;

const MAX_SIDE: usize = 7;
/// The bits from one row to the next.
const STRIDE: usize = 8;

fn read_board(input: &mut Words, rows: usize, cols: usize) -> Board {
    let mut open: u64 = 0;
    let mut start: u64 = 0;
    let mut door: u64 = 0;
    for row in 0..rows {
        let mut is_valid = true;
        for (col, &cell) in input.row(cols).iter().enumerate() {
            let bit = STRIDE * row + col;
            open |= u64::from(cell != b'X') << bit;
            start |= u64::from(cell == b'S') << bit;
            door |= u64::from(cell == b'D') << bit;
            is_valid &= matches!(cell, b'.' | b'X' | b'S' | b'D');
        }
        if !is_valid {
            input.refuse("a row of cells from .XSD");
        }
    }
    if start.count_ones() != 1 || door.count_ones() != 1 {
        input.refuse("one S and one D");
    }
    Board::new(open, start, door, STRIDE as u32)
}

/// Reads one case, and says whether it has a walk. `None` means that the input has ended.
pub(crate) fn next_answer(input: &mut Words, search: &mut Search) -> Option<bool> {
    let rows: usize = input.next_number()?;
    let cols: usize = input.number();
    let moves: usize = input.number();
    if (rows, cols, moves) == (0, 0, 0) {
        return None;
    }
    if rows.min(cols) == 0 || rows.max(cols) > MAX_SIDE {
        input.refuse("N and M from 1 to 7");
    }
    let board = read_board(input, rows, cols);
    Some(moves < rows * cols && bitboard::find_walk(&board, moves as u32, search).is_ok())
}

/// Answers every case on standard input.
pub fn main() {
    let mut input = Words::from_stdin();
    let mut search = Search::default();
    while let Some(has_walk) = next_answer(&mut input, &mut search) {
        input.reply(if has_walk { "YES\n" } else { "NO\n" });
    }
}
