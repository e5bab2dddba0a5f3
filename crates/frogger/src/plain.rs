// Frogger: Prim's algorithm from stone 1, stopped when it takes stone 2. It takes O(n^2) time.
//
// Squaring keeps the order of distances, so the search compares whole numbers and never rounds.

use grid_core::Words;

/// A stone's x and y.
pub type Stone = [i64; 2];

/// The square of the frog distance. There must be at least two stones.
pub fn squared_frog_distance(stones: &[Stone]) -> u64 {
    // The stones that the frog has not reached yet.
    let mut waiting: Vec<usize> = (1..stones.len()).collect();
    // For each stone, the shortest jump to it from any stone that the frog has reached.
    let mut nearest = vec![u64::MAX; stones.len()];
    let mut latest = 0;
    let mut longest = 0;

    while latest != 1 {
        let mut best = 0;
        for (place, &stone) in waiting.iter().enumerate() {
            nearest[stone] = nearest[stone].min(squared_distance(stones[latest], stones[stone]));
            if nearest[stone] < nearest[waiting[best]] {
                best = place;
            }
        }
        // Every route leaves the reached stones somewhere, and no way out is shorter than this.
        latest = waiting.swap_remove(best);
        longest = longest.max(nearest[latest]);
    }
    longest
}

fn squared_distance([x1, y1]: Stone, [x2, y2]: Stone) -> u64 {
    x1.abs_diff(x2).pow(2) + y1.abs_diff(y2).pow(2)
}

fn read_stone(input: &mut Words) -> Stone {
    let (x, y) = (input.number(), input.number());
    if !(0..=1000).contains(&x) || !(0..=1000).contains(&y) {
        input.refuse("x and y from 0 to 1000");
    }
    [x, y]
}

/// Answers every case on standard input.
pub fn main() {
    let mut input = Words::from_stdin();
    for scenario in 1.. {
        let count: usize = match input.next_number() {
            None | Some(0) => break,
            Some(1) => input.refuse("at least 2 stones"),
            Some(count) => count,
        };
        let stones: Vec<Stone> = (0..count).map(|_| read_stone(&mut input)).collect();
        // An f64 has enough digits to round every such root correctly. An f32 does not.
        let distance = (squared_frog_distance(&stones) as f64).sqrt();
        println!("Scenario #{scenario}\nFrog Distance = {distance:.3}\n");
    }
}
