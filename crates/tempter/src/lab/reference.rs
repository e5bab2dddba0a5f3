//! The reference solver, which the tests compare with. It shares no search code with the others.

use grid_core::{Cell, Grid};

/// Whether a walk of exactly `moves` moves exists. It tries the walks backwards, from the door.
pub(crate) fn has_walk(maze: &Grid<u8>, moves: usize) -> bool {
    let (Some(start), Some(door)) = (maze.find(b'S'), maze.find(b'D')) else { return false };
    let open_cells = maze.iter().filter(|&&cell| cell != b'X').count();
    moves < open_cells && leads_to(start, &mut maze.clone(), door, moves)
}

fn leads_to(start: Cell, maze: &mut Grid<u8>, here: Cell, moves: usize) -> bool {
    if here == start {
        return moves == 0;
    }
    if moves.checked_sub(here.distance(start)).is_none_or(|spare| spare % 2 == 1) {
        return false;
    }
    maze[here] = b'X';
    let found = grid_core::Direction::ALL.iter().map(|&way| here.step(way)).any(|next| {
        maze.get(next).is_some_and(|&cell| cell != b'X') && leads_to(start, maze, next, moves - 1)
    });
    maze[here] = b'.';
    found
}
