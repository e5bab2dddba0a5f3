//! A maze as *bitboards*, and the cuts that need no search.
//!
//! A set of cells is one word. A gap after each row keeps a shift from entering the next row:
//!
//! ```text
//! S . X        bits 0 1 2 (3)       start = bit 0, door = bit 6, free = bits 1, 4 and 5
//! . . D             4 5 6 (7)       right is << 1, and down is << 4
//! ```
//!
//! So four shifts give the neighbours of all the cells at once. The limit is 64 bits.

use crate::Maze;
use crate::decision::Reach;
use grid_core::Cell;

/// Each set of cells is one word. A gap after each row keeps shifts from wrapping round.
pub(crate) struct Board {
    /// What a move down shifts a cell by.
    pub(super) stride: u32,
    pub(super) start: u64,
    pub(super) door: u64,
    /// The open cells, without the start and the door.
    pub(super) free: u64,
    /// The cells of the door's colour on a chessboard.
    door_colour: u64,
}

impl Board {
    #[inline(always)]
    pub(super) fn new(maze: &Maze) -> Self {
        let open =
            maze.open.bytes().iter().rev().fold(0, |word, &byte| (word << 8) | u64::from(byte));
        let (start, door) = (1 << maze.open.index(maze.start), 1 << maze.open.index(maze.door));
        let stride = maze.open.index(Cell::new(1, 0)) as u32;
        let mut odd_rows = 0;
        for row in (stride..64).step_by(2 * stride as usize) {
            odd_rows |= ((1 << stride) - 1) << row;
        }
        // Every second bit, inverted in every second row, is a chessboard.
        let black: u64 = 0x5555_5555_5555_5555 ^ odd_rows;
        let door_colour = if black & door != 0 { black } else { !black };
        Self { stride, start, door, free: open & !(start | door), door_colour }
    }

    #[inline(always)]
    pub(super) fn around(&self, cells: u64) -> u64 {
        (cells << 1) | (cells >> 1) | (cells << self.stride) | (cells >> self.stride)
    }

    /// Breadth-first search from the start, a whole layer at a time.
    #[inline(always)]
    pub(super) fn reach(&self) -> Reach {
        let (mut reached, mut layer) = (self.start, self.start);
        let (mut distance, mut distance_to_door) = (0, None);
        while layer != 0 {
            distance += 1;
            layer = self.around(layer & !self.door) & (self.free | self.door) & !reached;
            reached |= layer;
            if layer & self.door != 0 {
                distance_to_door = Some(distance);
            }
        }
        let colour = self.door_colour;
        let start_colour = if colour & self.start != 0 { colour } else { !colour };
        let count = |colour: u64| u64::from((reached & colour).count_ones());
        Reach {
            distance_to_door,
            like_start: count(start_colour),
            unlike_start: count(!start_colour),
        }
    }

    /// The cells with at least two neighbours in `cells`, and those with at least three.
    #[inline(always)]
    pub(super) fn crowded(&self, cells: u64) -> (u64, u64) {
        let (left, right, up, down) =
            (cells << 1, cells >> 1, cells << self.stride, cells >> self.stride);
        let (both_sides, both_ends) = (left & right, up & down);
        let (a_side, an_end) = (left | right, up | down);
        (both_sides | both_ends | (a_side & an_end), (both_sides & an_end) | (both_ends & a_side))
    }

    /// The cells of `free` that a walk from `here` might still use, or `None` if no walk of
    /// `moves` can exist.
    #[inline(always)]
    pub(super) fn prune(&self, here: u64, mut free: u64, moves: u32) -> Option<u64> {
        // Dead ends: a walk must leave a cell by another side than it came in by.
        loop {
            let kept = free & self.crowded(free | here | self.door).0;
            if !self.has_enough(kept, moves) {
                return None;
            }
            if kept == free {
                break;
            }
            free = kept;
        }
        // Reachability: only what the door reaches in time counts.
        let mut reached = self.door;
        for _ in 1..moves {
            let next = reached | (self.around(reached) & free);
            if next == reached {
                break;
            }
            reached = next;
        }
        let usable = reached & free;
        (moves > 0 && self.around(here) & reached != 0 && self.has_enough(usable, moves))
            .then_some(usable)
    }

    /// Colour counts: back from the door, the cells of a walk alternate in colour.
    #[inline(always)]
    pub(super) fn has_enough(&self, free: u64, moves: u32) -> bool {
        let (same, other) =
            ((free & self.door_colour).count_ones(), (free & !self.door_colour).count_ones());
        (2 * same + 2).min(2 * other + 1) >= moves
    }

    /// Cut cells: drops each pocket that has a single way in and holds neither end of the walk.
    #[inline(always)]
    pub(super) fn without_pockets(&self, here: u64, mut free: u64) -> u64 {
        let (all, stride) = (free | here | self.door, self.stride);
        let squares = all & (all >> 1) & (all >> stride) & (all >> stride >> 1);
        // Only a cell whose neighbours are not joined right around it can be a cut cell:
        //
        //   . . .        . . X        The left `c` is in two open squares that join all three of
        //   . c .        . c .        its neighbours. The right one is in two squares that touch
        //   X X X        X . .        only at `c`, so it is a suspect.
        //
        // `falling` marks the lower right and upper left corners of open squares, and `rising`
        // the other two. Each suspect is then taken out, to see what can still be reached.
        let (falling, rising) =
            ([squares << stride << 1, squares], [squares << stride, squares << 1]);
        let in_two = (falling[0] | falling[1]) & (rising[0] | rising[1]);
        let in_three = in_two & ((falling[0] & falling[1]) | (rising[0] & rising[1]));
        let four_ways = (all << 1) & (all >> 1) & (all << stride) & (all >> stride);
        let mut suspects = free & self.crowded(all).1 & !in_three & !(in_two & !four_ways);
        while suspects != 0 {
            let suspect = suspects & suspects.wrapping_neg();
            let mut reached = here | self.door;
            loop {
                let next = reached | (self.around(reached) & free & !suspect);
                if next == reached {
                    break;
                }
                reached = next;
            }
            free &= reached | suspect;
            suspects &= free & !suspect;
        }
        free
    }
}
