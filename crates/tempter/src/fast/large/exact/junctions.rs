//! Trying every route through a block that is mostly corridors.
//!
//! Winding corridors cross a frontier many times, so they defeat the sweep even when they leave
//! only a handful of choices.

use super::{Crossings, Stopped};
use crate::fast::large::board::{Board, Spot, Way, each_way};
use grid_core::{Cell, Progress, Watch};
use std::collections::BTreeMap;

/// Roughly what one step of the search costs, in the units of effort.
const STEP_EFFORT: u64 = 100;
const STEPS_PER_REPORT: u64 = 1 << 15;

/// A set of junctions. The start is number 0, and the door number 1.
type Junctions = u128;

pub(super) const MAX_FORKS: usize = Junctions::BITS as usize - 2;

pub(super) struct Routes<'a> {
    board: &'a Board,
    junctions: Vec<Spot>,
    /// For each length found, the way that one route leaves each of its junctions.
    found: BTreeMap<usize, Vec<u8>>,
}

struct Corridor {
    way: Way,
    to: usize,
    moves: usize,
}

struct Search<'a> {
    corridors: Vec<Vec<Corridor>>,
    adjacent: Vec<Junctions>,
    ways: Vec<u8>,
    steps_left: u64,
    watch: &'a mut dyn Watch,
    is_stopped: bool,
}

impl<'a> Routes<'a> {
    /// Every length, unless the effort runs out. The board has at most [`MAX_FORKS`] forks.
    pub(super) fn find(
        board: &'a Board,
        effort: u64,
        watch: &mut dyn Watch,
    ) -> Result<Option<Self>, Stopped> {
        let forks = board
            .spots
            .iter()
            .copied()
            .filter(|&spot| board.ways[spot].count_ones() > 2 && !board.is_end(spot));
        let junctions: Vec<Spot> = [board.start, board.door].into_iter().chain(forks).collect();
        let mut routes = Self { board, junctions, found: BTreeMap::new() };
        let from = |&spot: &Spot| {
            each_way(board.ways[spot]).map(|way| routes.follow(spot, way, |_| {})).collect()
        };
        let corridors: Vec<Vec<Corridor>> = routes.junctions.iter().map(from).collect();
        let adjacent = corridors
            .iter()
            .map(|out| out.iter().fold(0, |set, corridor| set | (1 << corridor.to)))
            .collect();
        let mut search = Search {
            corridors,
            adjacent,
            ways: Vec::new(),
            steps_left: effort / STEP_EFFORT,
            watch,
            is_stopped: false,
        };
        let is_complete = search.extend(0, !1, 0, &mut routes.found);
        if search.is_stopped { Err(Stopped) } else { Ok(is_complete.then_some(routes)) }
    }

    /// Walks the corridor that leaves `spot` by `first`, showing `visit` each cell after `spot`.
    fn follow(&self, mut spot: Spot, first: Way, mut visit: impl FnMut(Spot)) -> Corridor {
        let (mut way, mut moves) = (first, 0);
        loop {
            (spot, moves) = (self.board.step(spot, way), moves + 1);
            visit(spot);
            let onward = self.board.ways[spot] & !(8 >> way);
            if onward.count_ones() != 1 || self.board.is_end(spot) {
                let to = self
                    .junctions
                    .iter()
                    .position(|&junction| junction == spot)
                    .expect("a block has no dead end");
                return Corridor { way: first, to, moves };
            }
            way = onward.trailing_zeros() as Way;
        }
    }
}

impl Crossings for Routes<'_> {
    fn lengths(&self) -> Vec<usize> {
        self.found.keys().copied().collect()
    }

    fn is_complete(&self) -> bool {
        true
    }

    fn walk(&self, moves: usize, _watch: &mut dyn Watch) -> Result<Vec<Cell>, Stopped> {
        let mut spots = vec![self.board.start];
        for &way in &self.found[&moves] {
            self.follow(spots[spots.len() - 1], way.into(), |spot| spots.push(spot));
        }
        Ok(spots.into_iter().map(|spot| self.board.cell(spot)).collect())
    }
}

impl Search<'_> {
    /// Tries every way on from `here`, and says whether it got through them all. It recurses at
    /// most once for each junction.
    fn extend(
        &mut self,
        here: usize,
        unused: Junctions,
        moves: usize,
        found: &mut BTreeMap<usize, Vec<u8>>,
    ) -> bool {
        if here == 1 {
            found.entry(moves).or_insert_with(|| self.ways.clone());
            return true;
        }
        if self.steps_left == 0 || self.is_stopped {
            return false;
        }
        self.steps_left -= 1;
        if self.steps_left % STEPS_PER_REPORT == STEPS_PER_REPORT - 1 {
            self.is_stopped =
                !self.watch.keep_going(Progress { stage: "trying routes", done: 0, total: 1 });
        }
        let usable = self.reached_from_door(unused);
        (0..self.corridors[here].len()).all(|index| {
            let Corridor { way, to, moves: length } = self.corridors[here][index];
            self.ways.push(way as u8);
            let is_complete = usable & (1 << to) == 0
                || self.extend(to, usable & !(1 << to), moves + length, found);
            self.ways.pop();
            is_complete
        })
    }

    fn reached_from_door(&self, unused: Junctions) -> Junctions {
        let (mut reached, mut pending): (Junctions, Junctions) = (0b10, 0b10);
        while pending != 0 {
            let new = self.adjacent[pending.trailing_zeros() as usize] & unused & !reached;
            (reached, pending) = (reached | new, (pending & (pending - 1)) | new);
        }
        reached
    }
}
