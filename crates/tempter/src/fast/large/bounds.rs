//! An upper bound on a walk's length, from a *maximum flow* (a bipartite b-matching).
//!
//! ```text
//! S . D      A walk gives each cell at most two links, and each end one. Here the middle
//! X . X      cell can have only two of its three, so no walk has more than 2 moves.
//! ```
//!
//! The bound is quick, but it counts separate loops as if they were part of the walk.

use super::board::{Board, Spot, Way, each_way, opposite};

/// No walk from the start to the door has more moves than this, which has the right parity.
///
/// A walk links each of its cells to at most two others, and its ends to one. The most links
/// that obey just that rule are a maximum flow from one colour to the other. This is never weaker
/// than counting the cells of each colour, and it also sees where one colour is short locally.
pub(super) fn longest_walk(board: &Board) -> usize {
    let mut flow = Flow {
        board,
        links: vec![0; board.area()],
        came_by: vec![None; board.area()],
        queue: Vec::new(),
    };
    let mut links: usize = 0;
    for &spot in board.spots.iter().filter(|&&spot| board.is_like_start(spot)) {
        while flow.has_room(spot) && flow.augment(spot) {
            links += 1;
        }
    }
    let parity = usize::from(!board.is_like_start(board.door));
    links - (links + parity) % 2
}

struct Flow<'a> {
    board: &'a Board,
    links: Vec<u8>,
    /// The two moves that reached each cell. A search that fails leaves its marks, since no later
    /// one can succeed through those cells.
    came_by: Vec<Option<[u8; 2]>>,
    queue: Vec<Spot>,
}

impl Flow<'_> {
    fn has_room(&self, spot: Spot) -> bool {
        self.links[spot].count_ones() < if self.board.is_end(spot) { 1 } else { 2 }
    }

    /// Gives `source` one more link, by adding and removing links in turn up to a cell with room.
    fn augment(&mut self, source: Spot) -> bool {
        let board = self.board;
        self.queue.clear();
        self.queue.push(source);
        self.came_by[source] = Some([0; 2]);
        let mut next = 0;
        while let Some(&spot) = self.queue.get(next) {
            next += 1;
            for added in each_way(board.ways[spot] & !self.links[spot]) {
                let middle = board.step(spot, added);
                if self.has_room(middle) {
                    self.apply(source, spot, added);
                    return true;
                }
                for removed in each_way(self.links[middle]) {
                    let end = board.step(middle, removed);
                    if self.came_by[end].is_none() {
                        self.came_by[end] = Some([added as u8, removed as u8]);
                        self.queue.push(end);
                    }
                }
            }
        }
        false
    }

    fn apply(&mut self, source: Spot, mut spot: Spot, last: Way) {
        self.board.toggle(&mut self.links, spot, last);
        while let Some(ways) = self.came_by[spot].filter(|_| spot != source) {
            for way in ways.into_iter().rev().map(|way| opposite(way.into())) {
                self.board.toggle(&mut self.links, spot, way);
                spot = self.board.step(spot, way);
            }
        }
        self.queue.iter().for_each(|&spot| self.came_by[spot] = None);
    }
}
