// Rescue: Dijkstra's algorithm from Angel, with a bucket queue. It takes O(NM) time.

use grid_core::{BitGrid, BucketQueue, Grid, Weight, Words};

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
        for next in cell.neighbours() {
            let weight = match prison.get(next) {
                None | Some(b'#') => continue,
                Some(b'x') => Weight::Two,
                Some(_) => Weight::One,
            };
            // A cell costs the same from every side, so the first way into it is the best.
            if visited.insert(next) {
                queue.push(weight, next);
            }
        }
    }
    None
}

/// Answers every case on standard input.
pub fn main() {
    let mut input = Words::from_stdin();
    while let Some(rows) = input.next_number() {
        let cols = input.number();
        match least_time(&input.grid(rows, cols, ".#xra")) {
            Some(time) => println!("{time}"),
            None => println!("Poor ANGEL has to stay in the prison all his life."),
        }
    }
}
