//! Putting the files of an export into a folder or a zip file.

use super::{Args, Files};
use crate::support::{files, overwrite, report};
use anyhow::Result;
use grid_core::cli::guard::{self, Guard};
use grid_core::explain::count;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use zip::write::{SimpleFileOptions, ZipWriter};

/// In a folder, this lists the files that were written, each after its checksum.
const LIST: &str = "exported.txt";

pub(super) struct Target<'a> {
    path: &'a Path,
    guard: Guard,
}

impl<'a> Target<'a> {
    /// Refuses at once what can be refused before the names of the files are known.
    pub(super) fn new(args: &'a Args, testdata: &Path) -> Result<Self> {
        let path = &args.output;
        let absolute = std::path::absolute(path)?;
        let real =
            absolute.ancestors().find_map(|folder| folder.canonicalize().ok()).unwrap_or_default();
        if real.starts_with(testdata.canonicalize()?) {
            return Err(crate::usage_error(
                "the test data is an input, so an export cannot go into it",
            ));
        }
        let mut target = Self { path, guard: args.overwrite.guard("export", Vec::new()) };
        if files::is_zip(path) {
            overwrite::check(&target.guard, path)?;
            return Ok(target);
        }
        let earlier = overwrite::read_list(&path.join(LIST));
        let listed = &mut target.guard.listed;
        listed.insert(path.join(LIST), guard::checksum(overwrite::list_text(&earlier).as_bytes()));
        listed.extend(earlier.into_iter().map(|(name, checksum)| (path.join(name), checksum)));
        overwrite::check(&target.guard, &path.join(LIST))?;
        Ok(target)
    }

    pub(super) fn write(&self, mut files: Files) -> Result<()> {
        if files::is_zip(self.path) {
            return overwrite::write(&self.guard, self.path, &self.zip(&files)?);
        }
        let checksums =
            files.iter().map(|(name, bytes)| (name.clone(), guard::checksum(bytes))).collect();
        files.insert(LIST.into(), overwrite::list_text(&checksums).into());
        for (name, bytes) in &files {
            let path = self.path.join(name);
            if !fs::read(&path).is_ok_and(|earlier| earlier == *bytes) {
                overwrite::check(&self.guard, &path)?;
            }
        }
        overwrite::write_together(
            files.iter().map(|(name, bytes)| (self.path.join(name), &**bytes)),
        )?;
        self.remove_leftovers(&files)
    }

    /// Removes what only the earlier export had, and warns about the files that are not ours.
    fn remove_leftovers(&self, new: &Files) -> Result<()> {
        let is_old = |path: &Path| !new.keys().any(|name| self.path.join(name) == path);
        let mut others = Vec::new();
        for path in files::under(self.path, is_old)? {
            if self.guard.listed.contains_key(&path) && self.guard.is_ours(&path) {
                fs::remove_file(&path)?;
                // Only an empty folder can be removed.
                _ = path.ancestors().skip(1).try_for_each(fs::remove_dir);
            } else {
                others.push(path);
            }
        }
        if let Some(first) = others.first() {
            let first = report::path(first);
            let others = count(others.len(), "other file");
            anstream::eprintln!(
                "warning: kept {others} in the folder, such as {first}. A judge may take such a file for a part of the problem."
            );
        }
        Ok(())
    }

    /// It holds no dates, so the same files give the same bytes. The seal is its comment.
    fn zip(&self, files: &Files) -> Result<Vec<u8>> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        writer.set_comment(self.guard.blank_seal())?;
        let options = SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored)
            .last_modified_time(zip::DateTime::default());
        for (name, bytes) in files {
            writer.start_file(name, options)?;
            writer.write_all(bytes)?;
        }
        Ok(self.guard.sealed(writer.finish()?.into_inner()))
    }
}
