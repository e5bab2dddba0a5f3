//! How the tools read and print a case of Vault. The solution is in `plain.rs`.

#[cfg(feature = "lab")]
mod lab;
pub mod plain;

use grid_core::{Field, Framing, Grid, InputError, Output, Path, Problem, Scanner, Size, Symbol};
use plain::State;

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
        plain::cheapest_route(vault)
    }

    fn write(route: &Self::Answer, _case_number: u64, output: &mut Output) {
        output.text(&plain::answer(route)).text("\n");
    }
}

#[cfg(feature = "cli")]
impl grid_core::explain::Explain for Vault {}
