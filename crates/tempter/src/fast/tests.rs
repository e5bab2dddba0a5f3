//! The solver against the reference, and its walks.

use crate::lab::generate::{case_text, corridors, scatter};
use crate::lab::reference;
use crate::walk::{PackedWalk, Trail};
use crate::{Decision, Maze, Solver, Walk, plain};
use grid_core::lab::{self, Lab, Rng};
use grid_core::{Cell, Grid, Problem, Size};
use rstest::rstest;
use std::collections::HashSet;

/// Replays a walk on the case's own text.
pub(crate) fn assert_is_walk(text: &str, walk: &[Cell]) {
    let words: Vec<&str> = text.split_whitespace().collect();
    let symbols: String =
        walk.iter().map(|cell| char::from(words[3 + cell.row].as_bytes()[cell.col])).collect();
    assert_eq!(
        symbols,
        format!("S{}D", ".".repeat(words[2].parse::<usize>().unwrap() - 1)),
        "{text}"
    );
    assert!(
        walk.windows(2)
            .all(|step| step[0].row.abs_diff(step[1].row) + step[0].col.abs_diff(step[1].col) == 1)
    );
    assert_eq!(
        walk.iter().collect::<HashSet<_>>().len(),
        walk.len(),
        "a cell is entered twice in\n{text}"
    );
}

/// The verdict, after replaying its walk.
pub(crate) fn replayed(text: &str, verdict: Decision) -> Decision {
    if let Decision::Yes(walk) = &verdict {
        assert_is_walk(text, &walk.cells());
    }
    verdict
}

/// Every maze of a few tiny shapes, with every T from 0 to past the number of cells.
pub(crate) fn tiny_cases() -> impl Iterator<Item = String> {
    let boards = [(1, 2), (1, 5), (5, 1), (2, 4), (3, 3)]
        .into_iter()
        .flat_map(|(rows, cols)| lab::every_board(Size::new(rows, cols), b".XSD"));
    let has_one = |board: &grid_core::Grid<u8>, symbol| {
        board.size().cells().filter(|&cell| board[cell] == symbol).count() == 1
    };
    boards
        .filter(move |board| has_one(board, b'S') && has_one(board, b'D'))
        .flat_map(|board| (0..=board.size().area()).map(move |moves| case_text(&board, moves)))
}

fn check(solver: &mut Solver, text: &str) {
    lab::assert_agrees::<Solver>(text, |maze| {
        let decision = replayed(text, solver.solve(maze));
        if super::fits_a_word(maze) && maze.has_right_parity() {
            let board = super::small::board(maze);
            let searched =
                solver.small.run(&board, board.free, maze.moves.min(64) as u32).ok().map(|links| {
                    let packed = PackedWalk { links, start: board.start, stride: board.stride };
                    assert_is_walk(text, &Walk(Trail::Packed(packed)).cells());
                });
            assert_eq!(searched.is_some(), decision.word() == "YES", "the search alone on\n{text}");
        }
        if maze.size().rows.max(maze.size().cols) <= 7 {
            let mut input = grid_core::Words::new(text.as_bytes());
            let found = crate::contest::next_answer(&mut input, &mut solver.small);
            assert_eq!(found, Ok(Some(decision.word() == "YES")), "contest.rs on\n{text}");
        }
        decision
    });
}

/// Tries every walk, with no cut at all.
fn brute_force(board: &mut Grid<u8>, here: Cell, moves: u64) -> bool {
    let symbol = board[here];
    if symbol == b'D' || moves == 0 {
        return symbol == b'D' && moves == 0;
    }
    board[here] = b'X';
    let found = board.size().cells().any(|next| {
        next.distance(here) == 1 && board[next] != b'X' && brute_force(board, next, moves - 1)
    });
    board[here] = symbol;
    found
}

#[test]
fn the_cuts_of_the_plain_solver_and_the_reference_lose_no_walk() {
    let mut rng = Rng::new(1);
    let random =
        (0..3000).map(|round| case_text(&scatter(&mut rng, Size::new(4, 5), 10), round % 22));
    for text in tiny_cases().chain(random) {
        let maze = lab::parse::<Solver>(&text).unwrap();
        let mut board = Grid::from_fn(maze.size(), |cell| maze.symbol(cell));
        let found = [plain::has_walk, reference::has_walk].map(|f| f(&board, maze.moves as usize));
        assert_eq!([brute_force(&mut board, maze.start, maze.moves); 2], found, "{text}");
    }
}

#[rstest]
#[case(&["S."], "line 1, column 3: expected one door `D` in the grid that ends here")]
#[case(&["SD", "S."], "line 2, column 1: expected only one start `S`")]
#[case(&[&*format!("SD{}", ".".repeat(255))], "line 1, column 1: expected a maze of at most 256 × 256")]
fn bad_rows_are_an_error(#[case] rows: &[&str], #[case] message: &str) {
    assert_eq!(Maze::from_rows(rows, 1).unwrap_err().to_string(), message);
}

#[rstest]
fn any_time_is_answered(#[values("SD", &format!("SD{}", ".".repeat(99)))] row: &str) {
    assert!(Maze::from_rows(&[row], u64::MAX).unwrap().walk().is_none());
}

#[test]
fn agrees_on_every_tiny_maze() {
    let mut solver = Solver::default();
    tiny_cases().for_each(|text| check(&mut solver, &text));
}

#[test]
fn agrees_on_every_family() {
    let (mut solver, mut rng) = (Solver::default(), Rng::new(1));
    for family in Solver::FAMILIES {
        for &side in Solver::SIZES {
            // The reference needs up to a second for a full-size NO.
            for _ in 0..if side < 6 { 500 } else { 40 } {
                check(&mut solver, &(family.generate)(&mut rng, side));
            }
        }
    }
}

#[rstest]
fn agrees_at_the_edges_of_a_word(
    #[values(1, 2, 3, 7, 8, 9, 16, 31, 32, 63, 64, 65, 200)] long: usize,
) {
    let (mut solver, mut rng) = (Solver::default(), Rng::new(long as u64));
    for short in [2, 3, 4, 7, 8, 9] {
        for size in [
            Size::new(long, short),
            Size::new(short, long),
            Size::new(1, long + 1),
            Size::new(long + 1, 1),
        ] {
            for _ in 0..20 {
                // Few loops keep the reference quick.
                let board = if size.area() <= 64 {
                    scatter(&mut rng, size, 30)
                } else {
                    corridors(&mut rng, size, 10)
                };
                check(&mut solver, &case_text(&board, rng.within(0..=size.area() / 2)));
            }
        }
    }
}
