#![cfg_attr(not(feature = "cli"), no_std)]

extern crate alloc;

#[cfg(feature = "lab")]
mod lab;
pub mod plain;

pub use plain::Vault;

#[cfg(feature = "cli")]
impl grid_core::explain::Explain for Vault {}
