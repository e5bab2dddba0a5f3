//! Each large-board method, forced onto mazes that the reference can check, and then let loose.

use super::*;
use crate::Solver;
use crate::fast::tests::{assert_is_walk, replayed, tiny_cases};
use crate::lab::generate::{case_text, corridors, scatter, with_share_of_cells};
use grid_core::lab::{self, Rng};
use grid_core::{Grid, Problem, Progress, Size};
use rstest::rstest;

fn patient() -> impl Watch {
    |_: Progress| true
}

/// One turn of the exact search alone.
fn exactly(text: &str, effort: u64) -> Option<Decision> {
    let Ok((_, chain, moves)) = prepare(&lab::parse::<Solver>(text).unwrap()) else {
        return Some(Decision::No(Reason::TooFewUsableCells));
    };
    match Exact::new(&chain).run(moves, effort, MEMORY_BUDGET, &mut patient()) {
        Ok(Outcome::Walk(cells)) => {
            assert_is_walk(text, &cells);
            Some(Decision::Yes(Walk(Trail::Cells(cells))))
        }
        Ok(Outcome::NoWalk) => Some(Decision::No(Reason::Exhausted)),
        _ => None,
    }
}

/// Returns whether there is a walk, and whether rerouting alone found it.
fn check(text: &str) -> (bool, bool) {
    let maze = lab::parse::<Solver>(text).unwrap();
    if !maze.has_right_parity() {
        return (false, false);
    }
    let verdict = exactly(text, u64::MAX).unwrap();
    lab::assert_agrees::<Solver>(text, |_| verdict.clone());
    // With little effort it drops states, and then it may not know, but it must not be wrong.
    for effort in [0, 100, 3000] {
        assert!(
            exactly(text, effort).is_none_or(|hurried| hurried.word() == verdict.word()),
            "{text}"
        );
    }
    assert_eq!(replayed(text, solve(&maze, &mut patient())).word(), verdict.word());

    let rerouted = prepare(&maze).ok().and_then(|(board, _, moves)| {
        Rerouter::new(&board, moves).run(200_000, &mut patient()).ok()?
    });
    rerouted.iter().for_each(|walk| assert_is_walk(text, walk));
    (matches!(verdict, Decision::Yes(_)), rerouted.is_some())
}

fn check_all(cases: impl Iterator<Item = String>) {
    let results: Vec<(bool, bool)> = cases.map(|text| check(&text)).collect();
    let walks = results.iter().filter(|result| result.0).count();
    let rerouted = results.iter().filter(|result| result.1).count();
    assert!(
        walks > 50 && 100 * rerouted >= 75 * walks,
        "rerouting found {rerouted} of {walks} walks"
    );
}

#[test]
fn agrees_on_every_tiny_maze() {
    check_all(tiny_cases());
}

#[rstest]
#[case(Size::new(5, 5), 10)]
#[case(Size::new(3, 9), 5)]
#[case(Size::new(6, 6), 20)]
#[case(Size::new(8, 7), 30)]
fn agrees_on_random_mazes(#[case] size: Size, #[case] walls: usize) {
    let mut rng = Rng::new(1);
    check_all((0..800).map(|_| with_share_of_cells(&mut rng, size, walls, 300..=1000)));
}

/// Corridors allow few lengths, far apart, and more than 64 cells may be skipped.
#[test]
fn agrees_on_every_length_in_corridors() {
    let mut rng = Rng::new(2);
    let boards: Vec<_> = (0..25).map(|_| corridors(&mut rng, Size::new(15, 21), 16)).collect();
    check_all(boards.iter().flat_map(|board| (0..180).map(|moves| case_text(board, moves))));
}

