//! Every search against the reference, and the routes.

use super::flood::Budget;
use crate::lab::generate::{case_text, looped_maze, random, spiral};
use crate::{Prison, Rescue, contest};
use grid_core::explain::{Explain, Stops};
use grid_core::lab::{self, Lab, Rng};
use grid_core::{Cell, Grid, Problem, Size};
use rstest::rstest;
use std::cell::RefCell;

thread_local! {
    /// One for all the cases of a test, so that cells which are left over would show.
    static CONTEST: RefCell<contest::Prison> = RefCell::new(contest::Prison::new());
}

/// Forces each search onto the case, then replays the route on the case's own text.
fn check(solver: &mut Rescue, text: &str) {
    lab::assert_agrees::<Rescue>(text, |prison| {
        let time = solver.solve(prison);
        if let (Some(angel), Some([first, last])) = (prison.angel, prison.outer_friends()) {
            for friend in [None, (first == last).then_some(first)] {
                assert_eq!(solver.queue.search(prison, angel, friend), time, "queue on\n{text}");
                let flooded = solver.flood.search(prison, angel, friend, Budget::new(u64::MAX));
                assert_eq!(flooded, Ok(time), "flood on\n{text}");
            }
        }
        let built = Prison::from_rows(&text.lines().skip(1).collect::<Vec<_>>()).unwrap();
        assert_eq!(solver.solve(&built), time, "from rows on\n{text}");
        let board = Grid::from_fn(prison.size(), |cell| prison.symbol(cell));
        assert_eq!(crate::plain::least_time(&board), time, "the plain solver on\n{text}");
        if prison.size().rows.max(prison.size().cols) <= 200 {
            CONTEST.with_borrow_mut(|contest| {
                contest.read(&mut grid_core::Words::new(text.as_bytes())).unwrap();
                assert_eq!(
                    contest.least_time().map(|time| time as u64),
                    time,
                    "contest.rs on\n{text}"
                );
            });
        }
        assert_eq!(replay(text, prison, time), time, "the route on\n{text}");
        time
    });
}

fn replay(text: &str, prison: &Prison, time: Option<u64>) -> Option<u64> {
    let Stops::Cells(route) = Rescue::record(prison, &time).route? else {
        panic!("a route is cells")
    };
    let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    let symbol = |cell: &Cell| rows[cell.row][cell.col];
    assert_eq!((route.first().map(symbol), route.last().map(symbol)), (Some(b'r'), Some(b'a')));
    assert!(
        route.windows(2).all(|step| step[0].distance(step[1]) == 1 && symbol(&step[1]) != b'#')
    );
    Some(route[1..].iter().map(|cell| if symbol(cell) == b'x' { 2 } else { 1 }).sum())
}

#[rstest]
fn agrees_on_every_tiny_prison(
    #[values((1, 1), (1, 6), (6, 1), (2, 3), (4, 2))] shape: (usize, usize),
) {
    let mut solver = Rescue::default();
    for text in
        lab::every_board(Size::new(shape.0, shape.1), b".#xra").map(|board| case_text(&board))
    {
        if text.matches('a').count() <= 1 {
            check(&mut solver, &text);
        }
    }
}

#[rstest]
fn agrees_at_the_edges_of_tiles_and_words(
    #[values(1, 2, 3, 4, 7, 8, 9, 63, 64, 65, 200)] rows: usize,
) {
    let (mut solver, mut rng) = (Rescue::default(), Rng::new(rows as u64));
    for cols in [1, 2, 3, 4, 7, 8, 9, 63, 64, 65, 200] {
        let size = Size::new(rows, cols);
        check(&mut solver, &spiral(&mut rng, size));
        for _ in 0..20 {
            check(&mut solver, &random(&mut rng, size));
            check(&mut solver, &looped_maze(&mut rng, size));
        }
    }
}

#[test]
fn agrees_on_every_shape_of_the_sweep() {
    let (mut solver, mut rng) = (Rescue::default(), Rng::new(2));
    for shape in Rescue::SHAPES {
        for &size in shape.sizes.iter().take(5).cycle().take(25) {
            check(&mut solver, &(shape.generate)(&mut rng, size));
        }
    }
}

#[test]
fn agrees_on_every_family() {
    let (mut solver, mut rng) = (Rescue::default(), Rng::new(1));
    for family in Rescue::FAMILIES {
        for round in 0..1000 {
            check(&mut solver, &(family.generate)(&mut rng, 2 + round % 40));
        }
    }
}

#[rstest]
#[case(&[], "line 1, column 1: expected at least one row and one column")]
#[case(&["ra", "."], "line 2, column 2: expected a row of 2 cells")]
#[case(&["ra", "..."], "line 2, column 3: expected the row to end after 2 cells")]
#[case(&["aa"], "line 1, column 2: expected only one Angel `a`")]
#[case(&["r\na"], "line 1, column 2: expected a cell")]
#[case(&["ré"], "line 1, column 2: expected a cell")]
fn bad_rows_are_an_error(#[case] rows: &[&str], #[case] message: &str) {
    let error = Prison::from_rows(rows).unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}
