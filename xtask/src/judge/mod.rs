//! What the tasks share. A `Judge` gives a `Test` to a `Program`, and the result is an `Outcome`.
//!
//! ```text
//! solution (the options) --languages--> program --judging--> outcome --> hints, report
//! ```

pub(crate) mod files;
pub(crate) mod form;
pub(crate) mod hints;
pub(crate) mod judging;
pub(crate) mod languages;
pub(crate) mod mistakes;
pub(crate) mod oracle;
pub(crate) mod overwrite;
pub(crate) mod report;
pub(crate) mod run;
pub(crate) mod scratch;
pub(crate) mod shell;
pub(crate) mod solution;
pub(crate) mod subject;
pub(crate) mod testdata;
pub(crate) mod verdict;
mod warnings;
pub(crate) mod workspace;

/// A regular expression that is written in this program.
pub(crate) fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("the pattern is well formed")
}
