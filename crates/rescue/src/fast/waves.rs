//! *A\* search*, on tiles of 64 cells that each fit one word.
//!
//! The queue does not count time but *delay*: how much later than by a straight run to the friends
//! a cell is reached.
//!
//! ```text
//!        2                A move towards the friends adds 0. A move away adds 2.
//!     2  a  0             A move along their rectangle adds 1, and so does a guard.
//!        0         r      These are the three weights of the bucket queue.
//! ```
//!
//! So a *wave* of cells fills all that lies ahead of it at once. The trade-off is that each wave
//! goes through the queue, and many obstacles break the frontier into many small waves.

use super::tiling::Tiling;
use crate::Prison;
use crate::fast::Rectangle;
use alloc::vec::Vec;
use grid_core::Direction::{Down, Left, Right, Up};
use grid_core::{BucketQueue, Cell, Direction, Weight};

/// The search's memory. Tiles are built when a wave first touches them.
#[derive(Default)]
pub(crate) struct Waves {
    queue: BucketQueue<Wave>,
    /// For each tile, its place in `tiles` plus 1, or 0 if it is not built.
    slots: Vec<u32>,
    tiles: Vec<Tile>,
    /// The tiles that have fresh cells.
    active: Vec<Cell>,
}

/// Cells of one tile that are reached at the same delay.
struct Wave {
    row: u32,
    col: u32,
    cells: u64,
    /// Whether these are guards, entered a tick ago and now overcome.
    was_held: bool,
}

struct Tile {
    /// Roads and guards that no wave has entered.
    unseen: u64,
    guards: u64,
    friends: u64,
    /// Cells reached at the current delay that have yet to spread.
    fresh: u64,
}

impl Waves {
    pub(crate) fn search(
        &mut self,
        prison: &Prison,
        angel: Cell,
        target: Rectangle,
    ) -> Option<u64> {
        let tiling = Tiling::new(prison.size());
        self.queue.clear();
        self.tiles.clear();
        self.slots.clear();
        self.slots.resize(tiling.count.area(), 0);

        let (tile, cells) = tiling.locate(angel);
        self.queue.push(Weight::Zero, Wave::new(tile, cells, false));
        let nearest = Cell::new(
            angel.row.max(target.first.row).min(target.last.row),
            angel.col.max(target.first.col).min(target.last.col),
        );
        let found = grid_core::raw::vectorized(
            #[inline(always)]
            |_| self.run(prison, &tiling, &target),
        );
        found.then_some(angel.distance(nearest) as u64 + self.queue.time())
    }

    /// Runs until a friend is reached, and says whether one was.
    #[inline(always)]
    fn run(&mut self, prison: &Prison, tiling: &Tiling, target: &Rectangle) -> bool {
        while self.queue.advance() {
            // Waves that meet in a tile merge first, and spread as one.
            self.active.clear();
            while let Some(wave) = self.queue.pop_due() {
                if self.deliver(prison, tiling, wave) {
                    return true;
                }
            }
            for turn in 0..self.active.len() {
                if self.spread(tiling, target, self.active[turn]) {
                    return true;
                }
            }
        }
        false
    }

    /// Adds a wave to its tile's fresh cells, and says whether it met a friend.
    #[inline(always)]
    fn deliver(&mut self, prison: &Prison, tiling: &Tiling, wave: Wave) -> bool {
        let place = Cell::new(wave.row as usize, wave.col as usize);
        let slot = &mut self.slots[place.row * tiling.count.cols + place.col];
        if *slot == 0 {
            self.tiles.push(Tile::new(prison, tiling, place));
            *slot = self.tiles.len() as u32;
        }
        let tile = &mut self.tiles[*slot as usize - 1];
        let entered = if wave.was_held { wave.cells } else { wave.cells & tile.unseen };
        if entered != 0 && tile.fresh == 0 {
            self.active.push(place);
        }
        tile.fresh |= entered;
        wave.cells & tile.friends != 0
    }

