//! What a problem is.

use crate::{InputError, Output, Scanner, Symbol};

/// A judge's problem: how to read a case, solve it and print the answer.
///
/// The implementing type holds the solver's working memory, which is reused between cases.
/// `cargo xtask new NAME` writes an example.
pub trait Problem: Default {
    /// One test case.
    type Case: Default;
    /// What solving a case gives.
    type Answer;

    /// How a file says where its cases end.
    const FRAMING: Framing = Framing::UntilEnd;
    /// The most cases that one file holds. Where a file is one case, this is 1.
    const MAX_CASES: u64 = u64::MAX;
    /// The characters of the problem's grids, if it has any. They tell a stray row from a title.
    const CELLS: &'static [Symbol] = &[];
    /// An example of each kind of line that the problem prints. They tell a pasted output from a broken case.
    const ANSWER_LINES: &'static [&'static str] = &["1"];
    /// Whether [`solve_watched`](Self::solve_watched) can stop early, so that a time limit makes sense.
    const MAY_GIVE_UP: bool = false;

    /// Overwrites `case` with the next one, and returns `true`. The caller follows
    /// [`FRAMING`](Self::FRAMING). Return `false` to end the input in some other way.
    fn read(scanner: &mut Scanner, case: &mut Self::Case) -> Result<bool, InputError>;

    /// Solves one case, however long it takes.
    fn solve(&mut self, case: &Self::Case) -> Self::Answer;

    /// Appends what the judge expects for the case numbered `case_number`, counted from 1.
    fn write(answer: &Self::Answer, case_number: u64, output: &mut Output);

    /// Like [`solve`](Self::solve), but a long search reports to the watch and stops when told to.
    fn solve_watched(&mut self, case: &Self::Case, _watch: &mut dyn Watch) -> Self::Answer {
        self.solve(case)
    }

    /// Why `answer` settles nothing, if the solver gave up.
    fn undecided(_answer: &Self::Answer) -> Option<&'static str> {
        None
    }
}

/// How a file says where its cases end. A problem states it once, in [`Problem::FRAMING`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// The cases go on until the file ends.
    UntilEnd,
    /// This line, such as `"0 0"`, follows the last case. Write it without a line end.
    Terminator(&'static str),
    /// The first line holds the number of cases.
    Counted,
}

impl Framing {
    /// Whether these numbers are the terminator, however they were spelled.
    #[cold]
    pub fn is_terminator(self, numbers: &[i64]) -> bool {
        let mut text = Output::default();
        numbers.iter().for_each(|&number| _ = text.text(" ").signed(number));
        matches!(self, Self::Terminator(line) if text.as_bytes().get(1..) == Some(line.as_bytes()))
    }
}

/// Follows a long search, and decides when it has gone on long enough.
pub trait Watch {
    /// Called every few milliseconds of work. `false` stops the search.
    fn keep_going(&mut self, progress: Progress) -> bool;
}

impl<F: FnMut(Progress) -> bool> Watch for F {
    fn keep_going(&mut self, progress: Progress) -> bool {
        self(progress)
    }
}

/// How far a long search has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// What the search is doing.
    pub stage: &'static str,
    /// How much of that is done.
    pub done: usize,
    /// How much of it there is.
    pub total: usize,
}
