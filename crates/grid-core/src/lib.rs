#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod basics;
mod output;
mod problem;
mod scan;

pub mod raw;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "cli")]
pub mod explain;
#[cfg(feature = "lab")]
pub mod lab;

pub use basics::*;
pub use output::Output;
pub use problem::{Framing, Problem, Progress, Watch};
pub use scan::{Field, InputError, Scanner, Source, Symbol};
