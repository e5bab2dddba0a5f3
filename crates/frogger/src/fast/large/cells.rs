//! Stones grouped into square cells whose side is a power of two, in *Z-order* (Morton order).
//!
//! ```text
//! 0 1 4 5     A stone's code interleaves the bits of x and y: (3, 1) is (11, 01), so 0111 = 7.
//! 2 3 6 7     The codes 0 to 3 are one cell of side 2, and the codes 4 to 7 are the next.
//! ```
//!
//! So every cell of every size is one run of the sorted stones, and one sort serves all sizes.
//! Finding a run takes a search, so only the cells that a frog comes near are listed.

use super::closest::{self, Bounds, Jump};
use crate::Stone;
use rustc_hash::FxHashMap;

/// Cells are listed a page at a time, this many to a side, so that a page's cells fit a `u64`.
const PAGE: u32 = 8;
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
pub(crate) struct SortedStones {
    stones: Vec<Stone>,
    bounds: Bounds,
}

impl SortedStones {
    pub(crate) fn new(stones: &[Stone]) -> Self {
        // Sorting the codes themselves computes each only once.
        let mut codes: Vec<u64> = stones.iter().map(|&stone| z_code(stone)).collect();
        codes.sort_unstable();
        let stone = |code| Stone {
            x: squeeze(code) as i32 - OFFSET,
            y: squeeze(code >> 1) as i32 - OFFSET,
        };
        Self { stones: codes.into_iter().map(stone).collect(), bounds: Bounds::of(stones) }
    }
}

/// A cell that holds at least one stone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellId {
    page: u32,
    /// Its place in the page, in Z-order.
    place: u8,
}

struct Page {
    occupied: u64,
    /// The cells that each frog has taken.
    claimed: [u64; 2],
    /// Where this page's entries begin in `bounds`.
    first_bound: u32,
}

/// The cells of one size.
pub(crate) struct Cells<'a> {
    stones: &'a [Stone],
    lake: &'a Bounds,
    level: u32,
    by_position: FxHashMap<[u32; 2], u32>,
    /// The first stands for every empty page.
    pages: Vec<Page>,
    /// For each page, where each of its cells starts in `stones`, and where the last ends.
    bounds: Vec<u32>,
    /// The closest stones of crowded cells that were found too far apart.
    known: FxHashMap<[CellId; 2], Jump>,
}

impl<'a> Cells<'a> {
    pub(crate) fn new(sorted: &'a SortedStones, level: u32) -> Self {
        let pages = vec![Page { occupied: 0, claimed: [0; 2], first_bound: 0 }];
        Self {
            stones: &sorted.stones,
            lake: &sorted.bounds,
            level,
            by_position: FxHashMap::default(),
            pages,
            bounds: Vec::new(),
            known: FxHashMap::default(),
        }
    }

    pub(crate) fn containing(&mut self, stone: Stone) -> CellId {
        let position = self.position(stone);
        CellId { page: self.page_at(position.map(|axis| axis / PAGE), 0), place: self.place(stone) }
    }

    pub(crate) fn stones(&self, cell: CellId) -> &'a [Stone] {
        let page = &self.pages[cell.page as usize];
        let bound =
            (page.first_bound + (page.occupied & ((1 << cell.place) - 1)).count_ones()) as usize;
        &self.stones[self.bounds[bound] as usize..self.bounds[bound + 1] as usize]
    }

    pub(crate) fn claim(&mut self, cell: CellId, side: usize) {
        self.pages[cell.page as usize].claimed[side] |= 1 << cell.place;
    }

    pub(crate) fn is_claimed(&self, cell: CellId, side: usize) -> bool {
        self.pages[cell.page as usize].claimed[side] & (1 << cell.place) != 0
    }

    /// Whether `side` has claimed the cell that holds `stone`.
    #[cfg(feature = "cli")]
    pub(crate) fn has_claimed(&self, stone: Stone, side: usize) -> bool {
        let page = self.by_position.get(&self.position(stone).map(|axis| axis / PAGE));
        page.is_some_and(|&page| self.is_claimed(CellId { page, place: self.place(stone) }, side))
    }

    /// Replaces `found` with the cells in reach of `cell` that `side` has not claimed.
    pub(crate) fn unclaimed_near(&mut self, cell: CellId, side: usize, found: &mut Vec<CellId>) {
        found.clear();
        let [x, y] = self.position(self.stones(cell)[0]);
        let near = self.bounds[self.pages[cell.page as usize].first_bound as usize] as usize;
        // Along the edge of the lake, this saves looking for pages that cannot hold a stone.
        let (low, high) = (self.position(self.lake.low), self.position(self.lake.high));
        let pages = |centre: u32, axis: usize| {
            centre.saturating_sub(REACH).max(low[axis]) / PAGE
                ..(centre + REACH).min(high[axis]) / PAGE + 1
        };
        for page_y in pages(y, 1) {
            for page_x in pages(x, 0) {
                let page = self.page_at([page_x, page_y], near);
                let Page { occupied, claimed, .. } = self.pages[page as usize];
                let mut places =
                    occupied & !claimed[side] & window(0, x, page_x) & window(1, y, page_y);
                while places != 0 {
                    found.push(CellId { page, place: places.trailing_zeros() as u8 });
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

    /// `near` is the index of a stone that is probably close to the page's own.
    fn page_at(&mut self, position: [u32; 2], near: usize) -> u32 {
        match self.by_position.get(&position) {
            Some(&page) => page,
            None => self.list_page(position, near),
        }
    }

    fn list_page(&mut self, position: [u32; 2], near: usize) -> u32 {
        let cell_code = |stone: &Stone| z_code(*stone) >> (2 * self.level);
        let code = spread(position[0]) | (spread(position[1]) << 1);
        let mut at = gallop(self.stones, near, |stone| cell_code(stone) / 64 < code);
        let mut page = Page { occupied: 0, claimed: [0; 2], first_bound: self.bounds.len() as u32 };
        while let Some(cell) = self.stones.get(at).map(cell_code).filter(|cell| cell / 64 == code) {
            page.occupied |= 1 << (cell % 64);
            self.bounds.push(at as u32);
            at = gallop(self.stones, at + 1, |stone| cell_code(stone) <= cell);
        }
        let mut number = 0;
        if page.occupied != 0 {
            self.bounds.push(at as u32);
            number = self.pages.len() as u32;
            self.pages.push(page);
        }
        self.by_position.insert(position, number);
        number
    }
}

/// Like `partition_point`, but quick when the result is close to `near` (*exponential search*).
fn gallop(stones: &[Stone], near: usize, is_before: impl Fn(&Stone) -> bool) -> usize {
    let (mut start, mut end, mut step) = (near, near, 1);
    while start > 0 && !is_before(&stones[start - 1]) {
        (start, end, step) = (start.saturating_sub(step), start, 4 * step);
    }
    while stones.get(end).is_some_and(&is_before) {
        (start, end, step) = (end + 1, stones.len().min(end + step), 4 * step);
    }
    start + stones[start..end].partition_point(is_before)
}

/// The places of a page that are within reach of `centre` along one axis.
#[inline]
fn window(axis: usize, centre: u32, page: u32) -> u64 {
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
        |coordinate: u32| BELOW[axis][coordinate.saturating_sub(page * PAGE).min(PAGE) as usize];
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
