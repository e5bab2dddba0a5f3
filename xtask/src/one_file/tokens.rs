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
    edits.sort_by_key(|(place, _)| place.start);
    let mut text = text.to_owned();
    edits.into_iter().rev().for_each(|(place, new)| text.replace_range(place, &new));
    text
}
