//! Turns files as people save them into the plain UTF-8 that the scanner reads.

use encoding_rs::{Encoding, GBK};
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

/// DOS tools end a text file with this.
const CTRL_Z: char = '\x1a';
/// A longer run of bytes outside ASCII is decoded in parts, so that it cannot fill the memory.
const MAX_RUN: usize = 1 << 12;

/// Follows a byte order mark, makes every Unicode space a plain one, and drops invisible
/// characters and a final Ctrl-Z. Bytes that are neither UTF-8 nor Chinese in GBK become U+FFFD.
pub(crate) struct Decoder<R> {
    raw: R,
    /// Set once a byte order mark has shown that the input is UTF-16.
    utf16: Option<encoding_rs::Decoder>,
    /// The bytes outside ASCII that came last. Their encoding is known only when the run ends.
    run: Vec<u8>,
    has_started: bool,
    held_ctrl_z: bool,
    finished: bool,
    ready: VecDeque<u8>,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(raw: R) -> Self {
        Self {
            raw,
            utf16: None,
            run: Vec::new(),
            has_started: false,
            held_ctrl_z: false,
            finished: false,
            ready: VecDeque::new(),
        }
    }

    /// Whether ASCII can pass untouched.
    fn is_settled(&self) -> bool {
        self.utf16.is_none() && self.run.is_empty() && !self.held_ctrl_z
    }

    fn decode(&mut self, mut raw: &[u8]) {
        self.finished = raw.is_empty();
        let mut text = String::new();
        while let ([byte, rest @ ..], None) = (raw, &self.utf16) {
            raw = rest;
            if byte.is_ascii()
                || (self.run.len() >= MAX_RUN && byte.leading_ones() != 1)
                || self.run.len() >= 2 * MAX_RUN
            {
                self.end_run(&mut text);
            }
            if byte.is_ascii() {
                text.push(char::from(*byte))
            } else {
                self.run.push(*byte)
            }
            if !self.has_started
                && let Some((encoding, 2)) = Encoding::for_bom(&self.run)
            {
                self.utf16 = Some(encoding.new_decoder_without_bom_handling());
                self.run.clear();
            }
        }
        if let Some(decoder) = &mut self.utf16 {
            text.reserve(decoder.max_utf8_buffer_length(raw.len()).expect("one read is small"));
            let _ = decoder.decode_to_string(raw, &mut text, self.finished);
        } else if self.finished {
            self.end_run(&mut text);
        }

        // A Ctrl-Z waits until it is known whether anything follows it.
        if !text.is_empty() {
            self.ready.extend(self.held_ctrl_z.then_some(CTRL_Z as u8));
            self.held_ctrl_z = text.ends_with(CTRL_Z);
            text.truncate(text.len() - usize::from(self.held_ctrl_z));
        }
        self.ready.extend(text.chars().filter_map(plain).collect::<String>().as_bytes());
    }

    fn end_run(&mut self, text: &mut String) {
        self.has_started = true;
        // Notepad on a Chinese Windows saves GBK.
        let is_chinese = |text: &str| text.chars().all(|c| c >= '\u{2000}');
        let gbk = str::from_utf8(&self.run)
            .err()
            .and_then(|_| GBK.decode_without_bom_handling_and_without_replacement(&self.run));
        *text += &gbk
            .filter(|text| is_chinese(text))
            .unwrap_or_else(|| String::from_utf8_lossy(&self.run));
        self.run.clear();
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
            if self.is_settled() && raw.last().is_some_and(is_plain_ending) && is_ascii(raw) {
                self.has_started = true;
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
    #[case::gbk(b"\xca\xe4\xb3\xf6\xa1\xa11", "输出 1")]
    #[case::late_mark(b"1\xff\xfe2", "1\u{fffd}\u{fffd}2")]
    #[case::broken(b"1\xff2\xe2", "1\u{fffd}2\u{fffd}")]
    fn decodes_wherever_the_input_is_cut(#[case] raw: &[u8], #[case] expected: &str) {
        for first in 0..=raw.len() {
            for second in first..=raw.len() {
                let pieces = raw[..first].chain(&raw[first..second]).chain(&raw[second..]);
                assert_eq!(io::read_to_string(Decoder::new(pieces)).unwrap(), expected);
            }
        }
    }
}
