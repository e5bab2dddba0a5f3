//! Reading a prison.

use crate::plain::CELLS;
use crate::{MAX_CELLS, Prison, Rectangle};
use grid_core::raw::{Filler, Run};
use grid_core::{Cell, Field, InputError, Scanner, Size};

/// Sides of 0 are refused afterwards, because a last line of `0 0` is allowed.
const HEADER: [Field; 2] =
    [Field::new("the row count N", 0, MAX_CELLS), Field::new("the column count M", 0, MAX_CELLS)];

pub(crate) fn read(scanner: &mut Scanner, prison: &mut Prison) -> Result<bool, InputError> {
    if scanner.at_end() {
        return Ok(false);
    }
    let [rows, cols] = scanner.numbers(&HEADER)?;
    if rows == 0 && cols == 0 && scanner.at_end() {
        return Ok(false);
    }
    if rows == 0 || cols == 0 {
        return Err(scanner.reject("at least one row and one column"));
    }
    if rows * cols > MAX_CELLS {
        return Err(scanner.reject(crate::TOO_MANY_CELLS));
    }

    let size = Size::new(rows as usize, cols as usize);
    let old = core::mem::take(prison);
    grid_core::raw::vectorized(
        #[inline(always)]
        |vector| {
            let mut filler = Filler::new(size, [old.open, old.guards, old.friends]);
            scanner.cells(
                vector,
                size,
                &CELLS,
                #[inline(always)]
                |Run { start, masks: [roads, _walls, guards, friends, angel] }| {
                    filler.push(start, [roads | guards | friends | angel, guards, friends]);
                    if friends | angel != 0 {
                        note_people(prison, start, friends, angel);
                    }
                },
            )?;
            [prison.open, prison.guards, prison.friends] = filler.finish();
            Ok(true)
        },
    )
}

#[inline(always)]
fn note_people(prison: &mut Prison, start: Cell, friends: u64, angel: u64) {
    let cell = |bit: u32| Cell::new(start.row, start.col + bit as usize);
    if angel != 0 {
        prison.angel = Some(cell(angel.trailing_zeros()));
    }
    if friends != 0 {
        let these =
            Rectangle { first: cell(friends.trailing_zeros()), last: cell(friends.ilog2()) };
        prison.friends_box = Some(prison.friends_box.map_or(these, |others| others.union(these)));
    }
}
