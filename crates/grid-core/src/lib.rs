#![doc = include_str!("../README.md")]
#![cfg_attr(not(any(test, feature = "std")), no_std)]
#![warn(missing_docs)]

extern crate alloc;

mod bit_grid;
mod bucket_queue;
mod cases;
mod cheapest_path;
mod compat;
mod grid;
mod output;
mod problem;
mod radix_queue;
mod scan;
mod search;
mod state_table;
#[cfg(feature = "std")]
mod words;

pub mod raw;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "cli")]
pub mod explain;
#[cfg(feature = "lab")]
pub mod lab;

pub use bit_grid::BitGrid;
pub use bucket_queue::{BucketQueue, Weight};
pub use cases::answer_all;
pub use cheapest_path::{Path, cheapest_path};
pub use grid::{Cell, Direction, Grid, Size};
pub use output::Output;
pub use problem::{Framing, Problem, Progress, Watch};
pub use radix_queue::RadixQueue;
pub use scan::{Field, InputError, Scanner, Source, Symbol};
pub use search::{Route, Search, shortest_route};
#[cfg(feature = "std")]
pub use words::Words;

#[doc(hidden)]
pub use compat::{Filler, Least, Relaxation, Run};
#[doc(hidden)]
pub use raw::{Vector, vectorized};
