#![doc = include_str!("../README.md")]
#![cfg_attr(not(any(test, feature = "vector")), no_std)]

extern crate alloc;

mod bit_grid;
mod bucket_queue;
mod grid;
mod output;
mod problem;
mod scan;
mod search;
mod vector;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "cli")]
pub mod explain;
#[cfg(feature = "lab")]
pub mod lab;

pub use bit_grid::{BitGrid, Filler};
pub use bucket_queue::{BucketQueue, Weight};
pub use grid::{Cell, Direction, Grid, Size};
pub use output::Output;
pub use problem::{Problem, Progress, Watch, answer_all};
pub use scan::{Field, InputError, Run, Scanner, Source, Symbol};
pub use search::{Route, Search, shortest_route};
#[cfg(feature = "vector")]
pub use vector::{Least, Relaxation};
pub use vector::{Vector, vectorized};
