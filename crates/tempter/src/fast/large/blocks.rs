//! Splitting a maze at its cut cells.
//!
//! A walk passes a cut cell only once, so it crosses a fixed chain of blocks and its length is
//! the sum of theirs. Blocks off the chain can never be left again, and are dropped.

use super::board::{Board, Spot};
use super::bounds;
use grid_core::Cell;

/// The blocks from the start to the door. Each one's door is the next one's start.
pub(super) struct Chain {
    pub(super) blocks: Vec<Block>,
}

pub(super) struct Block {
    pub(super) board: Board,
    /// No walk across it has more moves than this.
    pub(super) longest: usize,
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
                if tree.highest_reach[spot] >= tree.rank[parent] { spot } else { block_of[parent] };
            members[block_of[spot]].push(board.cell(spot));
        }
        let mut blocks = Vec::new();
        let mut exit = board.door;
        while exit != board.start {
            let (cells, entrance) = (&mut members[block_of[exit]], tree.parent[block_of[exit]]);
            cells.push(board.cell(entrance));
            let board = Board::new(cells, board.cell(entrance), board.cell(exit));
            blocks.push(Block { longest: bounds::longest_walk(&board), board });
            exit = entrance;
        }
        blocks.reverse();
        Self { blocks }
    }

    /// No walk has more moves than this.
    pub(super) fn longest(&self) -> usize {
        self.blocks.iter().map(|block| block.longest).sum()
    }

    pub(super) fn cells(&self) -> usize {
        1 + self.blocks.iter().map(|block| block.board.spots.len() - 1).sum::<usize>()
    }

    /// All the blocks as one board.
    pub(super) fn board(&self) -> Board {
        let boards = || self.blocks.iter().map(|block| &block.board);
        let cells: Vec<Cell> =
            boards().flat_map(|board| board.spots.iter().map(|&spot| board.cell(spot))).collect();
        let (first, last) = (&self.blocks[0].board, &self.blocks[self.blocks.len() - 1].board);
        Board::new(&cells, first.cell(first.start), last.cell(last.door))
    }
}

/// A depth-first tree from the start, with Tarjan's low points.
struct Tree {
    order: Vec<Spot>,
    /// Each cell's place in `order`, from 1.
    rank: Vec<usize>,
    parent: Vec<Spot>,
    /// The least rank that a cell's subtree touches.
    highest_reach: Vec<usize>,
}

impl Tree {
    /// Keeps its own stack, since the tree may be 65,536 deep.
    fn new(board: &Board) -> Self {
        let zeros = vec![0; board.area()];
        let mut tree = Self {
            order: Vec::new(),
            rank: zeros.clone(),
            parent: zeros.clone(),
            highest_reach: zeros,
        };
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
                    tree.highest_reach[next]
                } else {
                    tree.rank[next]
                }
            };
            tree.highest_reach[spot] = board.neighbours(spot).iter().map(reach).min().unwrap_or(0);
        }
        tree
    }
}
