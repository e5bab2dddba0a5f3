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

/// Each set of cells is one word. A gap after each row keeps shifts from wrapping round.
pub(crate) struct Board {
    /// What a move down shifts a cell by.
    pub(crate) stride: u32,
    pub(crate) start: u64,
    pub(crate) door: u64,
    /// The open cells, without the start and the door.
    pub(crate) free: u64,
    /// The cells of the door's colour on a chessboard.
    pub(crate) door_colour: u64,
}

impl Board {
    /// `open` holds every cell but the walls. `stride` is even, and more than the width.
    #[inline(always)]
    pub(crate) fn new(open: u64, start: u64, door: u64, stride: u32) -> Self {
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
    pub(crate) fn around(&self, cells: u64) -> u64 {
        (cells << 1) | (cells >> 1) | (cells << self.stride) | (cells >> self.stride)
    }

    /// The cells with at least two neighbours in `cells`, and those with at least three.
    #[inline(always)]
    pub(super) fn crowded(&self, cells: u64) -> (u64, u64) {
        let both_sides = (cells << 1) & (cells >> 1);
        let both_ends = (cells << self.stride) & (cells >> self.stride);
        let a_side = (cells << 1) | (cells >> 1);
        let an_end = (cells << self.stride) | (cells >> self.stride);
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
        let same = (free & self.door_colour).count_ones();
        let other = (free & !self.door_colour).count_ones();
        (2 * same + 2).min(2 * other + 1) >= moves
    }

    /// Cut cells: drops each pocket that has a single way in and holds neither end of the walk.
    #[inline(always)]
    pub(super) fn without_pockets(&self, here: u64, mut free: u64) -> u64 {
        let all = free | here | self.door;
        let stride = self.stride;
        let squares = all & (all >> 1) & (all >> stride) & (all >> stride >> 1);
        // Only a cell whose neighbours are not joined right around it can be a cut cell:
        //
        //   . . .        . . X        The left `c` is in two open squares that join all three of
        //   . c .        . c .        its neighbours. The right one is in two squares that touch
        //   X X X        X . .        only at `c`, so it is a suspect.
        //
        // `falling` marks the lower right and upper left corners of open squares, and `rising`
        // the other two. Each suspect is then taken out, to see what can still be reached.
        let falling = [squares << stride << 1, squares];
        let rising = [squares << stride, squares << 1];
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
