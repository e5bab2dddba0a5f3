//! Reads an input as people save or paste it, with the page or the comment around the cases.
//!
//! The parser decides what a case is. Only a line where it finds none is looked at here.
//!
//! ```text
//! /**                   text, margins   make plain text, with the marks of a comment blank
//!  * Sample Input       prose           skipped, unless it could be a broken case
//!  * 1 3
//!  * rxa
//!  * Sample Output
//!  * 3                  output          follows prose, and has the form of an answer
//!  */
//! ```

mod margins;
mod output;
mod prose;
mod text;

pub(crate) use margins::Margins;
pub(crate) use text::Text;

use super::console::Console;
use super::message::{self, Complaint};
use crate::cases::{Visitor, for_each_case};
use crate::scan::{Excerpt, Position};
use crate::{InputError, Problem, Scanner, Source};
use output::Sample;
use std::cell::{Cell, OnceCell};
use std::io::{self, Read};
use std::ops::Range;

/// A file with a title above each of its cases gets only this many notes about them.
const MAX_PROSE_NOTES: usize = 3;

/// Gives `solve` each case, its number and its bytes in the [`Text`]. The error is a whole message.
pub(crate) fn read<P: Problem>(
    name: &str,
    bytes: impl Read,
    console: &Console,
    solve: impl FnMut(&P::Case, u64, Range<u64>) -> Option<P::Answer>,
) -> Result<(), String> {
    let (failure, has_margins) = (&OnceCell::new(), &Cell::new(false));
    let text = Text::new(bytes, Margins::new(P::CELLS, has_margins));
    let mut source = FlushingSource { text, console, failure };
    let scanner = &mut Scanner::new(&mut source);
    let mut reader = Reader { name, console, failure, has_margins, solve, seen: Seen::default() };
    let result = match for_each_case::<P>(scanner, &mut reader) {
        // To the scanner a failed read or write looks like the end, so what it made of that is void.
        _ if reader.is_cut_off() => Ok(()),
        Ok(has_last_line) => reader.finish::<P>(scanner, has_last_line),
        Err(error) => Err(reader.complain::<P>(scanner, &error)),
    };
    match failure.get() {
        Some(error) => Err(format!("cannot read {name}: {error}")),
        None => result.map_err(|complaint| complaint.render(name, reader.seen.cases + 1)),
    }
}

struct Reader<'a, 'b, F> {
    name: &'a str,
    console: &'a Console<'b>,
    failure: &'a OnceCell<io::Error>,
    has_margins: &'a Cell<bool>,
    solve: F,
    seen: Seen,
}

#[derive(Default)]
struct Seen {
    cases: u64,
    sample: Sample,
    prose: Option<Prose>,
    prose_notes: usize,
    /// Why the latest line was not skipped, if the parser's error does not say.
    hint: Option<&'static str>,
    binary: Option<Complaint>,
}

/// Lines that were skipped one after another.
struct Prose {
    start: Position,
    first: Excerpt,
    lines: usize,
    /// Whether an output may follow the last of them.
    is_heading: bool,
}

impl<P: Problem, F: FnMut(&P::Case, u64, Range<u64>) -> Option<P::Answer>> Visitor<P>
    for Reader<'_, '_, F>
{
    #[inline]
    fn case(&mut self, case: &P::Case, number: u64, bytes: Range<u64>) -> bool {
        if self.is_cut_off() {
            return false;
        }
        if number == 1 && self.has_margins.get() {
            self.note("skipped the marks of a comment or a quotation");
        }
        if self.seen.prose.is_some() || self.seen.sample.is_in_output() {
            self.note_skipped();
        }
        self.seen.cases = number;
        let answer = (self.solve)(case, number, bytes);
        self.seen.sample.add_answer::<P>(answer.as_ref());
        true
    }

    fn skip(&mut self, scanner: &mut Scanner, start: Position, error: Option<&InputError>) -> bool {
        let has_begun = error.is_some_and(|error| error.0.position.offset > start.offset);
        self.skip_line::<P>(scanner, start, has_begun)
    }
}

impl<F> Reader<'_, '_, F> {
    fn is_cut_off(&self) -> bool {
        self.failure.get().is_some() || self.console.is_broken()
    }

