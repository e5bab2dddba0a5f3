//! Which of a program's failed tests tells most about its mistake.
//!
//! A filed solution has a line `Fails: NAME NAME ...` in a comment. The first test is the trap
//! that was written for it. A program that fails nearly the same tests may well have the same mistake.

use super::subject::Subject;
use super::testdata::{self, Test};
use crate::Workspace;
use anyhow::Result;
use std::path::Path;

/// The tests that a filed solution fails, its own trap first. If it fails the sample, that is enough.
pub(crate) struct Mistake(pub(crate) Vec<String>);

impl Mistake {
    pub(crate) fn read(path: &Path) -> Option<Self> {
        let text = std::fs::read_to_string(path).ok()?;
        let names = text.split_once(" Fails: ")?.1.lines().next()?;
        Some(Self(names.split_whitespace().map(String::from).collect()))
    }

    pub(crate) fn all(workspace: &Workspace, problem: &dyn Subject) -> Result<Vec<Self>> {
        let files = testdata::sources(&testdata::solutions_folder(workspace, problem))?;
        Ok(files.iter().filter_map(|path| Self::read(path)).collect())
    }

    /// Of the tests that either program fails, the percentage that both fail.
    fn likeness(&self, failed: &[&Test]) -> usize {
        let both =
            self.0.iter().filter(|&name| failed.iter().any(|test| test.stem() == *name)).count();
        100 * both / (self.0.len() + failed.len() - both)
    }
}

/// A key that is least for the test to show: the sample, then the trap of the most alike
/// mistake, and without such evidence the shortest test.
pub(crate) fn rank(mistakes: &[Mistake], failed: &[&Test], test: &Test) -> impl Ord + use<> {
    let own = mistakes.iter().filter(|mistake| mistake.0.first() == Some(&test.stem()));
    let likeness =
        own.map(|mistake| mistake.likeness(failed)).filter(|&percent| percent >= 50).max();
    (test.group != "sample", std::cmp::Reverse(likeness), test.input.len())
}
