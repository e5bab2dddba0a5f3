//! What the tasks share.

pub(crate) mod report;
pub(crate) mod run;
pub(crate) mod solution;
pub(crate) mod subject;
pub(crate) mod testdata;
pub(crate) mod verdict;
pub(crate) mod workspace;
