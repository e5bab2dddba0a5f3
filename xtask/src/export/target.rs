//! Putting the files of an export into a folder or a zip file.

use super::Files;
use crate::judge::overwrite::{self, Overwrite};
use crate::judge::report;
use anyhow::Result;
use grid_core::explain::count;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use zip::write::{SimpleFileOptions, ZipWriter};

/// A zip file ends with its comment, so this tells ours from others.
const ZIP_COMMENT: &str = "Written by cargo xtask export";

/// In a folder, this lists the files that were written, each after its checksum.
const LIST: &str = "exported.txt";

pub(super) fn write(target: &Path, files: &Files, rule: &Overwrite) -> Result<()> {
    if target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
        rule.check(target, "a zip file that `export` wrote", |bytes| {
            bytes.ends_with(ZIP_COMMENT.as_bytes())
        })?;
        return overwrite::write(target, zip(files)?);
    }
    write_folder(target, files, rule)
}

fn write_folder(folder: &Path, files: &Files, rule: &Overwrite) -> Result<()> {
    let entry = |name: &str, bytes: &[u8]| format!("{:08x} {name}", crc32fast::hash(bytes));
    let earlier = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
    // A file that a coach has edited is no longer ours.
    let is_ours = |name: &str, bytes: &[u8]| earlier.lines().any(|line| line == entry(name, bytes));
    for (name, bytes) in files {
        rule.check(&folder.join(name), "a file as `export` wrote it", |old| {
            old == bytes || is_ours(name, old)
        })?;
    }

    // Nothing moves into place until everything is written.
    let list: String = files.iter().map(|(name, bytes)| entry(name, bytes) + "\n").collect();
    let all =
        files.iter().map(|(name, bytes)| (&**name, &**bytes)).chain([(LIST, list.as_bytes())]);
    fs::create_dir_all(folder)?;
    let stage = tempfile::tempdir_in(folder)?;
    for (name, bytes) in all.clone() {
        overwrite::write(&stage.path().join(name), bytes)?;
    }
    for (name, _) in all {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::rename(stage.path().join(name), path)?;
    }
    drop(stage);

    let mut others = Vec::new();
    for path in crate::judge::files::under(folder, |_| true)? {
        let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        if files.contains_key(&name) || name == LIST {
            continue;
        } else if earlier.contains(&name) && is_ours(&name, &fs::read(&path)?) {
            fs::remove_file(&path)?;
            // Only an empty folder can be removed.
            _ = path.ancestors().skip(1).try_for_each(fs::remove_dir);
        } else {
            others.push(path);
        }
    }
    if let Some(first) = others.first() {
        let (others, first) = (count(others.len(), "other file"), report::path(first));
        anstream::eprintln!(
            "warning: kept {others} in the folder, such as {first}. A judge may take such a file for a part of the problem."
        );
    }
    Ok(())
}

/// It holds no dates, so the same files give the same bytes.
fn zip(files: &Files) -> Result<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer.set_comment(ZIP_COMMENT)?;
    for (name, bytes) in files {
        writer.start_file(
            name,
            SimpleFileOptions::default()
                .compression_method(zip::CompressionMethod::Stored)
                .last_modified_time(zip::DateTime::default()),
        )?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}
