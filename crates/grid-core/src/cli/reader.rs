//! Reads an input case by case: skips what stands around the cases, and puts errors into words.

use super::message::{self, Complaint};
use super::pasted::{Comparison, Line};
use crate::framing::Frame;
use crate::scan::{Excerpt, Position};
use crate::{Framing, InputError, Output, Problem, Scanner, Source};

/// A longer line is not a title.
const MAX_LINE: usize = 4000;
/// A sample is small, so only this many bytes of answers are kept to compare with its output.
const MAX_ANSWERS: usize = 1 << 15;
/// A file with a title above each of its cases gets only this many notes about them.
const MAX_TITLE_NOTES: usize = 3;

pub(crate) struct Reader<'a> {
    pub(crate) scanner: Scanner<'a>,
    name: &'a str,
    pub(crate) frame: Frame,
    /// What the user should be told. The caller takes them out.
    pub(crate) notes: Vec<String>,
    /// The judge's text since the last pasted output.
    answers: Output,
    title_notes: usize,
}

/// Lines that were skipped one after another.
struct Titles {
    position: Position,
    excerpt: Option<Excerpt>,
    count: usize,
    /// Whether one of them has words, so that a case should follow.
    has_words: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(name: &'a str, source: &'a mut dyn Source) -> Self {
        Self {
            scanner: Scanner::new(source),
            name,
            frame: Frame::default(),
            notes: Vec::new(),
            answers: Output::default(),
            title_notes: 0,
        }
    }

