//! A walk being edited, with an *undo log* back to its last committed state.
//!
//! ```text
//! . .        b-c      A bump toggles the four links of one square. Toggling the same links
//! a-d   ->   a d      again undoes it, so the log is only a list of links.
//! ```

use crate::fast::large::board::{Board, Spot, Way, each_way, opposite};
use grid_core::Cell;

pub(super) struct Draft<'a> {
    pub(super) board: &'a Board,
    /// For each cell, a bit for each way that the walk uses.
    pub(super) links: Vec<u8>,
    /// The number of links, which is the walk's length while there are no loops or loose ends.
    pub(super) moves: usize,
    /// Links made or broken since the last commit.
    changes: Vec<(Spot, Way)>,
    /// The cells marked with `stamp` are on the walk itself, and not on a stray loop.
    marks: Vec<u64>,
    stamp: u64,
    /// Cells visited so far.
    pub(super) work: u64,
}

impl<'a> Draft<'a> {
    pub(super) fn shortest(board: &'a Board) -> Self {
        let (links, marks) = (vec![0; board.area()], vec![0; board.area()]);
        let mut draft =
            Self { board, links, moves: 0, changes: Vec::new(), marks, stamp: 0, work: 0 };
        let distances = board.distances(board.door);
        let mut spot = board.start;
        while let Some(way) = each_way(board.ways[spot]).find(|&way| {
            distances[board.step(spot, way)].is_some_and(|left| Some(left) < distances[spot])
        }) {
            spot = draft.toggle(spot, way);
        }
        draft
    }

    pub(super) fn cells(&self) -> Vec<Cell> {
        self.board.follow(&self.links).map(|spot| self.board.cell(spot)).collect()
    }

    /// Makes or breaks a link, and returns the cell at its other end.
    pub(super) fn toggle(&mut self, spot: Spot, way: Way) -> Spot {
        self.board.toggle(&mut self.links, spot, way);
        self.moves = if self.is_linked(spot, way) { self.moves + 1 } else { self.moves - 1 };
        self.changes.push((spot, way));
        self.board.step(spot, way)
    }

    pub(super) fn commit(&mut self) {
        self.work += 8 * self.changes.len() as u64;
        self.changes.clear();
    }

    pub(super) fn undo(&mut self) {
        for index in 0..self.changes.len() {
            let (spot, way) = self.changes[index];
            self.toggle(spot, way);
        }
        self.commit();
    }

    /// Pushes links out into pairs of free cells, near the changes so far, up to `wanted` moves.
    pub(super) fn bump_out(&mut self, wanted: usize) {
        let mut next = 0;
        while next < self.changes.len() && self.moves < wanted {
            let (spot, way) = self.changes[next];
            next += 1;
            let other = self.board.step(spot, way);
            for side in beside(way) {
                let (a, b) = (self.board.step(spot, side), self.board.step(other, side));
                let is_square = self.board.ways[spot] & self.board.ways[other] & (1 << side) != 0;
                let is_free = |a: Spot, b: Spot| self.links[a] | self.links[b] == 0;
                if is_square
                    && ((self.is_linked(spot, way) && is_free(a, b))
                        || (self.is_linked(a, way) && is_free(spot, other)))
                {
                    self.flip_square(spot, way, side);
                    break;
                }
            }
        }
    }

    /// Splices each stray loop into the walk where the two run side by side, or else erases it.
    pub(super) fn absorb_loops(&mut self) {
        self.stamp += 1;
        let mut cells = 0;
        for spot in self.board.follow(&self.links) {
            self.marks[spot] = self.stamp;
            cells += 1;
        }
        self.work += cells as u64;
        if cells == self.moves + 1 {
            return;
        }
        // A loop may touch the walk only through another, so erasing waits for the second pass.
        for may_erase in [false, true] {
            for index in 0..self.changes.len() {
                let spot = self.changes[index].0;
                if self.links[spot] != 0 && self.marks[spot] != self.stamp {
                    self.absorb_loop(spot, may_erase);
                }
            }
        }
    }

    fn absorb_loop(&mut self, first: Spot, may_erase: bool) {
        let mut ring = Vec::new();
        let (mut spot, mut onward) = (first, self.links[first]);
        while ring.is_empty() || spot != first {
            let way = onward.trailing_zeros() as Way;
            ring.push((spot, way));
            spot = self.board.step(spot, way);
            onward = self.links[spot] & !(1 << opposite(way));
        }
        self.work += 4 * ring.len() as u64;
        let splice = ring.iter().find_map(|&(spot, way)| {
            let is_parallel = |&side: &Way| {
                let facing = self.board.step(spot, side);
                self.marks[facing] == self.stamp && self.is_linked(facing, way)
            };
            Some((spot, way, beside(way).into_iter().find(is_parallel)?))
        });
        if let Some((spot, way, side)) = splice {
            self.flip_square(spot, way, side);
            ring.iter().for_each(|&(spot, _)| self.marks[spot] = self.stamp);
        } else if may_erase {
            ring.iter().for_each(|&(spot, way)| _ = self.toggle(spot, way));
        }
    }

    /// Toggles the four links of the square that has a corner at `spot`.
    fn flip_square(&mut self, spot: Spot, way: Way, side: Way) {
        [way, side, opposite(way), opposite(side)]
            .into_iter()
            .fold(spot, |spot, way| self.toggle(spot, way));
    }

    fn is_linked(&self, spot: Spot, way: Way) -> bool {
        self.links[spot] & (1 << way) != 0
    }
}

/// The two ways at right angles to `way`.
fn beside(way: Way) -> [Way; 2] {
    [way ^ 1, way ^ 2]
}
