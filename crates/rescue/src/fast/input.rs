//! Reading a prison straight into three bit sets. Its characters are never stored.

use crate::{CELLS, MAX_CELLS, Prison};
use grid_core::{Field, InputError, Scanner, Size};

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
    let sets = [&mut prison.open, &mut prison.guards, &mut prison.friends];
    [.., prison.angel] = grid_core::raw::vectorized(
        #[inline(always)]
        |vector| scanner.bit_grids(vector, size, &CELLS, [b".xra", b"x", b"r"], sets),
    )?;
    Ok(true)
}
