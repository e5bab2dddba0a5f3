//! Ordinary shapes of prison, for the benchmark's sweep.

use super::generate::{
    case_text, corner_to_corner, guarded_maze, looped_maze, populate, scatter, spiral,
};
use grid_core::lab::{self, Rng, Shape};
use grid_core::{Cell, Grid, Size};

const SIDES: &[usize] = &[4, 12, 30, 64, 173, 200, 700];

pub(crate) const SHAPES: &[Shape] = &[
    shape("open", |rng, side| scattered(rng, side, 5, 5, 1)),
    shape("empty", |rng, side| scattered(rng, side, 0, 0, 1)),
    shape("mixed", |rng, side| scattered(rng, side, 25, 20, 1)),
    shape("dense walls", |rng, side| scattered(rng, side, 40, 10, 1)),
    shape("many friends", |rng, side| scattered(rng, side, 25, 20, 2 * side)),
    shape("all guards", |rng, side| corner_to_corner(scatter(rng, square(side), 0, 100))),
    shape("pillars", |rng, side| patterned(rng, square(side), pillars)),
    shape("streets", |rng, side| patterned(rng, square(side), streets)),
    shape("avenues", |rng, side| {
        patterned(rng, square(side), |at| at.row % 12 > 0 && at.col % 12 > 0)
    }),
    shape("rooms", |rng, side| patterned(rng, square(side), rooms)),
    shape("bricks", |rng, side| {
        patterned(rng, square(side), |at| at.row % 3 > 0 && (at.col + at.row / 3 % 2 * 3) % 6 > 0)
    }),
    shape("shelves", |rng, side| patterned(rng, square(side), |at| at.row % 2 > 0 && at.col > 0)),
    shape("caves", |rng, side| {
        let walls = caves(rng, square(side));
        patterned(rng, square(side), |at| walls[at])
    }),
    shape("maze", |rng, side| wide_maze(rng, side, 1)),
    shape("maze 2 wide", |rng, side| wide_maze(rng, side, 2)),
    shape("maze 4 wide", |rng, side| wide_maze(rng, side, 4)),
    shape("looped maze", |rng, side| looped_maze(rng, square(side))),
    shape("half maze", |rng, side| {
        let maze = guarded_maze(rng, square(side));
        patterned(rng, square(side), |at| at.col < side / 2 && maze[at] == b'#')
    }),
    shape("spiral", |rng, side| spiral(rng, square(side))),
    shape("snake", |rng, side| snake(rng, side, 1)),
    shape("snake 2 wide", |rng, side| snake(rng, side, 2)),
    shape("comb", |rng, side| patterned(rng, square(side), |at| at.row > 0 && at.col % 2 > 0)),
    shape("bare comb", |rng, side| {
        patterned(rng, square(side), |at| at.row > 0 && at.col % 2 > 0).replace('x', ".")
    }),
    shape("bare snake", |rng, side| snake(rng, side, 2).replace('x', ".")),
    Shape {
        name: "tall strip",
        sizes: &[1, 2, 3, 4, 5, 8, 16],
        generate: |rng, width| patterned(rng, Size::new(5000, width), |_| false),
    },
    Shape {
        name: "long strip",
        sizes: &[1, 2, 3, 4, 5, 8, 16],
        generate: |rng, width| patterned(rng, Size::new(width, 5000), |_| false),
    },
];

const fn shape(name: &'static str, generate: fn(&mut Rng, usize) -> String) -> Shape {
    Shape { name, sizes: SIDES, generate }
}

fn square(side: usize) -> Size {
    Size::new(side, side)
}

fn scattered(rng: &mut Rng, side: usize, walls: usize, guards: usize, friends: usize) -> String {
    let board = scatter(rng, square(side), walls, guards);
    populate(rng, board, friends)
}

/// Walls where `is_wall` says, guards on a fifth of the rest, and Angel and a friend on open cells.
pub(super) fn patterned(rng: &mut Rng, size: Size, is_wall: impl Fn(Cell) -> bool) -> String {
    let mut board = Grid::from_fn(size, |at| if is_wall(at) { b'#' } else { rng.pick(b"....x") });
    for person in *b"ar" {
        // After many misses, a wall has to make room.
        let mut tries = std::iter::repeat_with(|| rng.cell(size)).zip(0..);
        let is_free =
            |&(at, miss): &(Cell, u32)| board[at] != b'a' && (board[at] != b'#' || miss > 99);
        if let Some((at, _)) = tries.find(is_free) {
            board[at] = person;
        }
    }
    case_text(&board)
}

pub(super) fn pillars(at: Cell) -> bool {
    at.row % 2 == 1 && at.col % 2 == 1
}

pub(super) fn streets(at: Cell) -> bool {
    at.row % 3 > 0 && at.col % 3 > 0
}

/// Rooms of 9 × 9, with a door in each wall.
pub(super) fn rooms(at: Cell) -> bool {
    let place = [at.row % 10, at.col % 10];
    place.contains(&9) && !place.contains(&4)
}

/// One corridor of this width, which winds from side to side.
fn snake(rng: &mut Rng, side: usize, width: usize) -> String {
    let is_gap = |at: Cell| {
        if at.row / (width + 1) % 2 == 0 { at.col + width >= side } else { at.col < width }
    };
    patterned(rng, square(side), |at| at.row % (width + 1) == width && !is_gap(at))
}

/// A maze whose corridors have this width, and whose walls are one cell thick.
fn wide_maze(rng: &mut Rng, side: usize, width: usize) -> String {
    let narrow = |index: usize| index / (width + 1) * 2 + usize::from(index % (width + 1) == width);
    let maze = lab::maze(rng, square(narrow(side - 1) + 1), b'#');
    patterned(rng, square(side), |at| maze[Cell::new(narrow(at.row), narrow(at.col))] == b'#')
}

/// Random walls, smoothed: three times, each cell becomes like most of the cells around it.
fn caves(rng: &mut Rng, size: Size) -> Grid<bool> {
    (0..3).fold(Grid::from_fn(size, |_| rng.percent(47)), |walls, _| {
        let around =
            |at| size.eight_neighbours(at).into_iter().filter(|&other| walls[other]).count();
        Grid::from_fn(size, |at| around(at) + usize::from(walls[at]) >= 5)
    })
}
