//! Groups of whole numbers, such as a header or a point.

use super::{Fault, InputError, Scanner, WINDOW, ends_line, ends_word};
use crate::raw::digits::long_number;
use crate::raw::vectorized;

/// More digits than this could overflow, and no field needs them.
const MAX_DIGITS: usize = 18;

/// One number of a group: what to call it in an error, and the values that it may take.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub(crate) name: &'static str,
    pub(crate) min: i64,
    pub(crate) max: i64,
}

impl Field {
    /// A number from `min` to `max`, both included. Numbers have at most 18 digits.
    ///
    /// ```
    /// # use grid_core::{Field, Scanner};
    /// let mut source = "3\n4\n".as_bytes();
    /// let mut scanner = Scanner::new(&mut source);
    /// // A bound may come from the input.
    /// let [rooms] = scanner.numbers(&[Field::new("the room count", 1, 100)]).unwrap();
    /// assert!(scanner.numbers(&[Field::new("a room", 1, rooms)]).is_err());
    /// ```
    pub const fn new(name: &'static str, min: i64, max: i64) -> Self {
        Self { name, min, max }
    }

    #[inline(always)]
    fn allows(&self, value: i64) -> bool {
        self.min <= value && value <= self.max
    }
}

impl Scanner<'_> {
    /// Reads one number for each field, all from one line.
    ///
    /// Spaces separate them. So may commas, if the line holds nothing else.
    #[inline(always)]
    pub fn numbers<const N: usize>(&mut self, fields: &[Field; N]) -> Result<[i64; N], InputError> {
        let mut values = [0; N];
        self.at_end();
        self.numbers_start = self.position();
        self.numbers_began_line = self.line_is_blank;
        match tidy_numbers(&self.buffer, self.cursor, fields, &mut values) {
            Some(end) => self.cursor = end,
            None => self.untidy_numbers(fields, &mut values)?,
        }
        self.line_is_blank = false;
        Ok(values)
    }

    /// Like [`numbers`](Self::numbers) called `count` times, but quicker. Each group goes through
    /// `make` and onto the end of `items`.
    #[inline(always)]
    pub fn number_groups<const N: usize, T>(
        &mut self,
        count: usize,
        fields: &[Field; N],
        items: &mut Vec<T>,
        make: impl Fn([i64; N]) -> T,
    ) -> Result<(), InputError> {
        let (mut left, mut batch) = (count, [[0; 2]; 128]);
        while left > 0 {
            // The last group always goes the ordinary way, which leaves the cursor on its line.
            if N == 2 && left > 2 && !self.at_end() && self.line_is_blank {
                let wanted = batch.len().min(left - 1);
                let (lines, len) = vectorized(
                    #[inline(always)]
                    |vector| vector.read_pairs(&self.buffer[self.cursor..], &mut batch[..wanted]),
                );
                let is_allowed = |field: &Field| field.allows(0) && field.allows(9_999_999);
                let fits = |pair: &[u32; 2]| {
                    fields.iter().zip(pair).all(|(field, &value)| field.allows(value.into()))
                };
                if lines > 0 && (fields.iter().all(is_allowed) || batch[..lines].iter().all(fits)) {
                    let group =
                        |pair: &[u32; 2]| make(std::array::from_fn(|index| pair[index].into()));
                    items.extend(batch[..lines].iter().map(group));
                    left -= lines;
                    self.line += lines as u64;
                    self.cursor += len;
                    self.line_start = self.offset();
                }
            }
            items.push(make(self.numbers(fields)?));
            left -= 1;
        }
        Ok(())
    }

    /// An error that blames the latest [`numbers`](Self::numbers) as a whole.
    /// `expected` completes the sentence "expected ...".
    pub fn reject(&self, expected: &'static str) -> InputError {
        InputError::new(self.numbers_start, Fault::Rejected { expected })
    }

    /// Whether the latest [`numbers`](Self::numbers) began their line and another number follows them on it.
    pub fn line_has_more_numbers(&mut self) -> bool {
        self.numbers_began_line && matches!(self.skip_spaces(), Some(b'0'..=b'9' | b'-'))
    }

    #[inline(never)]
    fn untidy_numbers(&mut self, fields: &[Field], values: &mut [i64]) -> Result<(), InputError> {
        let stray = Fault::StrayComma { wanted: fields.len() };
        let mut comma = None;
        for (index, (field, value)) in fields.iter().zip(values).enumerate() {
            if index > 0 && self.skip_spaces() == Some(b',') {
                comma = Some(self.position());
                self.cursor += 1;
                // The zeros of `1,000` are no number of their own.
                let thousands =
                    self.peek(0) == Some(b'0') && matches!(self.peek(1), Some(b'0'..=b'9'));
                if thousands || !self.numbers_began_line {
                    self.cursor -= 1;
                    return Err(self.error(stray));
                }
                self.skip_spaces();
            }
            let start = self.position();
            match self.integer() {
                Some(number) if field.allows(number) => *value = number,
                _ => return Err(InputError::new(start, Fault::BadNumber(*field))),
            }
        }
        match comma {
            Some(comma) if !ends_line(self.skip_spaces()) => Err(InputError::new(comma, stray)),
            None if self.peek(0) == Some(b',') => Err(self.error(stray)),
            _ => Ok(()),
        }
    }

    /// Reads a sign and digits, up to white space or a comma.
    fn integer(&mut self) -> Option<i64> {
        let first = self.peek(0)?;
        self.cursor += usize::from(first == b'-' || first == b'+');
        let mut value = 0;
        for digits in 0..=MAX_DIGITS {
            match self.peek(0) {
                Some(digit @ b'0'..=b'9') if digits < MAX_DIGITS => {
                    value = value * 10 + i64::from(digit - b'0')
                }
                next if digits > 0 && (ends_word(next) || next == Some(b',')) => {
                    return Some(if first == b'-' { -value } else { value });
                }
                _ => break,
            }
            self.cursor += 1;
        }
        None
    }
}

