//! What the solver finds out about a maze: a walk, or the reason why there is none.

use crate::{Maze, Walk};

/// Whether a walk of exactly T moves exists, with the evidence.
#[derive(Clone, Debug)]
pub enum Decision {
    /// It does, and here is one.
    Yes(Walk),
    /// It does not, for this reason.
    No(Reason),
    /// The search stopped early, for this reason.
    Unknown(&'static str),
}

/// Why there is no walk. If several reasons hold, the solver gives the first of this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Walls cut the door off from the start.
    Unreachable,
    /// The shortest walk has more than T moves.
    TooFar,
    /// T is odd and every walk is even, or the other way round.
    WrongParity,
    /// The start reaches fewer than T + 1 cells.
    TooFewCells {
        /// The cells that it reaches, the start and the door included.
        present: u64,
    },
    /// The start reaches too few cells of one colour of a chessboard.
    TooFewOfOneColour {
        /// Whether that is the colour of the start.
        like_start: bool,
        /// How many cells of that colour a walk needs.
        needed: u64,
        /// How many there are.
        present: u64,
    },
    /// A bound decided, with no search: too many cells are dead ends or otherwise of no use.
    TooFewUsableCells,
    /// The search tried every walk that the bounds allow.
    Exhausted,
}

/// What a breadth-first search from the start finds, when it does not go on past the door.
pub(crate) struct Reach {
    pub(crate) distance_to_door: Option<u64>,
    /// The cells reached that have the colour of the start.
    pub(crate) like_start: u64,
    pub(crate) unlike_start: u64,
}

impl Reach {
    /// The plainest reason why `maze` has no walk, if distance and counting show one.
    pub(crate) fn reason(&self, maze: &Maze) -> Option<Reason> {
        let Some(distance) = self.distance_to_door else { return Some(Reason::Unreachable) };
        let (moves, present) = (maze.moves, self.like_start + self.unlike_start);
        let too_few = |like_start, needed, present| {
            (present < needed).then_some(Reason::TooFewOfOneColour { like_start, needed, present })
        };
        if distance > moves {
            Some(Reason::TooFar)
        } else if !maze.has_right_parity() {
            Some(Reason::WrongParity)
        } else if present <= moves {
            Some(Reason::TooFewCells { present })
        } else {
            too_few(false, moves.div_ceil(2), self.unlike_start).or(too_few(
                true,
                moves / 2 + 1,
                self.like_start,
            ))
        }
    }
}

impl Decision {
    pub(crate) fn word(&self) -> &'static str {
        match self {
            Self::Yes(_) => "YES",
            Self::No(_) => "NO",
            Self::Unknown(_) => "UNKNOWN",
        }
    }
}
