//! Reads an input case by case: skips its titles, counts, and puts errors into words.

use super::message::{self, Complaint};
use crate::framing::Frame;
use crate::{InputError, Problem, Scanner, Source, Symbol};

pub(crate) struct Reader<'a> {
    pub(crate) scanner: Scanner<'a>,
    name: &'a str,
    pub(crate) frame: Frame,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(name: &'a str, source: &'a mut dyn Source) -> Self {
        Self { scanner: Scanner::new(source), name, frame: Frame::default() }
    }

    /// Skips the titles above the first case, and returns a note about them if there were any.
    pub(crate) fn skip_titles(&mut self, cells: &[Symbol]) -> Result<Option<String>, String> {
        let mut first = None;
        let mut count = 0;
        while !self.scanner.at_end() && self.scanner.peek_char().is_some_and(char::is_alphabetic) {
            let position = self.scanner.position();
            let excerpt = self.scanner.excerpt(position);
            let mut only_cells = true;
            while let Some(character) = self.scanner.peek_char() {
                if character.is_control() && !character.is_whitespace() {
                    let position = self.scanner.position();
                    let excerpt = self.scanner.excerpt(position);
                    return Err(self.render(message::binary_title(position, excerpt)));
                }
                only_cells &= message::is_cell_or_space(character, cells);
                self.scanner.take_char(character);
            }
            if only_cells {
                return Err(self.render(message::lost_header(position, excerpt)));
            }
            first.get_or_insert((position, excerpt));
            count += 1;
        }
        let Some((position, excerpt)) = first else { return Ok(None) };
        if self.scanner.at_end() {
            return Err(self.render(message::only_titles(position, excerpt)));
        }
        Ok(Some(message::skipped_titles(self.name, position, excerpt, count)))
    }

    /// Overwrites `case` with the next one. Returns `false` when there are no more.
    #[inline]
    pub(crate) fn read<P: Problem>(&mut self, case: &mut P::Case) -> Result<bool, String> {
        self.read_count::<P>()?;
        self.frame
            .read_case::<P>(&mut self.scanner, case)
            .map_err(|error| self.describe::<P>(&error))
    }

    /// Reads the number of cases, if that comes next. Returns whether it did.
    #[inline]
    pub(crate) fn read_count<P: Problem>(&mut self) -> Result<bool, String> {
        self.frame.read_count::<P>(&mut self.scanner).map_err(|error| self.describe::<P>(&error))
    }

    fn describe<P: Problem>(&mut self, error: &InputError) -> String {
        let excerpt = self.scanner.excerpt(error.0.position);
        self.render(message::describe(error, excerpt, P::CELLS, self.frame.cases))
    }

    fn render(&self, complaint: Complaint) -> String {
        complaint.render(self.name, self.frame.cases + 1)
    }
}
