//! Putting the files of an export into a folder or a zip file.

use super::Files;
use crate::judge::overwrite::{self, Overwrite};
use anyhow::Result;
use std::io::{Cursor, Write};
use std::path::Path;
use zip::write::{SimpleFileOptions, ZipWriter};

/// A zip file ends with its comment, so this tells ours from others.
const ZIP_COMMENT: &str = "Written by cargo xtask export";

pub(super) fn write(target: &Path, files: &Files, rule: &Overwrite) -> Result<()> {
    if target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
        rule.check(target, "a zip file that `export` wrote", |bytes| {
            bytes.ends_with(ZIP_COMMENT.as_bytes())
        })?;
        return overwrite::write(target, zip(files)?);
    }
    // A coach may have edited an earlier export, so only a file that would not change is safe.
    for (name, bytes) in files {
        rule.check(&target.join(name), "the same as in this export", |old| old == bytes)?;
    }
    files.iter().try_for_each(|(name, bytes)| overwrite::write(&target.join(name), bytes))
}

/// It holds no dates, so the same files give the same bytes.
fn zip(files: &Files) -> Result<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer.set_comment(ZIP_COMMENT)?;
    for (name, bytes) in files {
        writer.start_file(
            name,
            SimpleFileOptions::default().last_modified_time(zip::DateTime::default()),
        )?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}
