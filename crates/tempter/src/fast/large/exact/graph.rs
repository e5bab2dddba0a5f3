//! *Edge contraction*: a board as junctions, and the corridors between them.
//!
//! ```text
//! S . + . D      The junctions are S, D and the two `+`. Between the two `+` there is a
//! . X . X .      corridor of 2 moves, and from S to the lower `+` there is one of 4.
//! . . + . .
//! ```
//!
//! A walk uses a corridor as a whole or not at all, so a maze of long corridors is a small graph.

use crate::fast::large::board::{Board, Spot, Way, each_way, opposite};
use smallvec::SmallVec;

pub(super) struct Graph {
    /// In reading order.
    pub(super) junctions: Vec<Junction>,
    pub(super) corridors: Vec<Corridor>,
}

pub(super) struct Junction {
    pub(super) spot: Spot,
    pub(super) is_end: bool,
    pub(super) corridors: SmallVec<[usize; 4]>,
}

pub(super) struct Corridor {
    /// The junctions at its two ends.
    pub(super) ends: [usize; 2],
    /// The way in which it leaves the first of them.
    way: Way,
    pub(super) moves: usize,
}

impl Graph {
    pub(super) fn new(board: &Board) -> Self {
        let spots: Vec<Spot> =
            board.spots.iter().copied().filter(|&spot| is_junction(board, spot)).collect();
        let junction = |&spot: &Spot| Junction {
            spot,
            is_end: board.is_end(spot),
            corridors: SmallVec::new(),
        };
        let mut graph =
            Self { junctions: spots.iter().map(junction).collect(), corridors: Vec::new() };
        for (from, &spot) in spots.iter().enumerate() {
            for way in each_way(board.ways[spot]) {
                let (moves, end) = steps(board, spot, way)
                    .fold((0, spot), |(moves, _), (spot, way)| (moves + 1, board.step(spot, way)));
                let to = spots.binary_search(&end).expect("a corridor ends at a junction");
                debug_assert!(to != from, "a ring on one junction would be a block of its own");
                if from < to {
                    graph.junctions[from].corridors.push(graph.corridors.len());
                    graph.junctions[to].corridors.push(graph.corridors.len());
                    graph.corridors.push(Corridor { ends: [from, to], way, moves });
                }
            }
        }
        graph
    }

    /// The junction at the other end of `corridor`.
    #[inline]
    pub(super) fn across(&self, corridor: usize, junction: usize) -> usize {
        let [first, second] = self.corridors[corridor].ends;
        if first == junction { second } else { first }
    }

    /// Links the cells along `corridor`.
    pub(super) fn draw(&self, board: &Board, corridor: usize, links: &mut [u8]) {
        let Corridor { ends: [from, _], way, .. } = self.corridors[corridor];
        steps(board, self.junctions[from].spot, way)
            .for_each(|(spot, way)| board.toggle(links, spot, way));
    }
}

fn is_junction(board: &Board, spot: Spot) -> bool {
    board.ways[spot].count_ones() != 2 || board.is_end(spot)
}

/// The moves of the corridor that leaves `spot` by `way`.
fn steps(board: &Board, spot: Spot, way: Way) -> impl Iterator<Item = (Spot, Way)> {
    std::iter::successors(Some((spot, way)), |&(spot, way)| {
        let next = board.step(spot, way);
        let onward = each_way(board.ways[next]).find(|&onward| onward != opposite(way))?;
        (!is_junction(board, next)).then_some((next, onward))
    })
}
