//! Looking at the text itself, for messages, for prose and for the terminator.

use super::{HISTORY, Position, Scanner, ends_line, ends_word, is_space};

/// The most bytes that are fetched from before a position, and from after it.
const MAX_BEFORE: usize = 168;
const MAX_AFTER: usize = 30_000;

/// The line around a position.
#[derive(Clone)]
pub(crate) struct Excerpt {
    pub(crate) before: String,
    pub(crate) after: String,
    /// Whether `after` reaches the end of the line.
    pub(crate) is_whole: bool,
    /// Whether nothing at all follows the position.
    pub(crate) at_end: bool,
}

impl Scanner<'_> {
    /// The line around `position`, unless the cursor has left that far behind.
    pub(crate) fn excerpt(&mut self, position: Position) -> Option<Excerpt> {
        // Older text may still be in the buffer, but only by the luck of where reads fell.
        let behind = usize::try_from(self.offset().checked_sub(position.offset)?).ok()?;
        if behind + MAX_BEFORE > HISTORY {
            return None;
        }
        let resume = self.offset();
        self.cursor -= behind;
        let is_in_line = |byte: &u8| !ends_line(Some(*byte));
        let earlier = self.buffer[..self.cursor].iter().copied().rev().take(MAX_BEFORE);
        let mut before: Vec<u8> = earlier.take_while(is_in_line).collect();
        before.reverse();
        let after: Vec<u8> =
            (0..MAX_AFTER).map_while(|ahead| self.peek(ahead).filter(is_in_line)).collect();
        let (is_whole, at_end) = (after.len() < MAX_AFTER, self.peek(0).is_none());
        self.cursor = (resume - self.dropped) as usize;
        let [before, after] = [before, after].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Some(Excerpt { before, after, is_whole, at_end })
    }

    /// Moves to the end of `rest`, the whole line that an excerpt has just found at `start`.
    pub(crate) fn skip_line(&mut self, start: Position, rest: &str) {
        self.cursor = (start.offset - self.dropped) as usize + rest.len();
        let extra_bytes = (rest.len() - rest.chars().count()) as u64;
        (self.line, self.line_start) = (start.line, start.offset + 1 - start.column + extra_bytes);
    }

    /// Moves past `words` if they are the rest of the line, and says whether they were.
    #[inline]
    pub(crate) fn take_line(&mut self, words: &str) -> bool {
        self.buffer[self.cursor] == words.bytes().next().unwrap_or(0) && self.take_words(words)
    }

    fn take_words(&mut self, words: &str) -> bool {
        // No terminator is spread as widely as this, and the buffer holds as much.
        const MAX_LEN: usize = 1000;
        let mut ahead = 0;
        for wanted in words.bytes().chain([b'\n']) {
            let start = ahead;
            while wanted <= b' ' && ahead < MAX_LEN && self.peek(ahead).is_some_and(is_space) {
                ahead += 1;
            }
            let next = self.peek(ahead);
            match wanted {
                b'\n' if ends_line(next) => {}
                b' ' if ahead > start => {}
                _ if next == Some(wanted) => ahead += 1,
                _ => return false,
            }
        }
        self.cursor += ahead;
        true
    }

    /// The text that has arrived and has not been read, from its first word on. It never waits.
    pub(crate) fn unread(&self) -> &[u8] {
        let unread = &self.buffer[self.cursor..self.end];
        &unread[unread.iter().take_while(|&&byte| ends_word(Some(byte))).count()..]
    }
}
