//! The text of answers. It writes numbers more quickly than `std::fmt`, and decimals exactly.

/// Text on its way to the judge.
///
/// ```
/// let mut output = grid_core::Output::default();
/// output.number(7).text(" ").decimal(1_050, 3);
/// assert_eq!(output.as_bytes(), b"7 1.050");
/// ```
#[derive(Debug, Default)]
pub struct Output {
    bytes: Vec<u8>,
}

impl Output {
    /// Appends `text`.
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bytes.extend_from_slice(text.as_bytes());
        self
    }

    /// Appends a whole number.
    pub fn number(&mut self, value: u64) -> &mut Self {
        self.decimal(value, 0)
    }

    /// Appends a whole number that may be negative.
    pub fn signed(&mut self, value: i64) -> &mut Self {
        self.text(if value < 0 { "-" } else { "" }).number(value.unsigned_abs())
    }

    /// Appends `scaled` divided by 10 to the power `places`, with exactly that many decimals.
    pub fn decimal(&mut self, mut scaled: u64, places: usize) -> &mut Self {
        let start = self.bytes.len();
        let mut digits = 0;
        while scaled > 0 || digits <= places {
            self.bytes.push(b'0' + (scaled % 10) as u8);
            scaled /= 10;
            digits += 1;
            if digits == places {
                self.bytes.push(b'.');
            }
        }
        self.bytes[start..].reverse();
        self
    }

    /// Everything appended so far.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether enough text has gathered to be worth a write.
    #[cfg(feature = "cli")]
    pub(crate) fn is_full(&self) -> bool {
        self.bytes.len() >= 1 << 15
    }

    #[cfg(feature = "cli")]
    pub(crate) fn clear(&mut self) {
        self.bytes.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    fn writes_signs(#[values(i64::MIN, -1, 0, 7)] value: i64) {
        assert_eq!(Output::default().signed(value).as_bytes(), value.to_string().as_bytes());
    }

    #[rstest]
    #[case(0, 0, "0")]
    #[case(0, 3, "0.000")]
    #[case(7, 3, "0.007")]
    #[case(1000, 3, "1.000")]
    #[case(u64::MAX, 0, "18446744073709551615")]
    fn writes_decimals(#[case] scaled: u64, #[case] places: usize, #[case] text: &str) {
        assert_eq!(Output::default().decimal(scaled, places).as_bytes(), text.as_bytes());
    }
}
