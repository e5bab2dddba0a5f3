//! **Start with `src/plain.rs`.** It is the whole simple solution, as one short program.
//!
//! # As a library
//!
//! With `default-features = false`, the crate needs none of the command line's dependencies.
//!
//! ```
//! let lake = frogger::Lake::new([(17, 4), (19, 4), (18, 5)])?;
//! assert_eq!(lake.frog_distance(), 2f64.sqrt());
//! assert_eq!(lake.route(), [0, 2, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
// In rustdoc, these take the place of the README's links to the files.
//! [`plain.rs`]: plain
//! [`contest.rs`]: contest
//!
#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(feature = "cli")]
mod explain;
mod fast;
#[cfg(any(feature = "lab", all(test, feature = "cli")))]
mod lab;

/// The program to hand in.
pub mod contest;
/// The program to learn from.
pub mod plain;

pub use fast::Frogger;

use grid_core::Problem;

const MAX_COORDINATE: i64 = 1_000_000_000;

/// One case. The frog sits on the first stone and wants to reach the second.
#[derive(Clone, Debug)]
pub struct Lake {
    /// Always at least two.
    stones: Vec<Stone>,
}

/// Why some stones are not a [`Lake`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LakeError {
    /// There are fewer than two stones.
    TooFewStones,
    /// There are more than 10^7 stones.
    TooManyStones,
    /// The stone with this index has a coordinate beyond ±10^9.
    TooFarOut(usize),
}

impl Lake {
    /// The lake with stones at these points, each given as `(x, y)`.
    pub fn new(points: impl IntoIterator<Item = (i32, i32)>) -> Result<Self, LakeError> {
        let points = points.into_iter().take(fast::MAX_STONES + 1);
        let stones: Vec<Stone> = points.map(|(x, y)| Stone { x, y }).collect();
        let is_far = |axis: i32| i64::from(axis).abs() > MAX_COORDINATE;
        match stones.iter().position(|stone| is_far(stone.x) || is_far(stone.y)) {
            Some(index) => Err(LakeError::TooFarOut(index)),
            None if stones.len() < 2 => Err(LakeError::TooFewStones),
            None if stones.len() > fast::MAX_STONES => Err(LakeError::TooManyStones),
            None => Ok(Self { stones }),
        }
    }

    /// Each stone's `(x, y)`, in the order given.
    pub fn stones(&self) -> impl ExactSizeIterator<Item = (i32, i32)> + '_ {
        self.stones.iter().map(|stone| (stone.x, stone.y))
    }

    /// The exact square of the frog distance.
    pub fn squared_frog_distance(&self) -> u64 {
        Frogger::default().solve(self)
    }

    /// The longest jump of the route whose longest jump is shortest.
    pub fn frog_distance(&self) -> f64 {
        (self.squared_frog_distance() as f64).sqrt()
    }

    /// The indices of the stones on such a route. The first is 0 and the last is 1.
    pub fn route(&self) -> Vec<usize> {
        fast::evidence::route(&self.stones, self.squared_frog_distance())
    }
}

/// Two stones on the same spot.
impl Default for Lake {
    fn default() -> Self {
        Self { stones: vec![Stone::default(); 2] }
    }
}

impl std::fmt::Display for LakeError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::TooFewStones => write!(formatter, "a lake needs at least 2 stones"),
            Self::TooManyStones => {
                write!(formatter, "a lake has at most {} stones", fast::MAX_STONES)
            }
            Self::TooFarOut(index) => {
                write!(
                    formatter,
                    "the stone at index {index} has a coordinate beyond ±{MAX_COORDINATE}"
                )
            }
        }
    }
}

impl std::error::Error for LakeError {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Stone {
    x: i32,
    y: i32,
}

impl Stone {
    /// The squared distance. Within ±10^9 it is at most 8 × 10^18, which fits.
    #[inline]
    fn squared_distance(self, other: Self) -> u64 {
        let (dx, dy) = (i64::from(self.x - other.x), i64::from(self.y - other.y));
        (dx * dx + dy * dy) as u64
    }
}
