//! Stones grouped into square cells whose side is a power of two.
//!
//! In Z-order, every such cell is one run of the stones, whatever its size. So one sort serves
//! all sizes, and only the cells that a search comes near are ever listed.

use super::closest::{self, Jump};
use crate::Stone;
use rustc_hash::FxHashMap;

/// Cells are listed a block at a time, this many to a side, so that a block's cells fit a `u64`.
const BLOCK: u32 = 8;
/// A jump within the next level's diagonal lands at most this many cells away.
const REACH: u32 = 3;
/// Between cells with at most this many pairs of stones, all pairs are tried.
const FEW_PAIRS: usize = 256;
/// Makes every coordinate positive.
const OFFSET: i32 = 1 << 30;

/// The longest squared jump within a cell whose side is 2 to the power `level`.
pub(crate) fn diagonal(level: u32) -> u64 {
    2 * ((1u64 << level) - 1).pow(2)
}

/// The largest cells in which no jump is longer than `squared`.
pub(crate) fn level_for(squared: u64) -> u32 {
    (0..31).rev().find(|&level| diagonal(level) <= squared).unwrap_or(0)
}

/// The stones in Z-order.
pub(crate) struct SortedStones(Vec<Stone>);

impl SortedStones {
    pub(crate) fn new(stones: &[Stone]) -> Self {
        // Sorting the codes themselves computes each only once.
        let mut codes: Vec<u64> = stones.iter().map(|&stone| z_code(stone)).collect();
        codes.sort_unstable();
        Self(
            codes
                .into_iter()
                .map(|code| Stone {
                    x: squeeze(code) as i32 - OFFSET,
                    y: squeeze(code >> 1) as i32 - OFFSET,
                })
                .collect(),
        )
    }
}

/// A cell that holds at least one stone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellId {
    block: u32,
    /// Its place in the block, in Z-order.
    place: u8,
}

struct Block {
    occupied: u64,
    /// The cells that each frog has taken.
    claimed: [u64; 2],
    /// Where this block's entries begin in `bounds`.
    first_bound: u32,
}

/// The cells of one size.
pub(crate) struct Cells<'a> {
    stones: &'a [Stone],
    level: u32,
    by_position: FxHashMap<[u32; 2], u32>,
    /// The first stands for every empty block.
    blocks: Vec<Block>,
    /// For each block, where each of its cells starts in `stones`, and where the last ends.
    bounds: Vec<u32>,
    /// The closest stones of crowded cells that were found too far apart.
    known: FxHashMap<[CellId; 2], Jump>,
}

impl<'a> Cells<'a> {
    pub(crate) fn new(sorted: &'a SortedStones, level: u32) -> Self {
        let blocks = vec![Block { occupied: 0, claimed: [0; 2], first_bound: 0 }];
        Self {
            stones: &sorted.0,
            level,
            by_position: FxHashMap::default(),
            blocks,
            bounds: Vec::new(),
            known: FxHashMap::default(),
        }
    }

    pub(crate) fn containing(&mut self, stone: Stone) -> CellId {
        let position = self.position(stone);
        CellId { block: self.block_at(position.map(|axis| axis / BLOCK)), place: self.place(stone) }
    }