    /// `has_begun` says whether the parser took the start of the line.
    #[cold]
    fn skip_line<P: Problem>(
        &mut self,
        scanner: &mut Scanner,
        start: Position,
        has_begun: bool,
    ) -> bool {
        let is_whole_line = |line: &Excerpt| line.is_whole && line.before.trim().is_empty();
        let Some(line) = scanner.excerpt(start).filter(is_whole_line) else { return false };
        let (text, seen) = (line.after.trim_end(), &mut self.seen);
        if text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
            // A file of binary data may start with something like a title, as a PNG file does.
            let first =
                seen.prose.take_if(|_| seen.cases == 0).map(|prose| (prose.start, prose.first));
            let (start, line) = first.unwrap_or((start, line));
            seen.binary = Some(message::binary_data(start, line));
            return false;
        }
        let is_answer = seen.sample.is_answer::<P>(text);
        let follows_heading = seen.prose.as_ref().is_some_and(|prose| prose.is_heading);
        if is_answer
            && (seen.sample.is_in_output() || (follows_heading && !seen.sample.has_had_output))
        {
            // The note about the output covers its heading.
            seen.prose.take_if(|prose| prose.lines == 1);
            self.note_prose();
            self.seen.sample.add_pasted(start.line, text);
        } else {
            // A title may start with a number, but not with a word that starts a case.
            let starts_a_case = has_begun && text.starts_with(char::is_alphabetic);
            // A row of one cell could hold any mistake.
            let is_one_cell = text.len() == 1 && seen.cases > 0 && !P::CELLS.is_empty();
            let is_broken = starts_a_case
                || is_one_cell
                || prose::check::<P>(text).map_err(|hint| seen.hint = hint).is_err();
            // A sample has one output. A later number under a heading, such as a year, is prose.
            if is_broken && !(is_answer && follows_heading) {
                return false;
            }
            self.note_output();
            self.add_prose(start, &line, !is_answer || follows_heading);
        }
        scanner.skip_line(start, &line.after);
        true
    }

    fn add_prose(&mut self, start: Position, line: &Excerpt, is_heading: bool) {
        let seen = &mut self.seen;
        // As in `Output: 3`. Another number could be part of a title.
        match line.after.split_once([':', '：']).map(|(_, rest)| rest.trim()) {
            Some(rest) if seen.sample.is_first_answer(rest) => {
                seen.sample.add_pasted(start.line, rest)
            }
            _ => {
                let prose = seen.prose.get_or_insert_with(|| Prose {
                    start,
                    first: line.clone(),
                    lines: 0,
                    is_heading,
                });
                (prose.lines, prose.is_heading) = (prose.lines + 1, is_heading);
            }
        }
    }

    /// Looks at what has arrived after the last case. Only a pasted output makes it wait for more.
    #[expect(clippy::result_large_err, reason = "it is called once in a run")]
    fn finish<P: Problem>(
        &mut self,
        scanner: &mut Scanner,
        has_last_line: bool,
    ) -> Result<(), Complaint> {
        if let Some(prose) = self.seen.prose.take_if(|_| self.seen.cases == 0 && !has_last_line) {
            return Err(message::only_titles(prose.start, prose.first));
        }
        self.note_skipped();
        // Prose after the last line needs no note.
        self.seen.prose_notes = MAX_PROSE_NOTES;
        let last_line = scanner.position().line;
        let may_go_on = |seen: &Seen, unread: &[u8]| {
            let is_pasted = seen.prose.is_some() || seen.sample.is_in_output();
            seen.sample.lacks_lines()
                || unread.iter().any(|byte| is_pasted || b"\n\r".contains(byte))
        };
        while may_go_on(&self.seen, scanner.unread()) && !scanner.at_end() {
            if !self.skip_line::<P>(scanner, scanner.position(), false) {
                break;
            }
        }
        self.note_skipped();
        if !scanner.unread().is_empty() {
            self.note(&format!(
                "line {last_line} ends the input, so any cases after it were not answered"
            ));
        }
        Ok(())
    }

    fn complain<P: Problem>(&mut self, scanner: &mut Scanner, error: &InputError) -> Complaint {
        self.note_skipped();
        let mut complaint =
            message::describe(error, scanner.excerpt(error.0.position), P::CELLS, self.seen.cases);
        complaint.hint = self.seen.hint.map(String::from).or(complaint.hint);
        self.seen.binary.take().unwrap_or(complaint)
    }

    #[cold]
    fn note_skipped(&mut self) {
        self.note_prose();
        self.note_output();
    }

    fn note_output(&mut self) {
        if let Some(comparison) = self.seen.sample.finish() {
            self.note(&comparison);
        }
    }

    fn note_prose(&mut self) {
        let Some(Prose { start, first, lines, .. }) = self.seen.prose.take() else { return };
        self.seen.prose_notes += 1;
        if self.seen.prose_notes <= MAX_PROSE_NOTES {
            let rest = if self.seen.prose_notes == MAX_PROSE_NOTES {
                "; later titles get no note"
            } else {
                ""
            };
            self.note(&(message::skipped_titles(start, &first, lines) + rest));
        }
    }

    fn note(&self, text: &str) {
        self.console.note(&format!("{}: {text}", self.name));
    }
}

/// Prints the answers so far before each read, since the read may wait for a person.
struct FlushingSource<'a, 'b, R> {
    text: R,
    console: &'a Console<'b>,
    failure: &'a OnceCell<io::Error>,
}

impl<R: Read> Source for FlushingSource<'_, '_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> usize {
        self.console.flush();
        if self.console.is_broken() {
            return 0;
        }
        self.text.read(buffer).unwrap_or_else(|error| {
            self.failure.get_or_init(|| error);
            0
        })
    }
}
