//! The tests stand apart, so that a submission can take the other files whole.

mod cheapest_path;
mod search;
mod words;