#[rstest]
#[case::square(Size::new(12, 12), 12)]
#[case::thin(Size::new(6, 256), 4)]
fn settles_the_longest_walk_and_the_lengths_around_it(#[case] size: Size, #[case] walls: usize) {
    let board = scatter(&mut Rng::new(3), size, walls);
    let has_walk = |&moves: &usize| {
        let text = case_text(&board, moves);
        let maze = lab::parse::<Solver>(&text).unwrap();
        matches!(replayed(&text, Solver::default().solve(&maze)), Decision::Yes(_))
    };
    let longest = (0..size.area()).rev().find(has_walk).unwrap();
    assert!(matches!(exactly(&case_text(&board, longest), u64::MAX), Some(Decision::Yes(_))));
    assert!(matches!(exactly(&case_text(&board, longest + 2), u64::MAX), Some(Decision::No(_))));
}

#[rstest]
#[case::wide(with_share_of_cells(&mut Rng::new(4), Size::new(64, 64), 15, 900..=900))]
#[case::every_cell(full_size(|_| b'.', 256 * 256 - 1))]
#[case::one_corridor(full_size(snake, 128 * 257 - 1))]
fn finds_walks_on_wide_boards(#[case] text: String) {
    let maze = lab::parse::<Solver>(&text).unwrap();
    assert_eq!(replayed(&text, Solver::default().solve(&maze)).word(), "YES");
}

/// One loop that winds across the whole board, far too often for the sweep.
#[test]
fn settles_a_length_between_the_two_ways_round_a_ring() {
    let ring = |cell: Cell| match (cell.row, cell.col) {
        (255, _) | (_, 0) => b'.',
        (254, 255) => b'.',
        (254, _) => b'X',
        (row, col) if col % 2 == 0 || row == [0, 253][col / 2 % 2] => b'.',
        _ => b'X',
    };
    for (moves, word) in [(255, "YES"), (20_001, "NO")] {
        assert_eq!(
            Solver::default().solve(&lab::parse::<Solver>(&full_size(ring, moves)).unwrap()).word(),
            word
        );
    }
}

fn snake(cell: Cell) -> u8 {
    if cell.row % 2 == 0 || cell.col == [255, 0][cell.row / 2 % 2] { b'.' } else { b'X' }
}

/// The largest maze, from its top left corner to its bottom left.
fn full_size(symbol: fn(Cell) -> u8, moves: usize) -> String {
    let mut board = Grid::from_fn(Size::new(256, 256), symbol);
    (board[Cell::new(0, 0)], board[Cell::new(255, 0)]) = (b'S', b'D');
    case_text(&board, moves)
}

/// Two rooms that meet only at the start and the door.
#[test]
fn a_walk_uses_only_one_part_of_a_block() {
    let mut board =
        Grid::from_fn(Size::new(40, 81), |cell| if cell.col == 40 { b'X' } else { b'.' });
    (board[Cell::new(0, 40)], board[Cell::new(39, 40)]) = (b'S', b'D');
    let decide =
        |moves| solve(&lab::parse::<Solver>(&case_text(&board, moves)).unwrap(), &mut patient());
    assert!(matches!(decide(40 * 40 + 1), Decision::Yes(_)));
    assert!(matches!(decide(40 * 40 + 3), Decision::No(Reason::TooFewUsableCells)));
}

#[test]
fn too_little_memory_gives_unknown_and_not_a_guess() {
    let board = corridors(&mut Rng::new(6), Size::new(31, 31), 60);
    let mut undecided = 0;
    for moves in (0..600).step_by(7) {
        let (maze, mut reports) = (lab::parse::<Solver>(&case_text(&board, moves)).unwrap(), 0..20);
        match solve_within(&maze, || 1000, &mut |_: Progress| reports.next().is_some()) {
            Decision::Unknown(reason) => undecided += u32::from(reason == OUT_OF_BOTH),
            decision => assert_eq!(decision.word(), solve(&maze, &mut patient()).word()),
        }
    }
    assert!(undecided > 0);
}

#[test]
fn gives_up_when_the_watch_says_so() {
    let text = with_share_of_cells(&mut Rng::new(5), Size::new(128, 128), 15, 930..=930);
    let verdict = solve(&lab::parse::<Solver>(&text).unwrap(), &mut |_: Progress| false);
    assert_eq!(Solver::undecided(&verdict), Some(OUT_OF_TIME));
}
