//! Splitting a maze at its cut cells, into *biconnected components* (Tarjan), here called blocks.
//!
//! ```text
//! S . . X . . .      A walk passes the cut cell `c` only once. So it crosses a fixed chain of
//! . . . c . . .      blocks, and its length is the sum of theirs. A block off the chain could
//! . . . X . . D      never be left again, and is dropped.
//! ```
//!
//! Without its own two ends, a block may fall into several *parts*. A walk uses only one of them.

use super::board::{Board, Spot};
use super::bounds;
use grid_core::Cell;

/// The blocks from the start to the door. Each one's door is the next one's start.
pub(super) struct Chain {
    pub(super) blocks: Vec<Block>,
}

pub(super) struct Block {
    /// Never empty.
    pub(super) parts: Vec<Part>,
}

pub(super) struct Part {
    /// With the two ends of its block.
    pub(super) board: Board,
    /// No walk across it has more moves than this.
    pub(super) longest: usize,
}

impl Block {
    fn new(board: &Board) -> Self {
        let mut is_taken = vec![false; board.area()];
        (is_taken[board.start], is_taken[board.door]) = (true, true);
        let mut regions = Vec::new();
        for &first in &board.spots {
            let (mut region, mut pending) = (Vec::new(), vec![first]);
            while let Some(spot) = pending.pop() {
                if !std::mem::replace(&mut is_taken[spot], true) {
                    region.push(board.cell(spot));
                    pending.extend(board.neighbours(spot));
                }
            }
            // A block of one move has nothing between its ends.
            regions.extend(Some(region).filter(|region| {
                !region.is_empty() || (board.spots.len() == 2 && first == board.start)
            }));
        }
        let ends = [board.start, board.door].map(|end| board.cell(end));
        let part = |region: Vec<Cell>| {
            let board = Board::new(&[&region[..], &ends].concat(), ends[0], ends[1]);
            Part { longest: bounds::longest_walk(&board), board }
        };
        Self { parts: regions.into_iter().map(part).collect() }
    }

    pub(super) fn longest(&self) -> usize {
        self.parts.iter().map(|part| part.longest).max().unwrap_or(0)
    }
}

impl Chain {
    /// The door must be reachable.
    pub(super) fn new(board: &Board) -> Self {
        let tree = Tree::new(board);
        // A block is named by its first cell below its entrance. Parents come first in this order.
        let mut block_of = vec![0; board.area()];
        let mut members = vec![Vec::new(); board.area()];
        for &spot in &tree.order[1..] {
            let parent = tree.parent[spot];
            block_of[spot] =
                if tree.low_link[spot] >= tree.rank[parent] { spot } else { block_of[parent] };
            members[block_of[spot]].push(board.cell(spot));
        }
        let mut blocks = Vec::new();
        let mut exit = board.door;
        while exit != board.start {
            let (cells, entrance) = (&mut members[block_of[exit]], tree.parent[block_of[exit]]);
            cells.push(board.cell(entrance));
            let board = Board::new(cells, board.cell(entrance), board.cell(exit));
            blocks.push(Block::new(&board));
            exit = entrance;
        }
        blocks.reverse();
        Self { blocks }
    }

    /// No walk has more moves than this.
    pub(super) fn longest(&self) -> usize {
        self.blocks.iter().map(Block::longest).sum()
    }

    /// As one board, the parts that are long enough for a walk of `moves`.
    pub(super) fn board(&self, moves: usize) -> Board {
        let shortfall = self.longest() - moves;
        let mut cells = Vec::new();
        for block in &self.blocks {
            for Part { board, .. } in
                block.parts.iter().filter(|part| part.longest + shortfall >= block.longest())
            {
                cells.extend(board.spots.iter().map(|&spot| board.cell(spot)));
            }
        }
        let [first, last] =
            [0, self.blocks.len() - 1].map(|block| &self.blocks[block].parts[0].board);
        Board::new(&cells, first.cell(first.start), last.cell(last.door))
    }
}

/// A depth-first tree from the start, with Tarjan's low-link values.
struct Tree {
    order: Vec<Spot>,
    /// Each cell's place in `order`, from 1.
    rank: Vec<usize>,
    parent: Vec<Spot>,
    /// The least rank that a cell's subtree touches.
    low_link: Vec<usize>,
}

impl Tree {
    /// Keeps its own stack, since the tree may be 65,536 deep.
    fn new(board: &Board) -> Self {
        let zeros = vec![0; board.area()];
        let mut tree =
            Self { order: Vec::new(), rank: zeros.clone(), parent: zeros.clone(), low_link: zeros };
        let mut stack = vec![(board.start, board.start)];
        while let Some((spot, parent)) = stack.pop() {
            if tree.rank[spot] == 0 {
                tree.order.push(spot);
                (tree.rank[spot], tree.parent[spot]) = (tree.order.len(), parent);
                stack.extend(
                    board
                        .neighbours(spot)
                        .iter()
                        .filter(|&&next| tree.rank[next] == 0)
                        .map(|&next| (next, spot)),
                );
            }
        }
        for &spot in tree.order.iter().rev() {
            let reach = |&next: &Spot| {
                if tree.parent[next] == spot && next != board.start {
                    tree.low_link[next]
                } else {
                    tree.rank[next]
                }
            };
            tree.low_link[spot] = board.neighbours(spot).iter().map(reach).min().unwrap_or(0);
        }
        tree
    }
}
