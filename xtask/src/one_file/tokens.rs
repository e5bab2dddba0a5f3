//! Rust source as tokens that know their place in the text.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The tokens between one pair of brackets. A group of them is one token.
pub(crate) struct Tokens(pub(crate) Vec<TokenTree>);

impl Tokens {
    /// Text that is not Rust has no tokens. The compiler will say what is wrong with it.
    pub(crate) fn of(text: &str) -> Self {
        Self(text.parse::<TokenStream>().unwrap_or_default().into_iter().collect())
    }

    /// The token `distance` places from `index`, as text. A group is only its opening bracket.
    pub(crate) fn near(&self, index: usize, distance: isize) -> String {
        match self.0.get(index.wrapping_add_signed(distance)) {
            Some(TokenTree::Group(group)) => match group.delimiter() {
                Delimiter::Brace => "{".into(),
                Delimiter::Bracket => "[".into(),
                _ => "(".into(),
            },
            token => token.map_or(String::new(), TokenTree::to_string),
        }
    }

    pub(crate) fn word(&self, index: usize) -> String {
        self.near(index, 0)
    }

    /// Whether `::` comes right after the token.
    pub(crate) fn starts_path(&self, index: usize) -> bool {
        self.near(index, 1) == ":" && self.near(index, 2) == ":"
    }

    /// Whether `::` comes right before the token.
    pub(crate) fn continues_path(&self, index: usize) -> bool {
        self.starts_path(index.wrapping_sub(3))
    }

    /// What is inside the token, if it is a group.
    pub(crate) fn inside(&self, index: usize) -> Self {
        match self.0.get(index) {
            Some(TokenTree::Group(group)) => Self(group.stream().into_iter().collect()),
            _ => Self(Vec::new()),
        }
    }

    /// The token's bytes in the text.
    pub(crate) fn place(&self, index: usize) -> std::ops::Range<usize> {
        self.0[index].span().byte_range()
    }

    /// The bytes from the token `first` to the token `last`, both included.
    pub(crate) fn stretch(&self, first: usize, last: usize) -> std::ops::Range<usize> {
        self.place(first).start..self.place(last).end
    }

    pub(crate) fn line(&self, index: usize) -> usize {
        self.0[index].span().start().line
    }

    pub(crate) fn last_line(&self, index: usize) -> usize {
        self.0[index].span().end().line
    }

    /// The index of the `std::` or `::std::` before a name, or else that of the name.
    pub(crate) fn start_of_std_path(&self, name: usize) -> usize {
        match name.checked_sub(3).filter(|_| self.continues_path(name)) {
            Some(std) if self.near(std, -1) == ":" && self.near(std, -2) == ":" => std - 2,
            start => start.unwrap_or(name),
        }
    }

    /// What is between the quotation marks, if the token is a string.
    pub(crate) fn string(&self, index: usize) -> Option<String> {
        Some(self.word(index).split('"').nth(1)?.into())
    }

    /// The index of the `pub` or `pub(...)` before a keyword, or else that of the keyword.
    pub(crate) fn start_of_visibility(&self, keyword: usize) -> usize {
        match (&*self.near(keyword, -2), &*self.near(keyword, -1)) {
            (_, "pub") => keyword - 1,
            ("pub", "(") => keyword - 2,
            _ => keyword,
        }
    }

    /// The index of the `#` of each attribute before an item, nearest first.
    pub(crate) fn attributes_before(&self, item: usize) -> impl Iterator<Item = usize> {
        let starts = std::iter::successors(item.checked_sub(2), |at| at.checked_sub(2));
        starts.take_while(|&at| self.word(at) == "#" && self.near(at, 1) == "[")
    }

    /// Calls `visit` for every token, also inside groups, in the order of the text.
    pub(crate) fn walk(&self, visit: &mut dyn FnMut(&Self, usize)) {
        for index in 0..self.0.len() {
            visit(self, index);
            self.inside(index).walk(visit);
        }
    }
}

/// `text` with each stretch of bytes replaced. The stretches must not overlap.
pub(crate) fn edited(text: &str, mut edits: Vec<(std::ops::Range<usize>, String)>) -> String {
    edits.sort_by_key(|(place, _)| (place.start, place.end));
    let mut text = text.to_owned();
    for (place, new) in edits.into_iter().rev() {
        text.replace_range(place, &new);
    }
    text
}
