//! Looking at the text itself, for messages and titles. A submission needs none of this.

use super::{HISTORY, Position, Scanner, ends_line, ends_word};
use alloc::string::String;
use alloc::vec::Vec;

/// The most characters shown on each side of a position.
const SHOWN: usize = 40;
/// Enough bytes for one character more than that, however wide they are.
const FETCHED: usize = 4 * (SHOWN + 2);

/// The line around a position.
pub(crate) struct Excerpt {
    pub(crate) before: String,
    pub(crate) after: String,
    pub(crate) cut_before: bool,
    pub(crate) cut_after: bool,
    /// Whether nothing at all follows the position.
    pub(crate) at_end: bool,
}

impl Scanner<'_> {
    /// The line around `position`, unless the cursor has left that far behind.
    pub(crate) fn excerpt(&mut self, position: Position) -> Option<Excerpt> {
        // Older text may still be in the buffer, but only by the luck of where reads fell.
        let behind = usize::try_from(self.offset().checked_sub(position.offset)?).ok()?;
        if behind + FETCHED > HISTORY {
            return None;
        }
        let resume = self.offset();
        self.cursor -= behind;
        let earlier = self.buffer[..self.cursor].iter().rev().take(FETCHED);
        let mut before: Vec<u8> =
            earlier.copied().take_while(|&byte| !ends_line(Some(byte))).collect();
        before.reverse();
        let after: Vec<u8> = (0..FETCHED)
            .map_while(|ahead| self.peek(ahead).filter(|&byte| !ends_line(Some(byte))))
            .collect();
        let at_end = self.peek(0).is_none();
        self.cursor = (resume - self.dropped) as usize;

        let (before, after) = (String::from_utf8_lossy(&before), String::from_utf8_lossy(&after));
        let hidden = before.chars().count().saturating_sub(SHOWN);
        Some(Excerpt {
            before: before.chars().skip(hidden).collect(),
            after: after.chars().take(SHOWN).collect(),
            cut_before: hidden > 0,
            cut_after: after.chars().count() > SHOWN,
            at_end,
        })
    }

    /// The rest of the line, up to about `max_len` bytes. The input must be UTF-8.
    pub(crate) fn peek_line(&mut self, max_len: usize) -> String {
        let bytes: Vec<u8> = (0..max_len)
            .map_while(|ahead| self.peek(ahead).filter(|&byte| !ends_line(Some(byte))))
            .collect();
        // The cut may fall inside a character.
        let whole = str::from_utf8(&bytes).map_or_else(|error| error.valid_up_to(), str::len);
        String::from_utf8_lossy(&bytes[..whole]).into()
    }

    /// Moves past `text`, which is the start of what [`peek_line`](Self::peek_line) just returned.
    pub(crate) fn skip(&mut self, text: &str) {
        self.cursor += text.len();
        self.line_start += (text.len() - text.chars().count()) as u64;
    }

    #[inline]
    pub(crate) fn is_at_digit(&self) -> bool {
        self.buffer[self.cursor].is_ascii_digit()
    }

    /// Whether only white space, or the end of a comment, stands between the cursor and a line's edge.
    pub(crate) fn is_at_line_start(&mut self) -> bool {
        self.line_is_blank || self.peek_line(8).trim() == "*/"
    }

    /// Whether the text that has been fetched and not read holds a whole line that is not blank.
    pub(crate) fn has_unread_line(&self) -> bool {
        let unread = self.buffer[self.cursor..self.end].trim_ascii_start();
        unread.iter().any(|&byte| ends_line(Some(byte)))
    }

    /// Whether more than white space has been fetched and not read. It never waits for input.
    pub(crate) fn has_unread_text(&self) -> bool {
        self.buffer[self.cursor..self.end].iter().any(|&byte| !ends_word(Some(byte)))
    }
}
