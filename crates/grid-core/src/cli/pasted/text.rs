//! Turns a file as people save it into the plain text that the scanner reads.

use super::margins::Margins;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

/// DOS tools end a text file with this.
const CTRL_Z: u8 = 0x1a;

/// Makes every Unicode space a plain one, and drops invisible characters, a final Ctrl-Z and the
/// marks of a comment. Bytes that are not UTF-8 become U+FFFD.
pub(crate) struct Text<'a, R> {
    bytes: DecodeReaderBytes<R, Vec<u8>>,
    margins: Margins<'a>,
    /// The last character, if it may be unfinished or a final Ctrl-Z.
    held: Vec<u8>,
    ready: VecDeque<u8>,
    has_ended: bool,
}

impl<'a, R: Read> Text<'a, R> {
    pub(crate) fn new(bytes: R, margins: Margins<'a>) -> Self {
        let bytes =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Self { bytes, margins, held: Vec::new(), ready: VecDeque::new(), has_ended: false }
    }

    fn convert(&mut self, arrived: &[u8]) {
        self.has_ended = arrived.is_empty();
        let mut bytes = [&self.held, arrived].concat();
        // In UTF-8, the later bytes of a character start with the bits 10.
        let last = (0..bytes.len()).rev().take(4).find(|&at| bytes[at].leading_ones() != 1);
        let is_held =
            |&at: &usize| bytes[at..] == [CTRL_Z] || !(bytes[at].is_ascii() || self.has_ended);
        self.held = bytes.split_off(last.filter(is_held).unwrap_or(bytes.len()));
        if !bytes.is_ascii() {
            bytes = String::from_utf8_lossy(&bytes)
                .chars()
                .filter_map(plain)
                .collect::<String>()
                .into();
        }
        self.ready = self.margins.remove(bytes, self.has_ended).into();
    }
}

impl<R: Read> Read for Text<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.is_empty() && !self.has_ended {
            let arrived = match self.bytes.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                count => &buffer[..count?],
            };
            let ends_well = arrived.last().is_some_and(|&last| last != CTRL_Z);
            if self.held.is_empty() && self.margins.is_clean() && ends_well && is_ascii(arrived) {
                return Ok(arrived.len());
            }
            self.convert(arrived);
        }
        self.ready.read(buffer)
    }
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
    #[case::late_mark(b"1\xff\xfe2", "1\u{fffd}\u{fffd}2")]
    #[case::broken(b"1\xff2\xe2", "1\u{fffd}2\u{fffd}")]
    fn decodes_wherever_the_input_is_cut(#[case] raw: &[u8], #[case] expected: &str) {
        for first in 0..=raw.len() {
            for second in first..=raw.len() {
                let pieces = raw[..first].chain(&raw[first..second]).chain(&raw[second..]);
                let text = io::read_to_string(Text::new(pieces, Margins::new(&[], &false.into())));
                assert_eq!(text.unwrap(), expected);
            }
        }
    }
}
