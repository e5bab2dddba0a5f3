//! Reading a maze straight into a bit set.

use crate::{CELLS, Maze};
use grid_core::{Field, Framing, InputError, Scanner, Size};

pub(super) const FRAMING: Framing = Framing::Terminator("0 0 0");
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
        header @ [0, ..] if FRAMING.is_terminator(&header) => return Ok(false),
        [0, _, _] | [_, 0, _] => return Err(scanner.reject("at least one row and one column")),
        [rows, cols, moves] => {
            maze.moves = moves as u64;
            Size::new(rows as usize, cols as usize)
        }
    };
    let [.., start, door] = grid_core::raw::vectorized(
        #[inline(always)]
        |vector| scanner.bit_grids(vector, size, &CELLS, [b".SD"], [&mut maze.open]),
    )?;
    // The scanner has checked that both are there.
    (maze.start, maze.door) = (start.unwrap_or_default(), door.unwrap_or_default());
    Ok(true)
}
