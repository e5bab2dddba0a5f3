//! The shortest jump from one cell's stones to another's: the *bichromatic closest pair*.
//!
//! ```text
//! a  |   c      Going down the line, the nearest stones are a and c, then b and c, then b and d.
//!  b |          Only those three pairs can be the closest, and not all four.
//!    | d
//! ```
//!
//! That takes a sort, so small cells simply try all pairs.

use crate::Stone;

/// A jump and its squared length.
#[derive(Clone, Copy)]
pub(crate) struct Jump {
    pub(crate) from: Stone,
    pub(crate) to: Stone,
    pub(crate) squared: u64,
}

impl Jump {
    fn new(from: Stone, to: Stone) -> Self {
        Self { from, to, squared: from.squared_distance(to) }
    }

    fn or_shorter(self, other: Self) -> Self {
        if other.squared < self.squared { other } else { self }
    }
}

#[inline]
pub(super) fn of_all_pairs(here: &[Stone], there: &[Stone]) -> Jump {
    let mut best = Jump::new(here[0], there[0]);
    if here.len() + there.len() > 2 {
        for &from in here {
            best = there.iter().fold(best, |best, &to| best.or_shorter(Jump::new(from, to)));
        }
    }
    best
}

/// Any jump within `limit`, or else the shortest. A horizontal or vertical line must separate
/// the two sets. Takes O(n log n) at worst.
pub(super) fn within_or_shortest(here: &[Stone], there: &[Stone], limit: u64) -> Jump {
    let mut best = Jump::new(here[0], there[0]);
    // Hopping to the nearest stone of the other set, back and forth, comes close to the best.
    for hop in 0..3 {
        if best.squared <= limit {
            return best;
        }
        best = if hop % 2 == 0 {
            of_all_pairs(&[best.from], there)
        } else {
            of_all_pairs(here, &[best.to])
        };
    }
    let (here_box, there_box) = (Bounds::of(here), Bounds::of(there));
    let closer = |stones: &[Stone], bounds: &Bounds| -> Vec<Stone> {
        stones
            .iter()
            .copied()
            .filter(|&stone| bounds.squared_distance(stone) < best.squared)
            .collect()
    };
    let (here, there) = (closer(here, &there_box), closer(there, &here_box));
    if here.is_empty() || there.is_empty() {
        return best;
    }
    best.or_shorter(across(here, there, Line::between(&here_box, &there_box)))
}

/// The shortest jump across `line`.
///
/// Where that jump crosses the line, its two ends are the nearest stones on their sides: a nearer
/// one would make a shorter jump. So it is enough to walk along the line and pair the nearest
/// stone of one side with the nearest of the other.
fn across(here: Vec<Stone>, there: Vec<Stone>, line: Line) -> Jump {
    let (here, there) = (line.lower_envelope(here), line.lower_envelope(there));
    let (mut a, mut b) = (0, 0);
    let mut best = Jump::new(here[0], there[0]);
    while a + 1 < here.len() || b + 1 < there.len() {
        let here_changes_first = b + 1 == there.len()
            || (a + 1 < here.len()
                && line
                    .handover(here[a], here[a + 1])
                    .is_before(line.handover(there[b], there[b + 1])));
        (a, b) = if here_changes_first { (a + 1, b) } else { (a, b + 1) };
        best = best.or_shorter(Jump::new(here[a], there[b]));
    }
    best
}

pub(super) struct Bounds {
    pub(super) low: Stone,
    pub(super) high: Stone,
}

impl Bounds {
    pub(super) fn of(stones: &[Stone]) -> Self {
        let corner = |pick: fn(i32, i32) -> i32| {
            stones.iter().fold(stones[0], |a, b| Stone { x: pick(a.x, b.x), y: pick(a.y, b.y) })
        };
        Self { low: corner(i32::min), high: corner(i32::max) }
    }

    fn squared_distance(&self, stone: Stone) -> u64 {
        stone.squared_distance(Stone {
            x: stone.x.clamp(self.low.x, self.high.x),
            y: stone.y.clamp(self.low.y, self.high.y),
        })
    }
}

#[derive(Clone, Copy)]
enum Line {
    Vertical { x: i32 },
    Horizontal { y: i32 },
}

impl Line {
    fn between(a: &Bounds, b: &Bounds) -> Self {
        if a.high.x < b.low.x || b.high.x < a.low.x {
            Self::Vertical { x: a.high.x.min(b.high.x) }
        } else {
            Self::Horizontal { y: a.high.y.min(b.high.y) }
        }
    }

    /// How far along the line a stone is, and how far from it.
    fn locate(self, stone: Stone) -> (i32, u32) {
        match self {
            Self::Vertical { x } => (stone.y, stone.x.abs_diff(x)),
            Self::Horizontal { y } => (stone.x, stone.y.abs_diff(y)),
        }
    }

    /// The stones that are the nearest to some point of the line, in order along it.
    fn lower_envelope(self, mut stones: Vec<Stone>) -> Vec<Stone> {
        stones.sort_unstable_by_key(|&stone| self.locate(stone));
        stones.dedup_by_key(|stone| self.locate(*stone).0);
        let mut kept: Vec<Stone> = Vec::new();
        for stone in stones {
            while let [.., before, last] = kept[..]
                && !self.handover(before, last).is_before(self.handover(last, stone))
            {
                kept.pop();
            }
            kept.push(stone);
        }
        kept
    }

    /// The point of the line from which on `later` is nearer than `earlier`.
    fn handover(self, earlier: Stone, later: Stone) -> Fraction {
        let (a, b) = (self.locate(earlier), self.locate(later));
        let norm = |(along, away): (i32, u32)| i64::from(along).pow(2) + i64::from(away).pow(2);
        Fraction {
            numerator: norm(b) - norm(a),
            denominator: 2 * (i64::from(b.0) - i64::from(a.0)),
        }
    }
}

#[derive(Clone, Copy)]
struct Fraction {
    numerator: i64,
    /// Always positive.
    denominator: i64,
}

impl Fraction {
    fn is_before(self, other: Self) -> bool {
        i128::from(self.numerator) * i128::from(other.denominator)
            < i128::from(other.numerator) * i128::from(self.denominator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use grid_core::lab::Rng;
    use rstest::rstest;

    #[rstest]
    fn the_walk_along_a_line_finds_the_shortest_jump(
        #[values(3, 20, 1000, 1_000_000_000)] span: usize,
    ) {
        let mut rng = Rng::new(1);
        for _ in 0..5000 {
            let (sign, is_turned) = (rng.pick(&[-1, 1]), rng.percent(50));
            let mut side = |sign: i32| -> Vec<Stone> {
                let stone = |rng: &mut Rng| {
                    let (x, y) = (
                        sign * rng.within(1..=span) as i32,
                        rng.within(0..=2 * span) as i32 - span as i32,
                    );
                    if is_turned { Stone { x: y, y: x } } else { Stone { x, y } }
                };
                (0..rng.within(1..=30)).map(|_| stone(&mut rng)).collect()
            };
            let (here, there) = (side(sign), side(-sign));
            let shortest =
                here.iter().flat_map(|a| there.iter().map(|&b| a.squared_distance(b))).min();
            assert_eq!(Some(within_or_shortest(&here, &there, 0).squared), shortest);
            let line = Line::between(&Bounds::of(&here), &Bounds::of(&there));
            assert_eq!(Some(across(here, there, line).squared), shortest);
        }
    }
}
