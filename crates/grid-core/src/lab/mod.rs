//! What testing a problem takes: generators, a reference solver and a shrinker.
//!
//! Cases travel as the text that a judge would send, so the real parser decides what is valid.

mod boards;
mod rng;
mod spy;
mod trial;

pub use crate::explain::judge_text;
pub use boards::{board_text, every_board, maze, smaller_boards};
pub use rng::Rng;
pub use spy::SpyGrid;
pub use trial::{
    Transcript, assert_agrees, explanation, judge_answer, parse, split, svg, transcript,
};

use crate::explain::Explain;
use std::ops::Range;
use std::str::SplitWhitespace;
use std::time::Duration;

/// A problem that `cargo xtask` can test. Only the judge's limits and the text of a case are
/// required. Stress testing needs [`FAMILIES`](Self::FAMILIES) and [`REFERENCE`](Self::REFERENCE) as well.
pub trait Lab: Explain {
    /// What the judge allows a program.
    const LIMITS: Limits;
    /// The text that the judge puts after each case, such as a blank line.
    const CASE_ENDING: &'static str = "";
    /// The kinds of case to generate. The first is the default.
    const FAMILIES: &'static [Family] = &[];
    /// The sizes to generate, smallest first. The last is the judge's largest.
    const SIZES: &'static [usize] = &[2, 3, 4, 6, 10, 20];
    /// A plain solver that shares no search code with the real one. It gets a case and its
    /// number, and returns the judge's text.
    const REFERENCE: Option<fn(&Self::Case, u64) -> String> = None;
    /// For a problem with several right answers: decides whether an answer is one of them.
    const CHECKER: Option<Checker<Self::Case>> = None;
    /// What the benchmark measures.
    const WORKLOADS: &'static [Workload] = &[];
    /// What `bench --sweep` measures, beside `solutions/accepted/baseline.cpp`.
    const SHAPES: &'static [Shape] = &[];

    /// The first rule of the statement that `case` breaks, although `read` accepts it.
    fn broken_rule(_case: &Self::Case) -> Option<BrokenRule> {
        None
    }

    /// `case` exactly as a judge writes it.
    fn case_text(case: &Self::Case) -> String;

    /// For a case that is legal but harder than the home judge's own tests: the fact that
    /// makes it quick to answer. Being slow on such a case counts only with `--strict`.
    fn strict_idea(_case: &Self::Case) -> Option<&'static str> {
        None
    }

    /// The share of the time limit that a slow but acceptable solution may spend on `case`.
    /// Cases go into one process only while their shares add up to 1 or less. A share of 0.001
    /// or less marks a case that must take no time: fifty copies of it are a fair file.
    fn effort(_case: &Self::Case) -> f64 {
        0.01
    }

    /// Orders cases from plain to intricate, comparing the first numbers first. Cases that tie
    /// are ordered by the length of their text.
    fn complexity(_case: &Self::Case) -> [u64; 2] {
        [0, 0]
    }

    /// Variations of `case` that may be simpler, boldest first. Invalid ones do no harm.
    fn shrink(_case: &Self::Case) -> Vec<String> {
        Vec::new()
    }
}

/// Judges a program's answer to one case. It gets the case, one right answer, and the words of
/// the output. It takes the words that belong to this case, and says what is wrong with them.
pub type Checker<Case> = fn(&Case, &str, &mut SplitWhitespace) -> Result<(), String>;

/// A rule of the statement that a case breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BrokenRule {
    /// The line within the case, counted from 0.
    pub line: usize,
    /// The rule, such as "N and M are at most 200".
    pub rule: &'static str,
}

/// What a judge allows a program for one input file.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Peak resident memory, in MiB.
    pub memory_mib: u64,
}

/// A kind of case.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    /// Its name on the command line.
    pub name: &'static str,
    /// One line on what it is good for.
    pub about: &'static str,
    /// Writes one case no larger than the given size, which is at least 2.
    pub generate: fn(&mut Rng, usize) -> String,
}

/// One input of the benchmark.
#[derive(Clone, Copy, Debug)]
pub struct Workload {
    /// Its name on the command line.
    pub name: &'static str,
    /// Whether it keeps to the statement's limits.
    pub judge_size: bool,
    /// How many cases it has.
    pub cases: usize,
    /// Writes the case with the given index.
    pub generate: fn(&mut Rng, usize) -> String,
    /// The programs to time beside ours.
    pub rivals: &'static [Rival],
}

/// An ordinary kind of case, timed at sizes on both sides of each choice that a solver makes.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Its name in the table.
    pub name: &'static str,
    /// The sizes to time.
    pub sizes: &'static [usize],
    /// Writes one case of the given size.
    pub generate: fn(&mut Rng, usize) -> String,
}

/// A program to compare with.
#[derive(Clone, Copy, Debug)]
pub enum Rival {
    /// A file in the problem's `solutions/accepted` folder.
    Accepted(&'static str),
    /// An example of the problem's crate.
    Example(&'static str),
}

/// Stretches of `0..len` for a shrinker to cut out: the halves, then the quarters, and so on
/// until there are at least `parts`.
///
/// ```
/// assert_eq!(grid_core::lab::stretches(3, 3), [0..2, 2..3, 0..1, 1..2, 2..3]);
/// ```
pub fn stretches(len: usize, parts: usize) -> Vec<Range<usize>> {
    let mut all = Vec::new();
    let mut width = len;
    while width > 0 {
        width = width.div_ceil(2);
        all.extend((0..len).step_by(width).map(|start| start..len.min(start + width)));
        if width == 1 || len.div_ceil(width) >= parts {
            break;
        }
    }
    all
}
