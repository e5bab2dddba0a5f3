//! The quickest trip from `S` to `G`: ice is free, land takes 1, snow takes 2, and `#` is a wall.
#![no_std]

extern crate alloc;

#[cfg(feature = "lab")]
mod lab;

use grid_core::{Field, Grid, InputError, Output, Problem, Scanner, Search, Size, Symbol, Weight};

const CELLS: [Symbol; 6] = [
    Symbol::any(b'#', "wall"),
    Symbol::any(b'~', "ice"),
    Symbol::any(b'.', "land"),
    Symbol::any(b'*', "snow"),
    Symbol::exactly_one(b'S', "skater"),
    Symbol::exactly_one(b'G', "goal"),
];

/// The solver.
#[derive(Default)]
pub struct Skating;

impl Problem for Skating {
    type Case = Grid<u8>;
    type Answer = Option<u64>;

    fn read(scanner: &mut Scanner, pond: &mut Grid<u8>) -> Result<bool, InputError> {
        const SIDES: [Field; 2] = [Field::new("a side", 1, 100); 2];
        let has_case = !scanner.at_end();
        if has_case {
            let [rows, cols] = scanner.numbers(&SIDES)?.map(|side| side as usize);
            *pond = scanner.grid(Size::new(rows, cols), &CELLS)?;
        }
        Ok(has_case)
    }

    fn solve(&mut self, pond: &Grid<u8>) -> Option<u64> {
        let start = pond.size().cells().find(|&cell| pond[cell] == b'S');
        let weight = |_, to| match pond[to] {
            b'#' => None,
            b'~' => Some(Weight::Zero),
            b'*' => Some(Weight::Two),
            _ => Some(Weight::One),
        };
        match grid_core::shortest_route(pond.size(), start, weight, |cell| pond[cell] == b'G') {
            Search::Found(route) => Some(route.cost),
            Search::Exhausted(_) => None,
        }
    }

    fn write(time: &Option<u64>, _case_number: u64, output: &mut Output) {
        match time {
            Some(time) => output.number(*time).text("\n"),
            None => output.text("stuck\n"),
        };
    }
}

#[cfg(feature = "cli")]
impl grid_core::explain::Explain for Skating {}
