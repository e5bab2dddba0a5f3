//! Rescue: Dijkstra's algorithm from Angel, with a bucket queue. It takes O(NM) time.

use grid_core::{BitGrid, BucketQueue, Grid, Size, Weight};
use grid_core::{Field, InputError, Output, Problem, Scanner, Symbol};

/// The least time in which a friend reaches Angel, if any friend can.
pub fn least_time(prison: &Grid<u8>) -> Option<u64> {
    // A route takes the same time in both directions, so one search serves all the friends.
    let angel = prison.find(b'a')?;
    let mut visited = BitGrid::new(prison.size());
    let mut queue = BucketQueue::default();
    visited.insert(angel);
    queue.push(Weight::Zero, angel);

    // Cells leave the queue in order of time, so the first friend is the quickest.
    while let Some(cell) = queue.pop() {
        if prison[cell] == b'r' {
            return Some(queue.time());
        }
        for direction in prison.size().moves(cell) {
            let next = cell.step(direction);
            // A cell costs the same from every side, so the first way into it is the best.
            if prison[next] != b'#' && visited.insert(next) {
                let weight = if prison[next] == b'x' { Weight::Two } else { Weight::One };
                queue.push(weight, next);
            }
        }
    }
    None
}

const HEADER: [Field; 2] = [Field::new("N", 1, 200), Field::new("M", 1, 200)];

pub(crate) const CELLS: [Symbol; 5] = [
    Symbol::any(b'.', "road"),
    Symbol::any(b'#', "wall"),
    Symbol::any(b'x', "guard"),
    Symbol::any(b'r', "friend"),
    Symbol::at_most_one(b'a', "Angel"),
];

/// The whole program: read, solve, write.
#[derive(Default)]
pub struct Plain;

impl Problem for Plain {
    type Case = Grid<u8>;
    type Answer = Option<u64>;

    const CELLS: &'static [Symbol] = &CELLS;

    fn read(scanner: &mut Scanner, prison: &mut Grid<u8>) -> Result<bool, InputError> {
        let [rows, cols] = scanner.numbers(&HEADER)?;
        *prison = scanner.grid(Size::new(rows as usize, cols as usize), &CELLS)?;
        Ok(true)
    }

    fn solve(&mut self, prison: &Grid<u8>) -> Option<u64> {
        least_time(prison)
    }

    fn write(time: &Option<u64>, _case_number: u64, output: &mut Output) {
        write_time(*time, output);
    }
}

pub(crate) fn write_time(time: Option<u64>, output: &mut Output) {
    match time {
        Some(time) => output.number(time).text("\n"),
        None => output.text("Poor ANGEL has to stay in the prison all his life.\n"),
    };
}
