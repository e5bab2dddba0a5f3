#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "large"), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;

#[cfg(feature = "cli")]
mod evidence;
#[cfg(feature = "cli")]
mod explain;
mod fast;
#[cfg(any(feature = "lab", all(test, feature = "cli")))]
mod lab;

pub use fast::Frogger;

use alloc::vec::Vec;

/// One case. The frog sits on the first stone and wants to reach the second.
#[derive(Clone, Debug, Default)]
pub struct Lake {
    stones: Vec<Stone>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Stone {
    x: i32,
    y: i32,
}

impl Stone {
    /// The squared distance. Within ±10^9 it is at most 8 × 10^18, which fits.
    #[inline]
    fn gap(self, other: Self) -> u64 {
        let (dx, dy) = (i64::from(self.x - other.x), i64::from(self.y - other.y));
        (dx * dx + dy * dy) as u64
    }
}
