//! Paths, scratch folders, tables and notes.

pub(crate) mod files;
pub(crate) mod overwrite;
pub(crate) mod report;
pub(crate) mod scratch;
pub(crate) mod shell;
pub(crate) mod workspace;

/// A regular expression that is written in this program.
pub(crate) fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("the pattern is well formed")
}
