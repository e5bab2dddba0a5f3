//! A *relaxation bound*: the fewest cells that the rest of a sweep must skip.
//!
//! It is the exact answer to an easier question, in which separate loops are allowed:
//!
//! ```text
//! S - . - D      This is not a walk, but the easier question allows it and skips no cell.
//! . - . - .      So the bound is 0. The true number is never lower than the bound.
//! |       |
//! . - . - .
//! ```
//!
//! Then it matters only *where* the plugs are, and not how they pair up. So a plain table can hold
//! every frontier. Loops rarely gain much, and the bound rules out most of what the sweep would
//! try. The trade-off is that the table doubles with each corridor on the frontier.

use super::plugs::Step;
use crate::fast::large::Stopped;
use grid_core::{Progress, Watch};

const IMPOSSIBLE: u16 = u16::MAX;

pub(super) struct Relaxation {
    /// Indexed by the steps left, then by the occupied edges. It may not go back to the first step.
    tables: Vec<Vec<u16>>,
    /// The bound where there is no table.
    fallback: u16,
    steps: usize,
}

impl Relaxation {
    /// Works back from the last step, until the tables would pass `max_entries`.
    pub(super) fn new(
        steps: &[Step],
        mut max_entries: usize,
        watch: &mut dyn Watch,
    ) -> Result<Self, Stopped> {
        let mut tables = vec![vec![0]];
        for (done, step) in steps.iter().rev().enumerate() {
            let Some(left) =
                1usize.checked_shl(step.width).and_then(|entries| max_entries.checked_sub(entries))
            else {
                break;
            };
            max_entries = left;
            if step.width > 16
                && !watch.keep_going(Progress { stage: "bounding", done, total: steps.len() })
            {
                return Err(Stopped);
            }
            tables.push(table_before(step, &tables[done]));
        }
        let fallback = tables[tables.len() - 1].iter().copied().min().unwrap_or(0);
        Ok(Self { tables, fallback, steps: steps.len() })
    }

    pub(super) fn bytes(&self) -> usize {
        self.tables.iter().map(|table| size_of_val(&table[..])).sum()
    }

    /// Whether the bound tells frontiers apart once `done` steps are done.
    pub(super) fn is_sharp(&self, done: usize) -> bool {
        self.steps - done < self.tables.len()
    }

    /// A number above any real count means that no walk can be completed.
    #[inline]
    pub(super) fn least_skips(&self, done: usize, occupied: u32) -> usize {
        self.tables
            .get(self.steps - done)
            .map_or(self.fallback, |table| table[occupied as usize])
            .into()
    }
}

fn table_before(step: &Step, after: &[u16]) -> Vec<u16> {
    let mut table = vec![IMPOSSIBLE; 1 << step.width];
    // The positions below this one do not change, so they make runs that are handled alike.
    let lowest = step.positions_in.trailing_zeros().min(step.position_out);
    for (before, occupied) in table.chunks_exact_mut(1 << lowest).zip((0..).step_by(1 << lowest)) {
        let shifted = step.shift(occupied);
        for exit in step.exits_for(occupied) {
            let after = &after[(shifted | (exit.used << step.position_out)) as usize..];
            let skips = exit.skips.min(IMPOSSIBLE.into()) as u16;
            before
                .iter_mut()
                .zip(after)
                .for_each(|(least, after)| *least = after.saturating_add(skips).min(*least));
        }
    }
    table
}
