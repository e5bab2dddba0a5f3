//! Reading a maze.

use crate::Maze;
use crate::plain::CELLS;
use grid_core::raw::{Filler, Run};
use grid_core::{Cell, Field, InputError, Scanner, Size};

const HEADER: [Field; 3] = [
    Field::new("the row count N", 0, super::MAX_SIDE as i64),
    Field::new("the column count M", 0, super::MAX_SIDE as i64),
    Field::new("the time T", 0, 999_999_999_999_999_999),
];

pub(crate) fn read(scanner: &mut Scanner, maze: &mut Maze) -> Result<bool, InputError> {
    if scanner.at_end() {
        return Ok(false);
    }
    let size = match scanner.numbers(&HEADER)? {
        [0, 0, 0] => return Ok(false),
        [0, _, _] | [_, 0, _] => return Err(scanner.reject("at least one row and one column")),
        [rows, cols, moves] => {
            maze.moves = moves as u64;
            Size::new(rows as usize, cols as usize)
        }
    };
    grid_core::raw::vectorized(
        #[inline(always)]
        |vector| {
            let mut filler = Filler::new(size, [core::mem::take(&mut maze.open)]);
            // The last of each pair is a spare, written when the run has no such cell. That saves
            // a branch that no processor could guess.
            let (mut starts, mut doors) = ([Cell::default(); 2], [Cell::default(); 2]);
            scanner.cells(
                vector,
                size,
                &CELLS,
                #[inline(always)]
                |Run { start: first, masks: [open, _walls, start, door] }| {
                    filler.push(first, [open | start | door]);
                    let cell = |mask: u64| {
                        Cell::new(first.row, first.col + mask.trailing_zeros() as usize)
                    };
                    starts[usize::from(start == 0)] = cell(start);
                    doors[usize::from(door == 0)] = cell(door);
                },
            )?;
            ([maze.open], maze.start, maze.door) = (filler.finish(), starts[0], doors[0]);
            Ok(true)
        },
    )
}
