//! What only fast code needs: vector instructions, raw words and bulk scanning.
//!
//! A plain solver uses nothing from here.

mod bits;
pub(crate) mod digits;
#[cfg(feature = "vector")]
pub(crate) mod memory;
pub(crate) mod vector;

#[doc(hidden)]
pub use crate::compat::{Filler, Least, Relaxation, Run};
#[cfg(feature = "vector")]
pub use memory::available_memory;
pub use vector::{PrimGroup, Vector, vectorized};
