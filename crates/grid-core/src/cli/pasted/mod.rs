//! Skips the page or the comment that was pasted with the cases.
//!
//! ```text
//! /**                   text, margins   make plain text, with the marks of a comment blank
//!  * Sample Input       prose           skipped, unless it could be a broken case
//!  * 1 3
//!  * rxa
//!  * Sample Output
//!  * 3                  prose           follows prose, and has the form of an answer
//!  */
//! ```

mod margins;
mod prose;
mod text;

pub(crate) use margins::Margins;
pub(crate) use text::Text;

use super::console::Console;
use super::message::{self, Complaint};
use crate::scan::{Excerpt, Fault, Position};
use crate::{InputError, Problem, Scanner};
use prose::Follows;
use std::cell::Cell;

/// A file may have a title above each case. After this many notes, one more counts the rest.
const MAX_NOTES: usize = 3;

/// Decides what to do with a line that starts no case, and tells the user.
pub(super) struct Skipper<'a, 'b> {
    name: &'a str,
    console: &'a Console<'b>,
    has_margins: &'a Cell<bool>,
    cases: u64,
    /// What was skipped since the last case.
    latest: Option<Skipped>,
    notes: usize,
    /// What was skipped after [`MAX_NOTES`] notes.
    rest: Option<Skipped>,
    /// The error to give if a case comes after all.
    early_end: Option<Box<Complaint>>,
}

/// Lines of prose.
struct Skipped {
    start: Position,
    first: Excerpt,
    lines: usize,
}

impl<'a, 'b> Skipper<'a, 'b> {
    pub(super) fn new(
        name: &'a str,
        console: &'a Console<'b>,
        has_margins: &'a Cell<bool>,
    ) -> Self {
        Self {
            name,
            console,
            has_margins,
            cases: 0,
            latest: None,
            notes: 0,
            rest: None,
            early_end: None,
        }
    }

    /// How many cases have been found so far.
    #[inline]
    pub(super) fn cases(&self) -> u64 {
        self.cases
    }

    #[inline]
    pub(super) fn at_a_case(&mut self) -> Result<(), Box<Complaint>> {
        if self.cases == 0 {
            if let Some(complaint) = self.early_end.take() {
                return Err(complaint);
            }
            if self.has_margins.get() {
                self.note("skipped the marks of a comment or a quotation");
            }
        }
        if self.latest.is_some() {
            self.note_latest();
        }
        self.cases += 1;
        Ok(())
    }

    /// The parser gave `error` for the text at `start`.
    #[cold]
    pub(super) fn skip_or_complain<P: Problem>(
        &mut self,
        scanner: &mut Scanner,
        start: Position,
        error: &InputError,
    ) -> Result<(), Box<Complaint>> {
        let Some(line) = whole_line(scanner, start) else {
            return Err(self.complain::<P>(scanner, error));
        };
        let text = line.after.trim_end();
        if is_binary(text) {
            // A file of binary data may start with something like a title, as a PNG file does.
            return Err(match self.latest.take_if(|_| self.cases == 0) {
                Some(title) => message::binary_data(title.start, title.first),
                None => message::binary_data(start, line),
            });
        }
        // A title may start with a number, but not with a word that the parser took.
        if error.0.position.offset > start.offset && text.starts_with(char::is_alphabetic) {
            return Err(self.complain::<P>(scanner, error));
        }
        if let Err(hint) = prose::check::<P>(text, self.follows()) {
            let mut complaint = self.complain::<P>(scanner, error);
            complaint.hint = hint.map(String::from).or(complaint.hint);
            return Err(complaint);
        }
        self.skip(scanner, start, line);
        Ok(())
    }

    /// The parser took the text at `start` for the terminator. Says whether to read on.
    #[cold]
    pub(super) fn skip_false_end<P: Problem>(
        &mut self,
        scanner: &mut Scanner,
        start: Position,
    ) -> bool {
        let taken = (scanner.offset() - start.offset) as usize;
        if let Some(line) = whole_line(scanner, start) {
            // As in `0 0 0 ends the input.`
            let rest = line.after.get(taken..).unwrap_or("").trim();
            if !rest.is_empty() && prose::check::<P>(rest, Follows::Nothing).is_ok() {
                self.skip(scanner, start, line);
                return true;
            }
        }
        // An end before the first case would hide all the cases, so look whether any follow.
        let is_early = self.cases == 0 && taken > 0;
        if is_early && self.early_end.is_none() {
            self.early_end = Some(message::early_end(start, scanner.excerpt(start)));
        }
        is_early
    }

    /// The input has run out. `promised` is the number of cases that its first line gave.
    pub(super) fn at_the_end<P: Problem>(
        &mut self,
        scanner: &mut Scanner,
        promised: Option<u64>,
    ) -> Result<(), Box<Complaint>> {
        if let Some(promised) = promised {
            let error = scanner.error(Fault::MissingCase { promised });
            return Err(self.complain::<P>(scanner, &error));
        }
        match self.latest.take_if(|_| self.cases == 0 && self.early_end.is_none()) {
            Some(titles) => Err(message::only_titles(titles.start, titles.first)),
            None => Ok(()),
        }
    }

    /// Looks at what has already arrived after the last case. It never waits for more.
    pub(super) fn after_the_last_line<P: Problem>(&mut self, scanner: &Scanner) {
        self.finish();
        let lost = match scanner.unread() {
            [] => return,
            text if prose::has_a_case::<P>(text) => "any cases after it were not answered",
            _ => "the text after it was skipped",
        };
        self.note(&format!("line {} ends the input, so {lost}", scanner.position().line));
    }

    /// Gives the notes that are still due.
    pub(super) fn finish(&mut self) {
        self.note_latest();
        if let Some(Skipped { start, lines, .. }) = self.rest.take() {
            self.note(&format!(
                "other lines of prose that were skipped, from line {} on: {lines}",
                start.line
            ));
        }
    }

    fn follows(&self) -> Follows {
        match (&self.latest, self.cases) {
            (Some(_), _) => Follows::Prose,
            (None, 0) => Follows::Nothing,
            (None, _) => Follows::Case,
        }
    }

    fn skip(&mut self, scanner: &mut Scanner, start: Position, line: Excerpt) {
        scanner.skip_line(start, &line.after);
        self.latest.get_or_insert(Skipped { start, first: line, lines: 0 }).lines += 1;
    }

    fn complain<P: Problem>(&self, scanner: &mut Scanner, error: &InputError) -> Box<Complaint> {
        message::describe(error, scanner.excerpt(error.0.position), P::CELLS, self.cases)
    }

    #[cold]
    fn note_latest(&mut self) {
        let Some(latest) = self.latest.take() else { return };
        if self.notes < MAX_NOTES {
            self.notes += 1;
            self.note(&message::skipped_titles(latest.start, &latest.first, latest.lines));
        } else if let Some(rest) = &mut self.rest {
            rest.lines += latest.lines;
        } else {
            self.rest = Some(latest);
        }
    }

    fn note(&self, text: &str) {
        self.console.note(&format!("{}: {text}", self.name));
    }
}

/// The line that begins at `start`, if nothing stands before it and it is not too long to look at.
fn whole_line(scanner: &mut Scanner, start: Position) -> Option<Excerpt> {
    scanner.excerpt(start).filter(|line| line.is_whole && line.before.trim().is_empty())
}

fn is_binary(text: &str) -> bool {
    text.contains(|character: char| character.is_control() && !character.is_whitespace())
}
