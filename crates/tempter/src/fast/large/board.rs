//! Part of a maze, with its cells numbered and a ring of wall around it (*sentinels*).
//!
//! On a board that is 5 wide with its ring, the neighbours of spot 7 are 2, 6, 8 and 12. The ring
//! costs a little memory, and saves a test for the edge at every step.

use crate::Maze;
use crate::decision::Reach;
use bitvec::prelude::*;
use grid_core::{Cell, Direction, Size};
use smallvec::SmallVec;

/// A cell's number on a [`Board`].
pub(super) type Spot = usize;

/// A direction, as an index into [`Direction::ALL`].
pub(super) type Way = usize;

/// Open cells in their bounding box, with a ring of wall around it.
pub(super) struct Board {
    /// The maze's cell just inside the ring's top left corner.
    corner: Cell,
    /// With the ring.
    size: Size,
    /// The open cells, in reading order.
    pub(super) spots: Vec<Spot>,
    /// For each open cell, a bit for each way that leads to another.
    pub(super) ways: Vec<u8>,
    pub(super) start: Spot,
    pub(super) door: Spot,
}

impl Board {
    pub(super) fn of_maze(maze: &Maze) -> Self {
        let cells: Vec<Cell> =
            maze.open.size().cells().filter(|&cell| maze.open.contains(cell)).collect();
        Self::new(&cells, maze.start, maze.door)
    }

    /// `cells` must include `start` and `door`.
    pub(super) fn new(cells: &[Cell], start: Cell, door: Cell) -> Self {
        let extreme = |pick: fn(usize, usize) -> usize| {
            cells.iter().fold(start, |a, b| Cell::new(pick(a.row, b.row), pick(a.col, b.col)))
        };
        let (corner, last) = (extreme(usize::min), extreme(usize::max));
        let size = Size::new(last.row - corner.row + 3, last.col - corner.col + 3);
        let spot = |cell: Cell| (cell.row - corner.row + 1) * size.cols + cell.col - corner.col + 1;
        let mut open = bitvec![0; size.area()];
        cells.iter().for_each(|&cell| open.set(spot(cell), true));

        let (spots, ways) = (open.iter_ones().collect(), vec![0; size.area()]);
        let mut board = Self { corner, size, spots, ways, start: spot(start), door: spot(door) };
        for spot in open.iter_ones() {
            board.ways[spot] = (0..4).map(|way| u8::from(open[board.step(spot, way)]) << way).sum();
        }
        board
    }

    pub(super) fn reach(&self) -> Reach {
        let distances = self.distances(self.start);
        let count = |parity| distances.iter().flatten().filter(|&d| d % 2 == parity).count() as u64;
        let distance_to_door = distances[self.door].map(u64::from);
        Reach { distance_to_door, like_start: count(0), unlike_start: count(1) }
    }

    /// Without the cells that no walk of `moves` has time to visit. The door must not be too far.
    pub(super) fn within_reach(&self, moves: usize) -> Self {
        let (from_start, to_door) = (self.distances(self.start), self.distances(self.door));
        let in_time = |&spot: &Spot| {
            from_start[spot].zip(to_door[spot]).is_some_and(|(a, b)| (a + b) as usize <= moves)
        };
        let cells: Vec<Cell> =
            self.spots.iter().copied().filter(in_time).map(|spot| self.cell(spot)).collect();
        Self::new(&cells, self.cell(self.start), self.cell(self.door))
    }

    /// One more than the highest spot.
    pub(super) fn area(&self) -> usize {
        self.size.area()
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell::new(
            self.corner.row + spot / self.size.cols - 1,
            self.corner.col + spot % self.size.cols - 1,
        )
    }

    /// Whether `spot` has the start's colour on a chessboard.
    pub(super) fn is_like_start(&self, spot: Spot) -> bool {
        self.cell(spot).distance(self.cell(self.start)) % 2 == 0
    }

    pub(super) fn is_end(&self, spot: Spot) -> bool {
        spot == self.start || spot == self.door
    }

    #[inline]
    pub(super) fn step(&self, spot: Spot, way: Way) -> Spot {
        spot.wrapping_add([self.size.cols.wrapping_neg(), usize::MAX, 1, self.size.cols][way % 4])
    }

    pub(super) fn neighbours(&self, spot: Spot) -> SmallVec<[Spot; 4]> {
        let mut neighbours = SmallVec::new();
        each_way(self.ways[spot]).for_each(|way| neighbours.push(self.step(spot, way)));
        neighbours
    }

    /// The fewest moves from one end to each cell. No walk goes on past the other end.
    pub(super) fn distances(&self, from: Spot) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.area()];
        distances[from] = Some(0);
        let mut queue = std::collections::VecDeque::from([(from, 0)]);
        while let Some((spot, distance)) = queue.pop_front() {
            for &next in self.neighbours(spot).iter() {
                if distances[next].is_none() {
                    distances[next] = Some(distance + 1);
                    queue.extend((!self.is_end(next)).then_some((next, distance + 1)));
                }
            }
        }
        distances
    }

    /// The spots from the start to the door, given the ways that each is linked in.
    #[inline]
    pub(super) fn follow(&self, links: &[u8]) -> impl Iterator<Item = Spot> {
        let mut onward = links[self.start];
        std::iter::successors(Some(self.start), move |&spot| {
            let way = each_way(onward).next()?;
            let next = self.step(spot, way);
            onward = links[next] & !(1 << opposite(way));
            Some(next)
        })
    }

    /// Links two neighbours, or unlinks them.
    #[inline]
    pub(super) fn toggle(&self, links: &mut [u8], spot: Spot, way: Way) {
        links[spot] ^= 1 << way;
        links[self.step(spot, way)] ^= 1 << opposite(way);
    }
}

/// The ways in a set of them.
#[inline]
pub(super) fn each_way(mut ways: u8) -> impl Iterator<Item = Way> {
    std::iter::from_fn(move || {
        let way = (ways != 0).then(|| ways.trailing_zeros() as Way);
        ways &= ways.wrapping_sub(1);
        way
    })
}

#[inline]
pub(super) fn opposite(way: Way) -> Way {
    Direction::ALL[way % 4].opposite() as Way
}
