//! Reading a lake, many lines at a time.

use crate::{Lake, MAX_COORDINATE, Stone};
use grid_core::{Field, Framing, InputError, Scanner};

pub(super) const FRAMING: Framing = Framing::Terminator("0");
const HEADER: [Field; 1] = [Field::new("the stone count n", 0, super::MAX_STONES as i64)];
const STONE: [Field; 2] = [
    Field::new("a stone's x", -MAX_COORDINATE, MAX_COORDINATE),
    Field::new("a stone's y", -MAX_COORDINATE, MAX_COORDINATE),
];

pub(crate) fn read(scanner: &mut Scanner, lake: &mut Lake) -> Result<bool, InputError> {
    if scanner.at_end() {
        return Ok(false);
    }
    match scanner.numbers(&HEADER)? {
        // Taking a spare stone such as `0 5` for the end would drop the rest of the input.
        [0] if scanner.line_has_more_numbers() => {
            Err(scanner.reject("the final 0 alone (is the last n too small?)"))
        }
        header @ [0] if FRAMING.is_terminator(&header) => Ok(false),
        [0 | 1] => Err(scanner.reject("at least 2 stones")),
        [count] => {
            lake.stones.clear();
            grid_core::raw::vectorized(
                #[inline(always)]
                |_| {
                    let stone = |[x, y]: [i64; 2]| Stone { x: x as i32, y: y as i32 };
                    scanner.number_groups(count as usize, &STONE, &mut lake.stones, stone)
                },
            )?;
            Ok(true)
        }
    }
}
