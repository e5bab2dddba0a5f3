//! Families of prisons.

use grid_core::lab::{self, Family, Rng};
use grid_core::{Cell, Direction, Grid, Size};

pub(super) const FAMILIES: &[Family] = &[
    Family {
        name: "random",
        about: "any mix of walls and guards, with up to four friends",
        generate: |rng, side| {
            let size = any_size(rng, side);
            random(rng, size)
        },
    },
    Family {
        name: "guards",
        about: "few walls and many guards, so that detours pay",
        generate: |rng, side| {
            let size = any_size(rng, side);
            let board = scatter(rng, size, 5, 50);
            populate(rng, board, 1)
        },
    },
    Family {
        name: "maze",
        about: "corridors one cell wide, with a few loops and guarded doors",
        generate: |rng, side| {
            let size = any_size(rng, side);
            looped_maze(rng, size)
        },
    },
    Family {
        name: "spiral",
        about: "one long corridor from a corner to the middle",
        generate: |rng, side| {
            let size = any_size(rng, side);
            spiral(rng, size)
        },
    },
    Family {
        name: "crowd",
        about: "friends on a fifth of the cells",
        generate: |rng, side| {
            let size = any_size(rng, side);
            let board = scatter(rng, size, 30, 20);
            populate(rng, board, size.area().div_ceil(5))
        },
    },
    Family {
        name: "largest",
        about: "every row and column allowed, with the friend and Angel in opposite corners",
        generate: |rng, side| corner_to_corner(scatter(rng, Size::new(side, side), 10, 20)),
    },
];

pub(crate) fn case_text(board: &Grid<u8>) -> String {
    format!("{} {}\n{}", board.size().rows, board.size().cols, lab::board_text(board))
}

/// Any size with room for Angel and a friend.
fn any_size(rng: &mut Rng, side: usize) -> Size {
    let rows = rng.within(1..=side);
    Size::new(rows, rng.within(if rows == 1 { 2 } else { 1 }..=side))
}

pub(crate) fn random(rng: &mut Rng, size: Size) -> String {
    let (walls, guards, friends) =
        (rng.pick(&[0, 10, 25, 40]), rng.pick(&[0, 10, 30, 60]), rng.pick(&[1, 1, 2, 4]));
    let board = scatter(rng, size, walls, guards);
    populate(rng, board, friends)
}

pub(crate) fn looped_maze(rng: &mut Rng, size: Size) -> String {
    let mut board = guarded_maze(rng, size);
    for _ in 0..rng.below(size.area() / 20 + 2) {
        board[rng.cell(size)] = rng.pick(b".x");
    }
    let friends = rng.within(1..=2);
    populate(rng, board, friends)
}

/// Walls and guards on the given percentages of the cells.
pub(super) fn scatter(rng: &mut Rng, size: Size, walls: usize, guards: usize) -> Grid<u8> {
    Grid::from_fn(size, |_| match rng.below(100) {
        roll if roll < walls => b'#',
        roll if roll < walls + guards => b'x',
        _ => b'.',
    })
}

/// A maze with a guard in a tenth of its doors.
pub(super) fn guarded_maze(rng: &mut Rng, size: Size) -> Grid<u8> {
    let mut board = lab::maze(rng, size, b'#');
    for door in size.cells().filter(|cell| (cell.row + cell.col) % 2 == 1) {
        if board[door] == b'.' && rng.percent(10) {
            board[door] = b'x';
        }
    }
    board
}

pub(crate) fn spiral(rng: &mut Rng, size: Size) -> String {
    let mut board = Grid::from_fn(size, |_| b'#');
    let mut at = Cell::default();
    board[at] = b'r';
    for direction in
        [Direction::Right, Direction::Down, Direction::Left, Direction::Up].into_iter().cycle()
    {
        let turn = at;
        loop {
            let (next, beyond) = (at.step(direction), at.step(direction).step(direction));
            if !size.contains(next)
                || board[next] != b'#'
                || (size.contains(beyond) && board[beyond] != b'#')
            {
                break;
            }
            at = next;
            board[at] = if rng.percent(2) { b'x' } else { b'.' };
        }
        if at == turn && (at != Cell::default() || direction == Direction::Down) {
            break;
        }
    }
    board[at] = b'a';
    case_text(&board)
}

/// Drops Angel and the friends anywhere. One may land on another.
pub(super) fn populate(rng: &mut Rng, mut board: Grid<u8>, friends: usize) -> String {
    let size = board.size();
    let angel = rng.cell(size);
    let mut placed = 0;
    while placed < friends && size.area() > 1 {
        let cell = rng.cell(size);
        board[cell] = b'r';
        placed += usize::from(cell != angel);
    }
    board[angel] = b'a';
    case_text(&board)
}

pub(super) fn corner_to_corner(mut board: Grid<u8>) -> String {
    let size = board.size();
    board[Cell::default()] = b'r';
    board[Cell::new(size.rows - 1, size.cols - 1)] = b'a';
    case_text(&board)
}