    /// Moves to where the next case starts.
    #[inline]
    pub(crate) fn find_case<P: Problem>(&mut self) -> Result<(), String> {
        while !self.frame.is_complete::<P>() {
            if !self.scanner.at_end() && !self.scanner.is_at_digit() {
                self.skip_surroundings::<P>()?;
            }
            match self.frame.read_count::<P>(&mut self.scanner) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => return Err(self.describe::<P>(&error)),
            }
        }
        Ok(())
    }

    /// Overwrites `case` with the one that was found. Returns `false` when there are no more.
    #[inline]
    pub(crate) fn read_case<P: Problem>(&mut self, case: &mut P::Case) -> Result<bool, String> {
        self.frame
            .read_case::<P>(&mut self.scanner, case)
            .map_err(|error| self.describe::<P>(&error))
    }

    /// Keeps the answer to the latest case, in case a pasted output follows.
    #[inline]
    pub(crate) fn remember<P: Problem>(&mut self, answer: &P::Answer) {
        if self.answers.as_bytes().len() < MAX_ANSWERS {
            P::write(answer, self.frame.cases, &mut self.answers);
        }
    }

    /// Looks at what has arrived after the last case. Only a pasted output makes it wait for more.
    pub(crate) fn finish<P: Problem>(&mut self) {
        let last_line = self.scanner.position().line;
        while self.scanner.has_unread_line() && !self.scanner.at_end() {
            match self.peek_line::<P>() {
                (_, Line::OutputHeading) => self.compare_output::<P>(),
                (text, Line::Decoration | Line::Title | Line::InputHeading) => {
                    self.scanner.skip(&text)
                }
                (_, Line::Data) => break,
            }
        }
        if self.scanner.has_unread_text() {
            self.note(format!(
                "line {last_line} ends the input, so any cases after it were not answered"
            ));
        }
    }

    #[cold]
    fn skip_surroundings<P: Problem>(&mut self) -> Result<(), String> {
        let is_first = self.frame.is_at_start();
        let mut titles: Option<Titles> = None;
        while !self.scanner.at_end() && self.scanner.is_at_line_start() {
            let (text, kind) = self.peek_line::<P>();
            let position = self.scanner.position();
            if is_first {
                self.refuse_binary(&text, kind, &mut titles)?;
            }
            // A problem whose case starts with a word must get that word.
            let may_be_a_case =
                || !(is_first && P::FRAMING == Framing::Counted) && starts_a_case::<P>(&text);
            match kind {
                Line::Data => break,
                _ if may_be_a_case() => break,
                Line::OutputHeading if self.frame.cases > 0 => {
                    self.note_titles(titles.take());
                    self.compare_output::<P>();
                }
                _ => {
                    let excerpt = self.scanner.excerpt(position);
                    let titles = titles.get_or_insert(Titles {
                        position,
                        excerpt,
                        count: 0,
                        has_words: false,
                    });
                    titles.count += 1;
                    titles.has_words |= kind != Line::Decoration;
                    self.scanner.skip(&text);
                }
            }
        }
        match titles {
            Some(Titles { position, excerpt, has_words, .. })
                if (is_first || has_words) && self.scanner.at_end() =>
            {
                Err(self.render(message::only_titles(position, excerpt)))
            }
            titles => {
                self.note_titles(titles);
                Ok(())
            }
        }
    }

    /// A file of binary data may start with something like a title, as a PNG file does.
    fn refuse_binary(
        &mut self,
        text: &str,
        kind: Line,
        titles: &mut Option<Titles>,
    ) -> Result<(), String> {
        let Some(control) = text.find(|c: char| c.is_control() && !c.is_whitespace()) else {
            return Ok(());
        };
        let is_garbled = |titles: &mut Titles| {
            titles.excerpt.as_ref().is_some_and(|e| e.after.contains(char::REPLACEMENT_CHARACTER))
        };
        let (position, excerpt) = match titles.take_if(is_garbled) {
            Some(titles) => (titles.position, titles.excerpt),
            // The scanner refuses it, and says what it expected.
            None if kind == Line::Data => return Ok(()),
            None => {
                self.scanner.skip(&text[..control]);
                (self.scanner.position(), self.scanner.excerpt(self.scanner.position()))
            }
        };
        Err(self.render(message::binary_title(position, excerpt)))
    }

    /// Takes an output heading and all that follows it, up to the heading of another input.
    fn compare_output<P: Problem>(&mut self) {
        let answers = std::mem::take(&mut self.answers);
        let answers =
            str::from_utf8(answers.as_bytes()).ok().filter(|text| text.len() < MAX_ANSWERS);
        let (mut comparison, line) = (Comparison::new(answers), self.scanner.position().line);
        let (heading, _) = self.peek_line::<P>();
        // As in "Output: 3".
        let first = heading.split_once([':', '：']).map_or("", |(_, rest)| rest);
        if first.contains(char::is_alphanumeric) {
            comparison.add(first, Line::Data, line);
        }
        self.scanner.skip(&heading);
        while !self.scanner.at_end() {
            let text = self.scanner.peek_line(MAX_LINE);
            match Line::of(&text, P::CELLS, None) {
                Line::InputHeading => break,
                kind => comparison.add(&text, kind, self.scanner.position().line),
            }
            self.scanner.skip(&text);
        }
        self.note(format!("line {line}: the pasted output {}", comparison.finish()));
    }

    fn peek_line<P: Problem>(&mut self) -> (String, Line) {
        let text = self.scanner.peek_line(MAX_LINE);
        let kind = match P::FRAMING {
            Framing::Terminator(line) if line == text.trim() => Line::Data,
            _ if text.len() + 4 >= MAX_LINE => Line::Data,
            _ if self.frame.is_at_start() => Line::of_first(&text, P::CELLS),
            _ => Line::of(&text, P::CELLS, self.scanner.row_width),
        };
        (text, kind)
    }

    fn note_titles(&mut self, titles: Option<Titles>) {
        let Some(Titles { position, excerpt, count, .. }) = titles else { return };
        self.title_notes += 1;
        if self.title_notes <= MAX_TITLE_NOTES {
            let rest =
                if self.title_notes == MAX_TITLE_NOTES { "; later titles get no note" } else { "" };
            self.note(message::skipped_titles(position, excerpt, count) + rest);
        }
    }

    fn note(&mut self, text: String) {
        self.notes.push(format!("{}: {text}", self.name));
    }

    fn describe<P: Problem>(&mut self, error: &InputError) -> String {
        let excerpt = self.scanner.excerpt(error.0.position);
        self.render(message::describe(error, excerpt, P::CELLS, self.frame.cases))
    }

    fn render(&self, complaint: Complaint) -> String {
        complaint.render(self.name, self.frame.cases + 1)
    }
}

/// Whether the problem reads the first word of `line` without an error.
fn starts_a_case<P: Problem>(line: &str) -> bool {
    let read = P::read(&mut Scanner::new(&mut line.as_bytes()), &mut P::Case::default());
    read.map_or_else(|error| error.column() > 1, |_| true)
}
