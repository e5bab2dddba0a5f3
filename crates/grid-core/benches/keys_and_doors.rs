//! `cheapest_path` beside the `pathfinding` crate's `dijkstra`, on 20 × 20 mazes with ten keys.

use grid_core::{Cell, Direction, Grid, Size};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use std::time::{Duration, Instant};

const SIZE: Size = Size::new(20, 20);
const MAZES: usize = 20;
const ROUNDS: usize = 7;

/// A cell, and a bit for each key that has been picked up.
type State = (Cell, u16);

fn maze(rng: &mut SplitMix64) -> Grid<u8> {
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let mut maze = Grid::from_fn(SIZE, |_| if below(5) == 0 { b'#' } else { b'.' });
    for symbol in (b'a'..=b'j').chain(b'A'..=b'J').chain([b'@']) {
        let cells = std::iter::repeat_with(|| Cell::new(below(SIZE.rows), below(SIZE.cols)));
        let cell = { cells }.find(|&cell| maze[cell] == b'.').expect("there is room");
        maze[cell] = symbol;
    }
    maze
}

fn steps(maze: &Grid<u8>, (cell, keys): State) -> impl Iterator<Item = (State, u64)> {
    let neighbours = Direction::ALL.into_iter().map(move |direction| cell.step(direction));
    neighbours.filter(|&next| SIZE.contains(next)).filter_map(move |next| match maze[next] {
        b'#' => None,
        key @ b'a'..=b'j' => Some(((next, keys | (1 << (key - b'a'))), 1)),
        door @ b'A'..=b'J' => (keys & (1 << (door - b'A')) != 0).then_some(((next, keys), 5)),
        _ => Some(((next, keys), 1)),
    })
}

fn main() {
    let mut rng = SplitMix64::seed_from_u64(1);
    let mazes: Vec<Grid<u8>> = (0..MAZES).map(|_| maze(&mut rng)).collect();
    let start = |maze: &Grid<u8>| (maze.find(b'@').expect("it was placed"), 0);
    let has_all_keys = |&(_, keys): &State| keys == (1 << 10) - 1;
    let time = |search: &dyn Fn(&Grid<u8>) -> Option<u64>, times: &mut Vec<Duration>| {
        let started = Instant::now();
        let costs: Vec<_> = mazes.iter().map(search).collect();
        times.push(started.elapsed());
        costs
    };
    let ours = |maze: &Grid<u8>| {
        Some(
            grid_core::cheapest_path([start(maze)], |&state| steps(maze, state), has_all_keys)?
                .cost,
        )
    };
    let theirs = |maze: &Grid<u8>| {
        Some(
            pathfinding::prelude::dijkstra(
                &start(maze),
                |&state| steps(maze, state),
                has_all_keys,
            )?
            .1,
        )
    };

    let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        assert_eq!(time(&ours, &mut our_times), time(&theirs, &mut their_times));
    }
    let [ours, theirs] = [our_times, their_times].map(|mut times| {
        times.sort();
        times[ROUNDS / 2]
    });
    println!(
        "cheapest_path {ours:.0?}, dijkstra {theirs:.0?}: {:.1} times as fast",
        theirs.div_duration_f64(ours)
    );
}
