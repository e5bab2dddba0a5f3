//! The list of problems.

use crate::judge::subject::{Entry, Subject};

/// `cargo xtask new` adds a line here.
#[rustfmt::skip]
pub(crate) const PROBLEMS: &[&dyn Subject] = &[
    &Entry::<rescue::Rescue>::new("rescue"),
    &Entry::<frogger::Frogger>::new("frogger"),
    &Entry::<tempter::Solver>::new("tempter"),
];

/// Looks up a name from the command line.
pub(crate) fn find(name: &str) -> Result<&'static dyn Subject, String> {
    PROBLEMS.iter().copied().find(|problem| problem.name() == name).ok_or_else(|| {
        format!(
            "the problems are {}",
            PROBLEMS.iter().map(|problem| problem.name()).collect::<Vec<_>>().join(", ")
        )
    })
}

/// The problem named, or else all of them.
pub(crate) fn chosen(problem: Option<&'static dyn Subject>) -> Vec<&'static dyn Subject> {
    problem.map_or_else(|| PROBLEMS.to_vec(), |problem| vec![problem])
}

#[cfg(test)]
mod tests;
