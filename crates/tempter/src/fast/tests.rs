//! The solver against the reference, and its walks.

use super::small;
use crate::lab::generate::{case_text, corridors, scatter};
use crate::{Maze, Tempter, Trail, Verdict, Walk};
use grid_core::lab::{self, Lab, Rng};
use grid_core::{Cell, Problem, Size};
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
pub(crate) fn replayed(text: &str, maze: &Maze, verdict: Verdict) -> Verdict {
    if let Verdict::Yes(walk) = &verdict {
        assert_is_walk(text, &walk.cells(maze));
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

fn check(solver: &mut Tempter, text: &str) {
    lab::assert_agrees::<Tempter>(text, |maze| {
        let verdict = replayed(text, maze, solver.solve(maze));
        if small::fits(maze) && maze.has_right_parity() {
            let searched = solver
                .small
                .solve_by_search(maze)
                .map_or(Verdict::No, |links| Verdict::Yes(Walk(Trail::Links(links))));
            assert_eq!(
                replayed(text, maze, searched).word(),
                verdict.word(),
                "the search alone on\n{text}"
            );
        }
        verdict
    });
}

#[test]
fn agrees_on_every_tiny_maze() {
    let mut solver = Tempter::default();
    tiny_cases().for_each(|text| check(&mut solver, &text));
}

#[test]
fn agrees_on_every_family() {
    let (mut solver, mut rng) = (Tempter::default(), Rng::new(1));
    for family in Tempter::FAMILIES {
        for &side in Tempter::SIZES {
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
    let (mut solver, mut rng) = (Tempter::default(), Rng::new(long as u64));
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
