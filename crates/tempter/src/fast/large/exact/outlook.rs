//! A lower bound on the cells that the rest of a sweep must skip.
//!
//! It is the exact answer to an easier question, in which stray loops are allowed. Then only
//! *where* the plugs are matters, not how they pair up, so a plain table holds every frontier.
//! Loops rarely gain much, and so the bound rules out nearly all that the real sweep would try.

use super::plugs::Step;
use crate::fast::large::Stopped;
use grid_core::{Progress, Watch};

const IMPOSSIBLE: u16 = u16::MAX;

pub(super) struct Outlook {
    /// Indexed by the steps left, then by the occupied edges. It may not go back to the first step.
    tables: Vec<Vec<u16>>,
    /// The bound where there is no table.
    fallback: u16,
    steps: usize,
}

impl Outlook {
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
    pub(super) fn least_skips(&self, done: usize, occupied: u64) -> usize {
        self.tables
            .get(self.steps - done)
            .map_or(self.fallback, |table| table[occupied as usize])
            .into()
    }
}

fn table_before(step: &Step, after: &[u16]) -> Vec<u16> {
    let mut table = vec![IMPOSSIBLE; 1 << step.width];
    let run = 1 << step.position;
    let wanted_links = if step.is_end { 1 } else { 2 };
    let groups =
        table.chunks_exact_mut(run << step.edges_in).zip(after.chunks_exact(run << step.edges_out));
    for (before, after) in groups {
        for (arriving, before) in before.chunks_exact_mut(run).enumerate() {
            for (leaving, after) in after.chunks_exact(run).enumerate() {
                let links = arriving.count_ones() + leaving.count_ones();
                if links == wanted_links || (links == 0 && !step.is_end) {
                    let skips = u16::from(links == 0);
                    before.iter_mut().zip(after).for_each(|(least, after)| {
                        *least = after.saturating_add(skips).min(*least)
                    });
                }
            }
        }
    }
    table
}
