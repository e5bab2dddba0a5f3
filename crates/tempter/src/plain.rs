// Tempter of the Bone: depth-first search with backtracking, and three cuts.
//
// A cut is a quick test that proves that no walk exists, so that the search need not look.

use grid_core::{BitGrid, Cell, Grid, Words};

/// Whether a walk of exactly `moves` moves goes from `S` to `D`, and enters no cell twice.
pub fn has_walk(maze: &Grid<u8>, moves: usize) -> bool {
    let (Some(start), Some(door)) = (maze.find(b'S'), maze.find(b'D')) else { return false };

    // The counting cut: a walk has one more cell than it has moves.
    let open_cells = maze.iter().filter(|&&cell| cell != b'X').count();
    if moves >= open_cells {
        return false;
    }
    // The parity cut: on a chessboard, every move changes the colour of the cell.
    if moves % 2 != start.distance(door) % 2 {
        return false;
    }
    search(maze, &mut BitGrid::new(maze.size()), start, door, moves)
}

/// Whether the walk can go on from `here` to the door in exactly `moves` more moves.
fn search(maze: &Grid<u8>, visited: &mut BitGrid, here: Cell, door: Cell, moves: usize) -> bool {
    // The walk ends at the door, even if it arrives too early.
    if here == door {
        return moves == 0;
    }
    // The distance cut: the door is too far, even with no walls in the way.
    if here.distance(door) > moves {
        return false;
    }
    visited.insert(here);
    for next in here.neighbours() {
        let is_free = maze.size().contains(next) && maze[next] != b'X' && !visited.contains(next);
        if is_free && search(maze, visited, next, door, moves - 1) {
            return true;
        }
    }
    // Backtrack: another walk may need this cell later.
    visited.remove(here);
    false
}

/// Answers every case on standard input.
pub fn main() {
    let mut input = Words::from_stdin();
    while let Some(rows) = input.next_number() {
        let (cols, moves) = (input.number(), input.number());
        if (rows, cols, moves) == (0, 0, 0) {
            break;
        }
        let maze = input.grid(rows, cols, ".XSD");
        println!("{}", if has_walk(&maze, moves) { "YES" } else { "NO" });
    }
}
