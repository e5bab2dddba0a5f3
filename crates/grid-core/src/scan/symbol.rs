//! The characters that a grid may hold.

/// A character that a grid may hold.
///
/// A letter is read in either case, unless the other case has a meaning of its own.
#[derive(Clone, Copy, Debug)]
pub struct Symbol {
    pub(crate) byte: u8,
    /// The end of a range that starts at `byte`.
    pub(crate) last: u8,
    pub(crate) name: &'static str,
    pub(crate) required: bool,
    pub(crate) unique: bool,
}

impl Symbol {
    /// A cell that may appear any number of times. Errors call it `name`.
    pub const fn any(byte: u8, name: &'static str) -> Self {
        Self::range(byte, byte, name)
    }

    /// Any of the characters from `first` to `last`, such as the keys `a` to `j`.
    pub const fn range(first: u8, last: u8, name: &'static str) -> Self {
        Self { byte: first, last, name, required: false, unique: false }
    }

    /// A cell that may be absent but not repeated.
    pub const fn at_most_one(byte: u8, name: &'static str) -> Self {
        Self { unique: true, ..Self::any(byte, name) }
    }

    /// A cell that every grid has once.
    pub const fn exactly_one(byte: u8, name: &'static str) -> Self {
        Self { required: true, ..Self::at_most_one(byte, name) }
    }

    /// The index of the symbol that `byte` stands for, and the byte in that symbol's letter case.
    pub(crate) fn find(symbols: &[Self], byte: u8) -> Option<(usize, u8)> {
        [byte, byte.to_ascii_lowercase(), byte.to_ascii_uppercase()].iter().find_map(|&byte| {
            Some((symbols.iter().position(|s| s.byte <= byte && byte <= s.last)?, byte))
        })
    }
}