    /// Moves a tile's fresh cells on, and says whether they met a friend at no further delay.
    #[inline(always)]
    fn spread(&mut self, tiling: &Tiling, target: &Rectangle, place: Cell) -> bool {
        let slot = self.slots[place.row * tiling.count.cols + place.col];
        let tile = &mut self.tiles[slot as usize - 1];
        let (friends, guards) = (tile.friends, tile.guards & tile.unseen);
        let sides = Sides::new(tiling, target, tiling.corner(place));

        let mut entered = core::mem::take(&mut tile.fresh);
        debug_assert!(entered != 0, "only a tile with fresh cells is active");
        let mut moving = entered & !guards;
        loop {
            entered |= sides.towards(tiling, moving) & (tile.unseen | friends);
            if entered & !guards == moving {
                break;
            }
            moving = entered & !guards;
        }
        if entered & friends != 0 {
            return true;
        }
        tile.unseen &= !entered;

        let queue = &mut self.queue;
        let mut push = |weight, place, cells, was_held| {
            if cells != 0 {
                queue.push(weight, Wave::new(place, cells, was_held));
            }
        };
        let waiting = tile.unseen | friends;
        let along = sides.along(tiling, moving) & waiting;
        let around = tiling.shift(moving, Up)
            | tiling.shift(moving, Down)
            | tiling.shift(moving, Left)
            | tiling.shift(moving, Right);
        push(Weight::One, place, entered & guards, true);
        push(Weight::One, place, along, false);
        push(Weight::Two, place, around & waiting & !along, false);

        let corner = tiling.corner(place);
        let (next_row, next_col) = (corner.row + tiling.shape.rows, corner.col + tiling.shape.cols);
        let (first, last) = (target.first, target.last);
        let mut cross = |direction: Direction, towards: bool, away: bool| {
            if tiling.count.contains(place.step(direction)) {
                let weight = [Weight::Zero, Weight::One, Weight::Two]
                    [1 + usize::from(away) - usize::from(towards)];
                push(weight, place.step(direction), tiling.spill(moving, direction), false);
            }
        };
        cross(Up, corner.row > last.row, corner.row <= first.row);
        cross(Down, next_row <= first.row, next_row > last.row);
        cross(Left, corner.col > last.col, corner.col <= first.col);
        cross(Right, next_col <= first.col, next_col > last.col);
        false
    }
}

impl Wave {
    #[inline(always)]
    fn new(tile: Cell, cells: u64, was_held: bool) -> Self {
        Self { row: tile.row as u32, col: tile.col as u32, cells, was_held }
    }
}

impl Tile {
    fn new(prison: &Prison, tiling: &Tiling, place: Cell) -> Self {
        let friends = tiling.gather(&prison.friends, place);
        Self {
            unseen: tiling.gather(&prison.open, place) & !friends,
            guards: tiling.gather(&prison.guards, place),
            friends,
            fresh: 0,
        }
    }
}

/// Which cells of a tile lie on each side of the target.
struct Sides {
    above: u64,
    below: u64,
    left: u64,
    right: u64,
}

impl Sides {
    #[inline(always)]
    fn new(tiling: &Tiling, target: &Rectangle, corner: Cell) -> Self {
        Self {
            above: tiling.first_rows(target.first.row.saturating_sub(corner.row)),
            below: !tiling.first_rows((target.last.row + 1).saturating_sub(corner.row)),
            left: tiling.first_cols(target.first.col.saturating_sub(corner.col)),
            right: !tiling.first_cols((target.last.col + 1).saturating_sub(corner.col)),
        }
    }

    /// Where `cells` get by a move that brings them nearer to the target.
    #[inline(always)]
    fn towards(&self, tiling: &Tiling, cells: u64) -> u64 {
        tiling.shift(cells & self.above, Down)
            | tiling.shift(cells & self.below, Up)
            | tiling.shift(cells & self.left, Right)
            | tiling.shift(cells & self.right, Left)
    }

    /// Where `cells` get by a move that keeps their distance to the target.
    #[inline(always)]
    fn along(&self, tiling: &Tiling, cells: u64) -> u64 {
        let (rows, cols) = (!(self.above | self.below), !(self.left | self.right));
        let vertical = tiling.shift(cells & rows, Up) | tiling.shift(cells & rows, Down);
        let horizontal = tiling.shift(cells & cols, Left) | tiling.shift(cells & cols, Right);
        (vertical & rows) | (horizontal & cols)
    }
}
