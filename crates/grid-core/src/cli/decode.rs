//! Turns files as people save them into the plain UTF-8 that the scanner reads.

use encoding_rs::UTF_8;
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

/// DOS tools end a text file with this.
const CTRL_Z: char = '\x1a';

/// Follows a byte order mark, makes every Unicode space a plain one, and drops invisible
/// characters and a final Ctrl-Z. Bytes that are not text become U+FFFD.
pub(crate) struct Decoder<R> {
    raw: R,
    decoder: encoding_rs::Decoder,
    /// Whether the text is UTF-8 and no character is half read, so that ASCII can pass untouched.
    settled: bool,
    held_ctrl_z: bool,
    finished: bool,
    ready: VecDeque<u8>,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(raw: R) -> Self {
        let decoder = UTF_8.new_decoder();
        Self {
            raw,
            decoder,
            settled: false,
            held_ctrl_z: false,
            finished: false,
            ready: VecDeque::new(),
        }
    }

    fn decode(&mut self, raw: &[u8]) {
        self.finished = raw.is_empty();
        let room = self.decoder.max_utf8_buffer_length(raw.len()).expect("one read is small");
        let mut text = String::with_capacity(room);
        let _ = self.decoder.decode_to_string(raw, &mut text, self.finished);

        // A Ctrl-Z waits until it is known whether anything follows it.
        if !text.is_empty() {
            self.ready.extend(self.held_ctrl_z.then_some(CTRL_Z as u8));
            self.held_ctrl_z = text.ends_with(CTRL_Z);
            text.truncate(text.len() - usize::from(self.held_ctrl_z));
        }
        if !text.is_ascii() {
            text = text.chars().filter_map(plain).collect();
        }
        self.ready.extend(text.as_bytes());
        self.settled = self.decoder.encoding() == UTF_8 && raw.last().is_some_and(is_plain_ending);
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.is_empty() && !self.finished {
            let raw = match self.raw.read(buffer) {
                Ok(count) => &buffer[..count],
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if self.settled && raw.last().is_some_and(is_plain_ending) && is_ascii(raw) {
                return Ok(raw.len());
            }
            self.decode(raw);
        }
        self.ready.read(buffer)
    }
}

fn is_plain_ending(&byte: &u8) -> bool {
    byte.is_ascii() && byte != CTRL_Z as u8
}

/// Has no early exit, so that it runs at the speed of the cache.
fn is_ascii(bytes: &[u8]) -> bool {
    crate::raw::vectorized(
        #[inline(always)]
        |_| bytes.iter().fold(0, |all, byte| all | byte).is_ascii(),
    )
}

/// What a character stands for. One becomes one, so that columns stay true.
fn plain(character: char) -> Option<char> {
    match character {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{ff0c}' => Some(','),
        _ if !character.is_ascii() && character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::ascii(b"1 2\r\n", "1 2\r\n")]
    #[case::utf8_mark(b"\xef\xbb\xbf1", "1")]
    #[case::utf16_little(b"\xff\xfe1\0\xa0\x002\0\x1a\0", "1 2")]
    #[case::utf16_big(b"\xfe\xff\x001\x30\x00\x20\x26", "1 …")]
    #[case::half_a_unit(b"\xff\xfe1\x002", "1\u{fffd}")]
    #[case::final_ctrl_z(b"1\n\x1a", "1\n")]
    #[case::inner_ctrl_z(b"1\x1a\x1a2", "1\x1a\x1a2")]
    #[case::invisible("1\u{200b}\u{feff}\u{ff0c}2".as_bytes(), "1,2")]
    #[case::broken(b"1\xe2\x802\xe2", "1\u{fffd}2\u{fffd}")]
    fn decodes_wherever_the_input_is_cut(#[case] raw: &[u8], #[case] expected: &str) {
        for first in 0..=raw.len() {
            for second in first..=raw.len() {
                let pieces = raw[..first].chain(&raw[first..second]).chain(&raw[second..]);
                assert_eq!(io::read_to_string(Decoder::new(pieces)).unwrap(), expected);
            }
        }
    }
}
