//! The reference solver, which the tests compare with. It shares no search code with the others.

use grid_core::Grid;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The least time in which a friend reaches Angel, by Dijkstra's algorithm with a heap.
pub(crate) fn least_time(prison: &Grid<u8>) -> Option<u64> {
    let mut cells = prison.clone();
    let friends = prison.size().cells().filter(|&cell| prison[cell] == b'r');
    let mut heap: BinaryHeap<_> = friends.map(|cell| Reverse((0, cell))).collect();
    while let Some(Reverse((time, cell))) = heap.pop() {
        let stay = match std::mem::replace(&mut cells[cell], b'#') {
            b'a' => return Some(time),
            b'#' => continue,
            b'x' => 2,
            _ => 1,
        };
        let around = prison.size().moves(cell).into_iter().map(|way| cell.step(way));
        heap.extend(
            around.filter(|&next| cells[next] != b'#').map(|next| Reverse((time + stay, next))),
        );
    }
    None
}
