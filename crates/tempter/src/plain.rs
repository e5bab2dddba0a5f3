//! Tempter of the Bone: depth-first search with backtracking, and three cuts.
//!
//! A *cut* is a quick test that proves that no walk exists, so that the search need not look.

use grid_core::{BitGrid, Cell, Direction, Grid, Size};
use grid_core::{Field, Framing, InputError, Output, Problem, Scanner, Symbol};

/// Whether a walk of exactly `moves` moves goes from `S` to `D`, and enters no cell twice.
pub fn has_walk(maze: &Grid<u8>, moves: usize) -> bool {
    let (Some(start), Some(door)) = (maze.find(b'S'), maze.find(b'D')) else { return false };

    // The counting cut: a walk has one more cell than it has moves.
    let open_cells = maze.size().cells().filter(|&cell| maze[cell] != b'X').count();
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
    for direction in Direction::ALL {
        let next = here.step(direction);
        let is_free = maze.size().contains(next) && maze[next] != b'X' && !visited.contains(next);
        if is_free && search(maze, visited, next, door, moves - 1) {
            return true;
        }
    }
    // Backtrack: another walk may need this cell later.
    visited.remove(here);
    false
}

pub(crate) const FRAMING: Framing = Framing::Terminator("0 0 0");
const HEADER: [Field; 3] = [Field::new("N", 2, 6), Field::new("M", 2, 6), Field::new("T", 1, 49)];

pub(crate) const CELLS: [Symbol; 4] = [
    Symbol::any(b'.', "open"),
    Symbol::any(b'X', "wall"),
    Symbol::exactly_one(b'S', "start"),
    Symbol::exactly_one(b'D', "door"),
];

/// One case.
#[derive(Default)]
pub struct Case {
    maze: Grid<u8>,
    moves: usize,
}

/// The whole program: read, solve, write.
#[derive(Default)]
pub struct Plain;

impl Problem for Plain {
    type Case = Case;
    type Answer = bool;

    const FRAMING: Framing = FRAMING;
    const CELLS: &'static [Symbol] = &CELLS;

    fn read(scanner: &mut Scanner, case: &mut Case) -> Result<bool, InputError> {
        let [rows, cols, moves] = scanner.numbers(&HEADER)?;
        case.maze = scanner.grid(Size::new(rows as usize, cols as usize), &CELLS)?;
        case.moves = moves as usize;
        Ok(true)
    }

    fn solve(&mut self, case: &Case) -> bool {
        has_walk(&case.maze, case.moves)
    }

    fn write(has_walk: &bool, _case_number: u64, output: &mut Output) {
        output.text(if *has_walk { "YES\n" } else { "NO\n" });
    }
}
