//! The rule for output files: replace only what is empty, or what the same task writes.

use super::report;
use anyhow::{Context, Result};
use grid_core::cli::write_whole;
use std::fs;
use std::path::Path;

/// The option that lifts the rule.
#[derive(clap::Args, Default)]
pub(crate) struct Overwrite {
    /// Replace the output file, whatever it holds
    #[arg(long)]
    force: bool,
}

impl Overwrite {
    /// Refuses a file that is not `kind`, or that cannot be written. A task asks before its work, so that none is wasted.
    pub(crate) fn check(
        &self,
        path: &Path,
        kind: &str,
        is_kind: impl Fn(&[u8]) -> bool,
    ) -> Result<()> {
        // A device or a pipe has nothing to lose.
        let is_safe = || {
            !path.is_file() || fs::read(path).is_ok_and(|bytes| bytes.is_empty() || is_kind(&bytes))
        };
        if self.force || is_safe() {
            return try_writing(path)
                .with_context(|| format!("cannot write {}", report::path(path)));
        }
        Err(crate::usage_error(format!(
            "{} exists and is not {kind}. Choose another name, or give --force to replace it.",
            report::path(path)
        )))
    }
}

/// Fails as writing would, but changes nothing.
fn try_writing(path: &Path) -> std::io::Result<()> {
    if path.is_file() || path.is_dir() {
        fs::File::options().append(true).open(path)?;
    } else if path.exists() {
        return Ok(());
    }
    let path = std::path::absolute(path)?;
    let folder = path.ancestors().skip(1).find(|folder| folder.exists());
    tempfile::tempfile_in(folder.unwrap_or(&path)).map(drop)
}

/// Writes a file, and makes its folder if that is missing.
pub(crate) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let written = path
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| write_whole(path, bytes.as_ref()));
    written.with_context(|| format!("cannot write {}", report::path(path)))
}
