//! The plain solver: textbook Dijkstra, from every friend.

use grid_core::{Cell, Grid};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) fn answer(board: &Grid<u8>) -> String {
    let size = board.size();
    let mut done = Grid::from_fn(size, |cell| board[cell] == b'#');
    let friends = size.cells().filter(|&cell| board[cell] == b'r');
    let mut heap: BinaryHeap<_> = friends.map(|cell| Reverse((0, cell.row, cell.col))).collect();
    while let Some(Reverse((time, row, col))) = heap.pop() {
        if board[Cell::new(row, col)] == b'a' {
            return format!("{time}\n");
        }
        if std::mem::replace(&mut done[Cell::new(row, col)], true) {
            continue;
        }
        for (row, col) in
            [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        {
            let next = Cell::new(row, col);
            if size.contains(next) && !done[next] {
                heap.push(Reverse((time + if board[next] == b'x' { 2 } else { 1 }, row, col)));
            }
        }
    }
    "Poor ANGEL has to stay in the prison all his life.\n".into()
}
