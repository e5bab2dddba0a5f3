//! *Bidirectional Prim*: one frog starts at each end, and they share one limit on their jumps.
//!
//! A frog moves on from a stone within the limit, the one nearest to the other frog's home. A frog
//! with no such stone is cut off. That proves that the limit is too low, so it rises to that frog's
//! shortest way out. When the frogs meet, the limit is the answer.
//!
//! ```text
//! x =  0   3   4       9       Frog 1 is cut off, so the limit rises to 3. It takes 3 and 4.
//!      1   .   .       2       Frog 2 is cut off, so the limit rises to 5. They meet at 4.
//! ```
//!
//! They usually meet long before either has seen the whole lake. Stones are sorted by x, and a
//! frog looks only as far as a *horizon*. The trade-off is that when the horizon has to widen, the
//! frogs must look again from all their stones.

use crate::Stone;

/// The search's memory.
#[derive(Default)]
pub(crate) struct Prim {
    /// Sorted by x.
    places: Vec<Place>,
    /// For each frog, the places that it has reached and not yet looked around.
    fresh: [Vec<usize>; 2],
}

struct Place {
    stone: Stone,
    /// For each frog, the least squared jump to here that it has seen; or [`REACHED`].
    nearest: [u64; 2],
}

const REACHED: u64 = u64::MAX;
const UNSEEN: u64 = u64::MAX - 1;
/// Farther than any jump, and its square still fits.
const MAX_HORIZON: u64 = 3_000_000_000;

impl Prim {
    /// The squared frog distance, in about O(n²) at worst.
    pub(crate) fn bottleneck(&mut self, stones: &[Stone]) -> u64 {
        let mut horizon = self.load(stones);
        let (mut frog, mut limit) = (0, 0);
        loop {
            // The frog with fewer stones to go on from is the likelier to be cut off.
            if self.fresh[1 - frog].len() <= self.fresh[frog].len() {
                frog = 1 - frog;
            }
            let (places, fresh) = (&self.places, &mut self.fresh[frog]);
            if let Some(best) = (0..fresh.len())
                .min_by_key(|&entry| places[fresh[entry]].stone.squared_distance(stones[1 - frog]))
            {
                let from = fresh.swap_remove(best);
                if self.look_around(frog, from, limit, horizon) {
                    return limit;
                }
                continue;
            }
            let way_out =
                (0..places.len()).min_by_key(|&place| places[place].nearest[frog]).unwrap_or(0);
            let jump = places[way_out].nearest[frog];
            limit = limit.max(jump.min(horizon * horizon));
            if jump > limit {
                horizon = MAX_HORIZON.min(2 * horizon);
                self.look_again();
            } else if self.reach(frog, way_out) {
                return limit;
            }
        }
    }

    /// Returns a first horizon, about two stones away if they are spread evenly.
    fn load(&mut self, stones: &[Stone]) -> u64 {
        self.places.clear();
        self.places.extend(stones.iter().map(|&stone| Place { stone, nearest: [UNSEEN; 2] }));
        self.places[0].nearest[0] = REACHED;
        self.places[1].nearest[1] = REACHED;
        self.places.sort_unstable_by_key(|place| place.stone.x);
        self.look_again();
        let width = self.places[stones.len() - 1].stone.x.abs_diff(self.places[0].stone.x);
        1 + u64::from(width >> (stones.len().ilog2() / 2))
    }

    fn look_again(&mut self) {
        let places = &self.places;
        for (frog, fresh) in self.fresh.iter_mut().enumerate() {
            fresh.clear();
            fresh.extend((0..places.len()).filter(|&place| places[place].nearest[frog] == REACHED));
        }
    }

    /// Notes the jumps from one place, and takes those within the limit. Says whether the frogs met.
    fn look_around(&mut self, frog: usize, from: usize, limit: u64, horizon: u64) -> bool {
        debug_assert!(self.places[from].nearest[frog] == REACHED);
        let here = self.places[from].stone;
        let is_near = |place: &Place| u64::from(place.stone.x.abs_diff(here.x)) <= horizon;
        let first = self.places[..from].partition_point(|place| !is_near(place));
        let end = from + self.places[from..].partition_point(is_near);
        for index in first..end {
            let place = &mut self.places[index];
            let (nearest, jump) = (place.nearest[frog], place.stone.squared_distance(here));
            // A reached place keeps its mark, which wraps to the lowest value here.
            place.nearest[frog] = nearest.wrapping_add(1).min(jump + 1).wrapping_sub(1);
            if place.nearest[frog] <= limit && self.reach(frog, index) {
                return true;
            }
        }
        false
    }

    /// Says whether the other frog has been there.
    fn reach(&mut self, frog: usize, place: usize) -> bool {
        self.fresh[frog].push(place);
        self.places[place].nearest[frog] = REACHED;
        self.places[place].nearest[1 - frog] == REACHED
    }
}
