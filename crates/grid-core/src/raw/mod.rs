//! What only fast code needs: vector instructions, raw words and bulk scanning.
//!
//! A plain solver uses nothing from here.

mod bits;
pub(crate) mod digits;
#[cfg(feature = "vector")]
pub(crate) mod memory;
#[cfg(feature = "vector")]
mod relax;
pub(crate) mod vector;

pub use crate::scan::Run;
pub use bits::Filler;
#[cfg(feature = "vector")]
pub use memory::available_memory;
#[cfg(feature = "vector")]
#[doc(hidden)]
pub use relax::{Least, Relaxation};
pub use vector::{PrimGroup, Vector, vectorized};
