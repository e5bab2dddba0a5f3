// Frogger: a frog starts at each end (https://en.wikipedia.org/wiki/Bidirectional_search).
//
// The two frogs share one limit on their jumps. A frog that has no jump within the limit is cut
// off. That proves that the limit is too low, so it rises to that frog's shortest way out. When the
// frogs meet, the limit is the answer. It takes O(n^2) time at worst, and usually much less.

use grid_core::Words;
use std::ops::Range;

const MAX_STONES: usize = 200;
const MAX_COORDINATE: u32 = 1000;
const STRIP_WIDTH: usize = 32;
/// Together they are wider than the lake's diagonal.
const STRIPS: usize = 45;
/// Among 200 scattered stones, a frog seldom needs to jump over more strips than these.
const NEAR_STRIPS: usize = 4;
/// As an `i32` it is below every jump, so `min` keeps it. As a `u32` it is above every limit.
const REACHED: i32 = -1;

/// With 16 bits for a coordinate, the processor works on many stones at once.
#[derive(Clone, Copy)]
pub(crate) struct Stone {
    pub(crate) x: i16,
    pub(crate) y: i16,
}

impl Stone {
    fn strip(self) -> usize {
        usize::from(self.x as u16) / STRIP_WIDTH
    }

    /// Nothing here can overflow. Saying `wrapping` spares the checks for that.
    fn squared_distance(self, other: Self) -> i32 {
        let dx = i32::from(self.x.wrapping_sub(other.x));
        let dy = i32::from(self.y.wrapping_sub(other.y));
        (dx * dx).wrapping_add(dy * dy)
    }
}

/// The stones, sorted into strips from left to right (*counting sort*).
struct Lake {
    stones: Vec<Stone>,
    /// Where each strip starts, and where the last one ends.
    starts: [usize; STRIPS + 1],
    /// Where stones 1 and 2 are now.
    homes: [usize; 2],
}

impl Lake {
    fn new(stones: &[Stone]) -> Self {
        let mut lake = Self { stones: stones.to_vec(), starts: [0; STRIPS + 1], homes: [0; 2] };
        for stone in stones {
            lake.starts[stone.strip()] += 1;
        }
        for strip in 0..STRIPS {
            lake.starts[strip + 1] += lake.starts[strip];
        }
        for (number, &stone) in stones.iter().enumerate() {
            let place = &mut lake.starts[stone.strip()];
            *place -= 1;
            lake.stones[*place] = stone;
            if number < 2 {
                lake.homes[number] = *place;
            }
        }
        lake
    }
}

/// What one frog knows.
struct Frog {
    /// For each stone, the shortest squared jump to it that the frog has seen, or `REACHED`.
    nearest: Vec<i32>,
    /// The stones that it has reached and not looked around from, with their distance to its goal.
    fresh: Vec<(i32, Stone)>,
}

impl Frog {
    fn new(lake: &Lake, home: usize) -> Self {
        let mut nearest = vec![i32::MAX; lake.stones.len()];
        nearest[home] = REACHED;
        Self { nearest, fresh: vec![(0, lake.stones[home])] }
    }

    fn shortest_way_out(&self) -> u32 {
        self.nearest.iter().fold(u32::MAX, |least, &jump| least.min(jump as u32))
    }

    /// Notes the jumps from one fresh stone into the strips in `sight`, and returns their places.
    fn look_around(&mut self, lake: &Lake, sight: usize) -> Option<Range<usize>> {
        // Any order gives the same answer, but going toward the goal ends sooner.
        let best = (0..self.fresh.len()).min_by_key(|&index| self.fresh[index].0)?;
        let (_, here) = self.fresh.swap_remove(best);
        let first = lake.starts[here.strip().saturating_sub(sight)];
        let end = lake.starts[STRIPS.min(here.strip() + sight + 1)];
        for (nearest, stone) in self.nearest[first..end].iter_mut().zip(&lake.stones[first..end]) {
            *nearest = stone.squared_distance(here).min(*nearest);
        }
        Some(first..end)
    }
}

/// The square of the frog distance.
pub(crate) fn squared_frog_distance(stones: &[Stone]) -> u32 {
    let lake = Lake::new(stones);
    // Most answers are short. Then the frogs need to look only at the strips nearby.
    if let Some(squared) = search(&lake, NEAR_STRIPS, 0) {
        return squared;
    }
    search(&lake, STRIPS, horizon(NEAR_STRIPS)).expect("no jump is longer than the lake")
}

/// A frog that sees so many strips to each side sees every jump up to this squared length.
fn horizon(sight: usize) -> u32 {
    (sight * STRIP_WIDTH).pow(2) as u32
}

/// The frogs see `sight` strips to each side. `None` means that they need to see more.
fn search(lake: &Lake, sight: usize, mut limit: u32) -> Option<u32> {
    let mut frogs = [Frog::new(lake, lake.homes[0]), Frog::new(lake, lake.homes[1])];
    let mut is_reached = [false; MAX_STONES];
    is_reached[lake.homes[0]] = true;
    is_reached[lake.homes[1]] = true;
    let mut turn = 0;
    loop {
        // The frog with fewer fresh stones is the likelier to be cut off.
        if frogs[1 - turn].fresh.len() <= frogs[turn].fresh.len() {
            turn = 1 - turn;
        }
        let frog = &mut frogs[turn];
        let mut places = match frog.look_around(lake, sight) {
            Some(places) => places,
            None => {
                limit = limit.max(frog.shortest_way_out());
                0..lake.stones.len()
            }
        };
        if limit > horizon(sight) {
            return None;
        }
        let is_within = |&jump: &i32| jump as u32 <= limit;
        while let Some(offset) = frog.nearest[places.clone()].iter().position(is_within) {
            let place = places.start + offset;
            if is_reached[place] {
                return Some(limit);
            }
            is_reached[place] = true;
            frog.nearest[place] = REACHED;
            let stone = lake.stones[place];
            frog.fresh.push((stone.squared_distance(lake.stones[lake.homes[1 - turn]]), stone));
            places.start = place + 1;
        }
    }
}

/// Reading is much of the work, and this is quicker than `input.number()`.
fn read_coordinate(input: &mut Words) -> i16 {
    let digits = input.bytes();
    let mut is_valid = !digits.is_empty();
    let mut value: u32 = 0;
    for &digit in digits {
        value = value.wrapping_mul(10).wrapping_add(u32::from(digit % 16));
        is_valid &= digit.is_ascii_digit() & (value <= MAX_COORDINATE);
    }
    if !is_valid {
        input.refuse("x and y from 0 to 1000");
    }
    value as i16
}

/// Answers every case on standard input.
pub fn main() {
    let mut input = Words::from_stdin();
    let mut stones = Vec::new();
    for scenario in 1.. {
        let count: usize = match input.next_number() {
            None | Some(0) => break,
            Some(count @ 2..=MAX_STONES) => count,
            Some(_) => input.refuse("2 to 200 stones"),
        };
        stones.clear();
        for _ in 0..count {
            let x = read_coordinate(&mut input);
            let y = read_coordinate(&mut input);
            stones.push(Stone { x, y });
        }
        // An f64 has enough digits to round every such root correctly. An f32 does not.
        let distance = f64::from(squared_frog_distance(&stones)).sqrt();
        input.reply(&format!("Scenario #{scenario}\nFrog Distance = {distance:.3}\n\n"));
    }
}
