//! What only fast code needs: vector instructions, raw words and bulk scanning.
//!
//! A plain solver uses nothing from here.

mod bits;
pub(crate) mod digits;
pub(crate) mod memory;
pub(crate) mod vector;

pub use memory::available_memory;
pub use vector::{PrimGroup, Vector, vectorized};