    pub(crate) fn stones(&self, cell: CellId) -> &'a [Stone] {
        let block = &self.blocks[cell.block as usize];
        let bound =
            (block.first_bound + (block.occupied & ((1 << cell.place) - 1)).count_ones()) as usize;
        &self.stones[self.bounds[bound] as usize..self.bounds[bound + 1] as usize]
    }

    pub(crate) fn claim(&mut self, cell: CellId, side: usize) {
        self.blocks[cell.block as usize].claimed[side] |= 1 << cell.place;
    }

    pub(crate) fn is_claimed(&self, cell: CellId, side: usize) -> bool {
        self.blocks[cell.block as usize].claimed[side] & (1 << cell.place) != 0
    }

    /// Whether `side` has claimed the cell that holds `stone`.
    #[cfg(feature = "cli")]
    pub(crate) fn has_claimed(&self, stone: Stone, side: usize) -> bool {
        let block = self.by_position.get(&self.position(stone).map(|axis| axis / BLOCK));
        block
            .is_some_and(|&block| self.is_claimed(CellId { block, place: self.place(stone) }, side))
    }

    /// Replaces `found` with the cells in reach of `cell` that `side` has not claimed.
    pub(crate) fn unclaimed_near(&mut self, cell: CellId, side: usize, found: &mut Vec<CellId>) {
        found.clear();
        let [x, y] = self.position(self.stones(cell)[0]);
        let blocks = |centre: u32| centre.saturating_sub(REACH) / BLOCK..=(centre + REACH) / BLOCK;
        for block_y in blocks(y) {
            for block_x in blocks(x) {
                let block = self.block_at([block_x, block_y]);
                let Block { occupied, claimed, .. } = self.blocks[block as usize];
                let mut places =
                    occupied & !claimed[side] & window(0, x, block_x) & window(1, y, block_y);
                while places != 0 {
                    found.push(CellId { block, place: places.trailing_zeros() as u8 });
                    places &= places - 1;
                }
            }
        }
    }

    /// A jump between two cells within `limit`, or else a lower bound above it on all of them.
    #[inline]
    pub(crate) fn jump(&mut self, from: CellId, to: CellId, limit: u64) -> Result<Jump, u64> {
        let (here, there) = (self.stones(from), self.stones(to));
        let jump = if here.len().saturating_mul(there.len()) <= FEW_PAIRS {
            closest::of_all_pairs(here, there)
        } else if let Some(&known) = self.known.get(&[from, to]) {
            known
        } else {
            let (a, b) = (self.position(here[0]), self.position(there[0]));
            let space = |axis: usize| {
                (u64::from(a[axis].abs_diff(b[axis]).saturating_sub(1)) << self.level).pow(2)
            };
            if space(0) + space(1) > limit {
                return Err(space(0) + space(1));
            }
            let jump = closest::within_or_shortest(here, there, limit);
            if jump.squared > limit {
                self.known.insert([from, to], jump);
            }
            jump
        };
        if jump.squared <= limit { Ok(jump) } else { Err(jump.squared) }
    }

    fn position(&self, stone: Stone) -> [u32; 2] {
        [stone.x, stone.y].map(|axis| (axis + OFFSET) as u32 >> self.level)
    }

    fn place(&self, stone: Stone) -> u8 {
        (z_code(stone) >> (2 * self.level)) as u8 % 64
    }

    fn block_at(&mut self, position: [u32; 2]) -> u32 {
        match self.by_position.get(&position) {
            Some(&block) => block,
            None => self.list_block(position),
        }
    }

    fn list_block(&mut self, position: [u32; 2]) -> u32 {
        let cell_code = |stone: &Stone| z_code(*stone) >> (2 * self.level);
        let code = spread(position[0]) | (spread(position[1]) << 1);
        let mut at = self.stones.partition_point(|stone| cell_code(stone) / 64 < code);
        let mut block =
            Block { occupied: 0, claimed: [0; 2], first_bound: self.bounds.len() as u32 };
        while let Some(cell) = self.stones.get(at).map(cell_code).filter(|cell| cell / 64 == code) {
            block.occupied |= 1 << (cell % 64);
            self.bounds.push(at as u32);
            // Gallop: a cell may hold one stone or a million.
            let mut step = 1;
            while self.stones.get(at + step).is_some_and(|stone| cell_code(stone) == cell) {
                at += step;
                step *= 2;
            }
            let rest = &self.stones[at + 1..self.stones.len().min(at + step)];
            at += 1 + rest.partition_point(|stone| cell_code(stone) == cell);
        }
        let mut number = 0;
        if block.occupied != 0 {
            self.bounds.push(at as u32);
            number = self.blocks.len() as u32;
            self.blocks.push(block);
        }
        self.by_position.insert(position, number);
        number
    }
}

/// The places of a block that are within reach of `centre` along one axis.
#[inline]
fn window(axis: usize, centre: u32, block: u32) -> u64 {
    /// For each axis, the places whose coordinate is below 0, 1, ... 8.
    const BELOW: [[u64; 9]; 2] = {
        let mut masks = [[0; 9]; 2];
        let mut entry = 0;
        while entry < 2 * 9 * 64 {
            let (axis, bound, place) = (entry / (9 * 64), entry / 64 % 9, entry % 64);
            masks[axis][bound] |= ((squeeze(place as u64 >> axis) < bound as u32) as u64) << place;
            entry += 1;
        }
        masks
    };
    let below =
        |coordinate: u32| BELOW[axis][coordinate.saturating_sub(block * BLOCK).min(BLOCK) as usize];
    below(centre + REACH + 1) & !below(centre.saturating_sub(REACH))
}

/// The bits of x and y, interleaved.
fn z_code(stone: Stone) -> u64 {
    spread((stone.x + OFFSET) as u32) | (spread((stone.y + OFFSET) as u32) << 1)
}

/// Moves bit `i` to bit `2 * i`.
fn spread(value: u32) -> u64 {
    let mut bits = u64::from(value);
    bits = (bits | (bits << 16)) & 0x0000_ffff_0000_ffff;
    bits = (bits | (bits << 8)) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | (bits << 4)) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | (bits << 2)) & 0x3333_3333_3333_3333;
    (bits | (bits << 1)) & 0x5555_5555_5555_5555
}

/// Undoes [`spread`], ignoring the odd bits.
const fn squeeze(mut bits: u64) -> u32 {
    bits &= 0x5555_5555_5555_5555;
    bits = (bits | (bits >> 1)) & 0x3333_3333_3333_3333;
    bits = (bits | (bits >> 2)) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | (bits >> 4)) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | (bits >> 8)) & 0x0000_ffff_0000_ffff;
    (bits | (bits >> 16)) as u32
}
