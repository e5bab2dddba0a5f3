//! The frontier between the junctions swept so far and the rest, and how one more changes it.
//!
//! A *plug* is a place where the walk crosses the frontier. Each plug names its *mate*, which is
//! the plug at the other end of the same piece of walk:
//!
//! ```text
//!   +-------+
//!   | +---+ |  S-+       swept
//!   0 1 2 3 4    5       the slots of the frontier
//!   4 3 - 1 0   end      their mates
//! ```

use super::graph::Graph;
use smallvec::SmallVec;

/// The most corridors that may cross the frontier. Each takes five bits, so a word holds twelve.
pub(super) const MAX_WIDTH: usize = 24;

/// A slot's number plus 1, or one of the two values below.
type Mate = u32;
const UNUSED: Mate = 0;
/// The piece comes from the start or the door.
const END: Mate = 31;

/// The mate of each slot.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Plugs([u64; 2]);

/// One junction of the sweep.
///
/// A corridor on the frontier has two numbers. Its *slot* in [`Plugs`] never changes. Its
/// *position* closes up when others leave, so that a set of positions is a small table index.
pub(super) struct Step {
    /// The slots of the corridors that end here, and their positions as a bit set.
    slots_in: SmallVec<[u32; 4]>,
    pub(super) positions_in: u32,
    /// The corridors that start here. They get the positions from `position_out` on.
    pub(super) corridors_out: SmallVec<[usize; 4]>,
    slots_out: SmallVec<[u32; 4]>,
    pub(super) position_out: u32,
    /// Indexed by the number of corridors in that the walk uses.
    pub(super) exits: [SmallVec<[Exit; 4]>; 3],
    /// The frontier's width before this step.
    pub(super) width: u32,
    is_end: bool,
    /// Whether the start and the door are both behind it.
    is_after_ends: bool,
}

/// One way for the walk to leave a junction.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    /// A bit for each corridor out that the walk uses.
    pub(super) used: u32,
    /// The cells that it gives up: those of the other corridors out, and perhaps the junction.
    pub(super) skips: u32,
}

pub(super) fn steps(graph: &Graph, order: &[usize]) -> Vec<Step> {
    // The corridors on the frontier by position, each with its slot.
    let mut frontier: Vec<(usize, u32)> = Vec::new();
    let mut ends_seen = 0;
    let step = |&junction: &usize| {
        let (junction, width) = (&graph.junctions[junction], frontier.len() as u32);
        let is_in = |&(corridor, _): &(usize, u32)| junction.corridors.contains(&corridor);
        let positions_in: u32 = frontier
            .iter()
            .zip(0..)
            .map(|(entry, position)| u32::from(is_in(entry)) << position)
            .sum();
        let is_out = |corridor: &usize| frontier.iter().all(|entry| entry.0 != *corridor);
        let corridors_out: SmallVec<[usize; 4]> =
            junction.corridors.iter().copied().filter(is_out).collect();
        let slots_in =
            frontier.extract_if(.., |entry| is_in(entry)).map(|(_, slot)| slot).collect();
        let is_free = |slot: &u32| frontier.iter().all(|entry| entry.1 != *slot);
        let slots_out: SmallVec<[u32; 4]> =
            (0..).filter(is_free).take(corridors_out.len()).collect();
        // The new corridors take the place of the highest old one. That keeps the changes in the
        // high bits, where the table of bounds handles long runs at once.
        let position_out = positions_in
            .checked_ilog2()
            .map_or(width, |highest| highest + 1 - positions_in.count_ones());
        let at = position_out as usize;
        frontier.splice(at..at, corridors_out.iter().copied().zip(slots_out.iter().copied()));
        debug_assert!(frontier.len() <= MAX_WIDTH);

        let exits = [0, 1, 2]
            .map(|arriving| exits(graph, &corridors_out, arriving + u32::from(junction.is_end)));
        let is_after_ends = ends_seen == 2;
        ends_seen += u32::from(junction.is_end);
        Step {
            slots_in,
            positions_in,
            corridors_out,
            slots_out,
            position_out,
            exits,
            width,
            is_end: junction.is_end,
            is_after_ends,
        }
    };
    order.iter().map(step).collect()
}

/// A junction has two links or none. An end counts as one link of its own.
fn exits(graph: &Graph, corridors: &[usize], links: u32) -> SmallVec<[Exit; 4]> {
    let exit = |used: u32| {
        let unused = corridors.iter().zip(0..).filter(|(_, bit)| used & (1 << bit) == 0);
        let inside: usize = unused.map(|(&corridor, _)| graph.corridors[corridor].moves - 1).sum();
        Exit { used, skips: inside as u32 + u32::from(links + used == 0) }
    };
    (0..1u32 << corridors.len())
        .filter(|used| matches!(links + used.count_ones(), 0 | 2))
        .map(exit)
        .collect()
}

impl Step {
    /// `occupied`, a set of positions, as it is after this step if no corridor out is used.
    #[inline]
    pub(super) fn shift(&self, mut occupied: u32) -> u32 {
        let mut leaving = self.positions_in;
        while leaving != 0 {
            let below = (1 << leaving.ilog2()) - 1;
            occupied = (occupied & below) | ((occupied >> 1) & !below);
            leaving &= below;
        }
        let below = (1 << self.position_out) - 1;
        (occupied & below) | ((occupied & !below) << self.corridors_out.len())
    }

    /// The ways to leave the junction, given the positions that the walk occupies before it.
    #[inline]
    pub(super) fn exits_for(&self, occupied: u32) -> &[Exit] {
        self.exits
            .get((occupied & self.positions_in).count_ones() as usize)
            .map_or(&[], |exits| exits)
    }

    /// The plugs after `exit`, unless it closes a loop or finishes the walk with pieces left over.
    #[inline]
    pub(super) fn apply(&self, mut plugs: Plugs, exit: Exit) -> Option<Plugs> {
        let is_finished = self.is_after_ends && plugs == Plugs::default();
        // The far ends of the two pieces that meet here. A corridor out is its own far end.
        let (mut far, mut count) = ([END; 3], usize::from(self.is_end));
        for &slot in &self.slots_in {
            let mate = plugs.replace(slot, UNUSED);
            if mate != UNUSED {
                if count == 1 && far[0] == slot + 1 {
                    return None;
                }
                (far[count], count) = (mate, count + 1);
            }
        }
        for (_, &slot) in (0..).zip(&self.slots_out).filter(|(bit, _)| exit.used & (1 << bit) != 0)
        {
            (far[count], count) = (slot + 1, count + 1);
        }
        debug_assert!(count == 0 || count == 2);
        match (count, far[0], far[1]) {
            (0, ..) => {}
            (_, END, END) if plugs == Plugs::default() => {}
            (_, END, END) => return None,
            _ if is_finished => return None,
            (_, END, plug) | (_, plug, END) => _ = plugs.replace(plug - 1, END),
            (_, first, second) => {
                _ = [plugs.replace(first - 1, second), plugs.replace(second - 1, first)]
            }
        }
        Some(plugs)
    }
}

impl Plugs {
    /// Returns the old mate.
    #[inline]
    fn replace(&mut self, slot: u32, mate: Mate) -> Mate {
        let (word, shift) =
            if slot < 12 { (&mut self.0[0], 5 * slot) } else { (&mut self.0[1], 5 * (slot - 12)) };
        let old = (*word >> shift) as Mate & 31;
        *word ^= u64::from(old ^ mate) << shift;
        old
    }
}
