//! The only library code that goes into a submission.
//!
//! `cargo xtask bundle` joins these files into one module. So they share no name, and each import
//! stands on one line. They must build with Rust 1.75 in every edition.

pub(crate) mod bit_grid;
mod bucket_queue;
mod cheapest_path;
mod grid;
mod radix_queue;
mod search;
mod state_table;
#[cfg(test)]
mod tests;
mod words;

pub use bit_grid::BitGrid;
pub use bucket_queue::{BucketQueue, Weight};
pub use cheapest_path::{Path, cheapest_path};
pub use grid::{Cell, Direction, Grid, Size};
pub use radix_queue::RadixQueue;
pub use search::{Route, Search, shortest_route};
pub use words::Words;
