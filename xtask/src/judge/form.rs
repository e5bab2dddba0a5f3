//! Line ends that some judges' files have.

/// How an input's lines end.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Form {
    #[default]
    Clean,
    Crlf,
    TrailingSpaces,
}

impl Form {
    pub(crate) fn chosen(all: bool) -> &'static [Self] {
        if all { &[Self::Clean, Self::Crlf, Self::TrailingSpaces] } else { &[Self::Clean] }
    }

    pub(crate) fn apply(self, input: &[u8]) -> Vec<u8> {
        let ending: &[u8] = match self {
            Self::Clean => b"\n",
            Self::Crlf => b"\r\n",
            Self::TrailingSpaces => b" \n",
        };
        input.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(ending)
    }

    /// What to add to the name of an input in this form.
    pub(crate) fn suffix(self) -> &'static str {
        match self {
            Self::Clean => "",
            Self::Crlf => " with CRLF line ends",
            Self::TrailingSpaces => " with trailing spaces",
        }
    }
}
