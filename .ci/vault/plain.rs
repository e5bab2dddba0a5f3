// Vault: the cheapest way from `@` to `$`, in eight directions. Mud (`~`) costs 7 and any other
// cell 1. The doors `A` to `J` need the keys `a` to `j`. Print the cost, and then any such route.

use grid_core::{Cell, Grid, Path, Words};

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

/// A cheapest route to the gold, if there is one.
pub fn cheapest_route(vault: &Grid<u8>) -> Option<Path<State>> {
    let steps = |&(cell, keys): &State| {
        let neighbours = vault.size().eight_neighbours(cell).into_iter();
        neighbours.filter_map(|next| enter(vault, keys, next)).collect::<Vec<_>>()
    };
    grid_core::cheapest_path(Some((vault.find(b'@')?, 0)), steps, |state| vault[state.0] == b'$')
}

/// The line that answers a case.
pub fn answer(route: &Option<Path<State>>) -> String {
    let Some(path) = route else { return "-1".into() };
    let mut line = path.cost.to_string();
    for (cell, _) in &path.states[1..] {
        line += &format!(" {} {}", cell.row, cell.col);
    }
    line
}

pub fn main() {
    let mut input = Words::from_stdin();
    for _ in 0..input.number::<u32>() {
        let rows = input.number();
        let cols = input.number();
        let vault = input.grid(rows, cols, ".#~@$abcdefghijABCDEFGHIJ");
        println!("{}", answer(&cheapest_route(&vault)));
    }
}
