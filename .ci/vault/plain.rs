//! Vault: the cheapest way from `@` to `$`, in eight directions. Mud (`~`) costs 7 and any other
//! cell 1. The doors `A` to `J` need the keys `a` to `j`. Print the cost, and then any such route.

use alloc::vec::Vec;
use grid_core::{
    Cell, Field, Framing, Grid, InputError, Output, Path, Problem, Scanner, Size, Symbol,
};

/// A cell, and a bit for each key that has been picked up.
pub type State = (Cell, u16);

/// The state after a step into `cell`, and the cost of that step.
pub fn enter(vault: &Grid<u8>, keys: u16, cell: Cell) -> Option<(State, u64)> {
    match vault[cell] {
        b'#' => None,
        b'~' => Some(((cell, keys), 7)),
        key @ b'a'..=b'j' => Some(((cell, keys | (1 << (key - b'a'))), 1)),
        door @ b'A'..=b'J' if keys & (1 << (door - b'A')) == 0 => None,
        _ => Some(((cell, keys), 1)),
    }
}

const HEADER: [Field; 2] = [Field::new("a side", 1, 20); 2];
const CELLS: [Symbol; 7] = [
    Symbol::any(b'.', "floor"),
    Symbol::any(b'#', "wall"),
    Symbol::any(b'~', "mud"),
    Symbol::range(b'a', b'j', "key"),
    Symbol::range(b'A', b'J', "door"),
    Symbol::exactly_one(b'@', "start"),
    Symbol::exactly_one(b'$', "gold"),
];

/// The whole program: read, solve, write.
#[derive(Default)]
pub struct Vault;

impl Problem for Vault {
    type Case = Grid<u8>;
    type Answer = Option<Path<State>>;

    const FRAMING: Framing = Framing::Counted;
    const CELLS: &'static [Symbol] = &CELLS;

    fn read(scanner: &mut Scanner, vault: &mut Grid<u8>) -> Result<bool, InputError> {
        let [rows, cols] = scanner.numbers(&HEADER)?;
        *vault = scanner.grid(Size::new(rows as usize, cols as usize), &CELLS)?;
        Ok(true)
    }

    fn solve(&mut self, vault: &Grid<u8>) -> Self::Answer {
        let steps = |&(cell, keys): &State| {
            let neighbours = vault.size().eight_neighbours(cell).into_iter();
            neighbours.filter_map(|next| enter(vault, keys, next)).collect::<Vec<_>>()
        };
        grid_core::cheapest_path([(vault.find(b'@')?, 0)], steps, |state| vault[state.0] == b'$')
    }

    fn write(path: &Self::Answer, _case_number: u64, output: &mut Output) {
        output.signed(path.as_ref().map_or(-1, |path| path.cost as i64));
        for (cell, _) in path.iter().flat_map(|path| &path.states[1..]) {
            output.text(" ").number(cell.row as u64).text(" ").number(cell.col as u64);
        }
        output.text("\n");
    }
}