/// Reads numbers that are in range and one space apart, and returns where they end.
/// Anything else, right or wrong, is left to the careful reader.
#[inline(always)]
fn tidy_numbers<const N: usize>(
    buffer: &[u8],
    mut at: usize,
    fields: &[Field; N],
    values: &mut [i64; N],
) -> Option<usize> {
    for index in 0..N {
        let window = buffer.get(at..at + WINDOW / 2)?;
        let (value, len) = long_number(window)?;
        if !(window[len] == b' ' || (index == N - 1 && matches!(window[len], b'\n' | b'\r')))
            || !fields[index].allows(value)
        {
            return None;
        }
        values[index] = value;
        at += len + 1;
    }
    Some(at - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    const WIDE: Field = Field::new("n", -999_999_999_999_999_999, 999_999_999_999_999_999);

    #[test]
    fn reads_numbers_of_every_length_and_sign() {
        let magnitudes =
            (0..18).flat_map(|n| [987_654_321_012_345_678 / 10i64.pow(n), 10i64.pow(n)]);
        let pairs: Vec<[i64; 2]> = magnitudes.flat_map(|m| [[m, -m], [-m, 0], [0, m]]).collect();
        let text: String = pairs.iter().map(|[a, b]| format!("{a} {b}\n")).collect();
        let mut read = Vec::new();
        Scanner::new(&mut text.as_bytes())
            .number_groups(pairs.len(), &[WIDE; 2], &mut read, |pair| pair)
            .unwrap();
        assert_eq!(read, pairs);
    }

    #[rstest]
    #[case("17,4", Ok([17, 4]))]
    #[case(" 17 , 4 \r\n", Ok([17, 4]))]
    #[case("1,0", Ok([1, 0]))]
    #[case("1,500", Ok([1, 500]))]
    #[case("+1\t\x0b\x0c-0", Ok([1, 0]))]
    #[case("1,000", Err(2))]
    #[case("1,000 20", Err(2))]
    #[case("1,500 20", Err(2))]
    #[case("20 1,500", Err(5))]
    #[case("1,2,", Err(2))]
    #[case("1,,2", Err(3))]
    #[case("3\n0", Err(2))]
    #[case("3.5 4", Err(1))]
    #[case("3 4e2", Err(3))]
    #[case("3 -", Err(3))]
    #[case("1 18446744073709551617\n", Err(3))]
    fn reads_a_pair_or_names_the_column(
        #[case] text: &str,
        #[case] expected: Result<[i64; 2], u64>,
    ) {
        let read = Scanner::new(&mut text.as_bytes()).numbers(&[WIDE; 2]);
        assert_eq!(read.map_err(|error| error.column()), expected);
    }

    #[test]
    fn short_lines_keep_to_their_fields() {
        const SMALL: [Field; 2] = [Field::new("n", 1, 50); 2];
        for text in ["1 2\n3 51\n4 5\n6 7\n", "1 2\n3 0\n4 5\n6 7\n"] {
            let read =
                Scanner::new(&mut text.as_bytes()).number_groups(4, &SMALL, &mut vec![], drop);
            assert_eq!(read.map_err(|error| (error.line(), error.column())), Err((2, 3)));
        }
    }

    #[rstest]
    fn counts_lines_of_any_ending(#[values("\n", "\r\n", "\r")] end: &str) {
        let text = ["1 2", "3 4", "5 6", "", "7 8", "9 10", "11 x", ""].join(end);
        let error = Scanner::new(&mut text.as_bytes())
            .number_groups(9, &[WIDE; 2], &mut vec![], drop)
            .unwrap_err();
        assert_eq!((error.line(), error.column()), (7, 4));
    }
}
