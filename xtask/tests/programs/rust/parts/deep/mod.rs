use grid_core::{self, Cell};
pub fn origin() -> Cell {
    origin!()
} // no line end