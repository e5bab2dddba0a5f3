//! The guard of output files, with the messages and the option that the tasks share.

use super::report;
use anyhow::{Context, Result};
use grid_core::cli::guard::{Guard, Refusal, Staged};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The option that lifts the guard.
#[derive(clap::Args, Default)]
pub(crate) struct Overwrite {
    /// Replace the output file, whatever it holds
    #[arg(long)]
    force: bool,
}

impl Overwrite {
    pub(crate) fn guard(&self, kind: &'static str, inputs: Vec<PathBuf>) -> Guard {
        Guard { inputs, force: self.force, ..Guard::new(kind) }
    }
}

/// Before the work: refuses a file that is not exactly what we wrote.
pub(crate) fn check(guard: &Guard, path: &Path) -> Result<()> {
    let name = report::path(path);
    match guard.check(path) {
        Ok(()) => Ok(()),
        Err(Refusal::Unwritable(error)) => Err(error).context(format!("cannot write {name}")),
        Err(Refusal::Input) => {
            Err(crate::usage_error(format!("{name} is an input, so it cannot be an output too")))
        }
        Err(Refusal::NotOurs) => Err(crate::usage_error(format!(
            "{name} exists, and is not exactly what this task wrote. Choose another name, or give --force to replace it."
        ))),
    }
}

/// The same for a file that people are meant to edit. [`write()`] will keep it under a number.
pub(crate) fn check_editable(guard: &Guard, path: &Path) -> Result<()> {
    check(&Guard { force: true, ..guard.clone() }, path)
}

pub(crate) fn write(guard: &Guard, path: &Path, bytes: &[u8]) -> Result<()> {
    let kept =
        guard.write(path, bytes).with_context(|| format!("cannot write {}", report::path(path)))?;
    if let Some(kept) = kept {
        report::note(format!("kept the earlier {} as {}", guard.kind, report::path(&kept)));
    }
    Ok(())
}

/// Writes files that have been checked. None moves into place until all are written.
pub(crate) fn write_together<'a>(
    files: impl IntoIterator<Item = (PathBuf, &'a [u8])>,
) -> Result<()> {
    let stage = |(path, bytes): (PathBuf, &[u8])| {
        Staged::new(&path, bytes).with_context(|| format!("cannot write {}", report::path(&path)))
    };
    let staged: Vec<Staged> = files.into_iter().map(stage).collect::<Result<_>>()?;
    Ok(staged.into_iter().try_for_each(Staged::commit)?)
}

/// The text of a list of checksums, for files that cannot hold a seal.
pub(crate) fn list_text(checksums: &BTreeMap<String, u32>) -> String {
    checksums.iter().map(|(name, checksum)| format!("{checksum:08x} {name}\n")).collect()
}

/// The checksums in a list. It has none unless it is exactly as [`list_text`] writes it.
pub(crate) fn read_list(path: &Path) -> BTreeMap<String, u32> {
    let text = std::fs::read_to_string(path).unwrap_or_default();
    let entry = |line: &str| {
        let (checksum, name) = line.split_once(' ')?;
        Some((name.to_owned(), u32::from_str_radix(checksum, 16).ok()?))
    };
    let checksums = text.lines().filter_map(entry).collect();
    if list_text(&checksums) == text { checksums } else { BTreeMap::new() }
}
