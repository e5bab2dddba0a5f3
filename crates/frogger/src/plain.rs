//! Frogger: Prim's algorithm from stone 1, stopped when it takes stone 2. It takes O(n²) time.
//!
//! Squaring keeps the order of distances, so the search compares whole numbers and never rounds.

use alloc::vec;
use alloc::vec::Vec;
use grid_core::{Field, Framing, InputError, Output, Problem, Scanner};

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

/// The square root in thousandths, rounded to the nearest, by binary search.
fn root_in_thousandths(squared: u64) -> u64 {
    // Find the root in halves of a thousandth, rounded down. No jump is as long as 2000.
    let (mut low, mut high) = (0, 2000 * 2000);
    while high - low > 1 {
        let middle = (low + high) / 2;
        if middle * middle <= squared * 2000 * 2000 {
            low = middle;
        } else {
            high = middle;
        }
    }
    // An odd number of halves rounds up.
    low.div_ceil(2)
}

const HEADER: [Field; 1] = [Field::new("n", 2, 200)];
const STONE: [Field; 2] = [Field::new("x", 0, 1000), Field::new("y", 0, 1000)];

/// The whole program: read, solve, write.
#[derive(Default)]
pub struct Plain;

impl Problem for Plain {
    type Case = Vec<Stone>;
    type Answer = u64;

    const FRAMING: Framing = Framing::Terminator("0");

    fn read(scanner: &mut Scanner, stones: &mut Vec<Stone>) -> Result<bool, InputError> {
        let [count] = scanner.numbers(&HEADER)?;
        stones.clear();
        for _ in 0..count {
            stones.push(scanner.numbers(&STONE)?);
        }
        Ok(true)
    }

    fn solve(&mut self, stones: &Vec<Stone>) -> u64 {
        root_in_thousandths(squared_frog_distance(stones))
    }

    fn write(thousandths: &u64, case_number: u64, output: &mut Output) {
        output.text("Scenario #").number(case_number).text("\n");
        output.text("Frog Distance = ").decimal(*thousandths, 3).text("\n\n");
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn rounds_every_distance_as_the_fast_solver_does() {
        for squared in 0..=2_000_000 {
            assert_eq!(
                super::root_in_thousandths(squared),
                crate::fast::root::thousandths(squared)
            );
        }
    }
}
