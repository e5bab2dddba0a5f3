//! A module with a module of its own.
pub mod deep;