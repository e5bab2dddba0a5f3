//! The modules that take the place of crates: the basics of grid-core, and the stand-ins.

use super::stand_ins;
use crate::support::files;
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::Path;

pub(super) const NAMES: [&str; 3] = ["grid_core", "bitvec", "smallvec"];

#[derive(Clone)]
pub(crate) struct Library {
    pub(crate) name: &'static str,
    pub(crate) text: String,
}

/// grid-core needs both stand-ins.
pub(super) fn needed_by(named: &BTreeSet<String>, crates: &Path) -> Result<Vec<Library>> {
    let mut libraries = Vec::new();
    if named.contains("grid_core") {
        libraries.push(Library { name: "grid_core", text: basics(crates)? });
    }
    for (name, text) in stand_ins::SOURCES {
        if named.contains("grid_core") || named.contains(name) {
            libraries.push(Library { name, text: text.into() });
        }
    }
    Ok(libraries)
}

/// The files of `basics/` as one, with their imports together at the top.
fn basics(crates: &Path) -> Result<String> {
    let folder = crates.join("grid-core/src/basics");
    let is_part = |path: &Path| {
        path.parent() == Some(&folder)
            && path.extension().is_some_and(|end| end == "rs")
            && !path.ends_with("mod.rs")
    };
    let mut imports = BTreeSet::new();
    let mut body = String::new();
    for path in files::under(&folder, is_part)? {
        for line in summaries(&files::read_source(&path)?) {
            match line.strip_prefix("use ") {
                Some(import) if import.starts_with("super::") => {}
                Some(import) if import.starts_with("std::") => {
                    _ = imports.insert(format!("{line}\n"))
                }
                Some(import) => _ = imports.insert(format!("use crate::{import}\n")),
                None if line.is_empty() && body.ends_with("\n\n") => {}
                None => body += &format!("{line}\n"),
            }
        }
    }
    Ok(String::from_iter(imports) + "\n" + body.trim_start())
}

/// The lines of a file without its heading, and with only the first paragraph of each `///`.
fn summaries(text: &str) -> impl Iterator<Item = &str> {
    let mut is_past_summary = false;
    text.lines().filter(move |line| {
        let line = line.trim();
        is_past_summary = line == "///" || (is_past_summary && line.starts_with("///"));
        !is_past_summary && !line.starts_with("//!")
    })
}
