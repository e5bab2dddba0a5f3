//! Finding the files of a program, by the rules of `mod NAME;`, `include!` and its relatives.

use super::tokens::{self, Tokens};
use crate::support::files;
use anyhow::Result;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// No real program has so many. Modules that name each other in a ring would have no end.
const MAX_FILES: usize = 200;

#[derive(Clone)]
pub(super) struct File {
    pub(super) path: PathBuf,
    pub(super) text: String,
    pub(super) edits: Vec<(Range<usize>, Edit)>,
    /// The files that it takes in as text or as bytes.
    pub(super) data: Vec<PathBuf>,
}

/// A number is the index of another file.
#[derive(Clone)]
pub(super) enum Edit {
    Text(String),
    /// The place for an attribute of `mod NAME;`.
    BeforeModule(usize),
    /// Its semicolon.
    ModuleBody(usize),
    /// A whole `include!`, and its `end`: a semicolon or nothing.
    Include {
        file: usize,
        end: &'static str,
    },
}

impl File {
    /// The text, where `spell` says what each edit puts in. `None` leaves that place as it is.
    pub(super) fn edited(&self, spell: impl Fn(&Edit) -> Option<String>) -> String {
        let edits =
            self.edits.iter().filter_map(|(place, edit)| Some((place.clone(), spell(edit)?)));
        tokens::edited(&self.text, edits.collect())
    }
}

pub(super) fn read_all(main: &Path, fence: Option<&Path>) -> Result<Vec<File>> {
    let mut finder = Finder { files: Vec::new(), fence };
    finder.add(main, beside(main))?;
    Ok(finder.files)
}

struct Finder<'a> {
    files: Vec<File>,
    fence: Option<&'a Path>,
}

/// Where some tokens stand.
struct Scope {
    file: usize,
    /// The folder of the modules that they declare.
    modules: PathBuf,
    /// The folder that a `#[path]` starts from.
    paths: PathBuf,
}

impl Finder<'_> {
    /// Returns the file's index. Its own modules are in the folder `modules`.
    fn add(&mut self, path: &Path, modules: PathBuf) -> Result<usize> {
        let mut text = files::read_source(path)?;
        if text.starts_with("#!") && !text[2..].trim_start().starts_with('[') {
            // Such a line may stand only at the very top of a file.
            text.insert_str(0, "// ");
        }
        let all = Tokens::of(&text);
        let file = self.files.len();
        self.files.push(File { path: path.into(), text, edits: Vec::new(), data: Vec::new() });
        self.search(&all, &Scope { file, modules, paths: beside(path) })?;
        Ok(file)
    }

    fn search(&mut self, all: &Tokens, scope: &Scope) -> Result<()> {
        for at in 0..all.0.len() {
            if all.word(at) == "mod" && all.near(at, 2) == ";" {
                self.add_module(all, at, scope)?;
            } else if all.word(at) == "include" && all.near(at, 1) == "!" {
                self.add_included(all, at, scope)?;
            } else if ["include_str", "include_bytes"].contains(&&*all.word(at))
                && all.near(at, 1) == "!"
            {
                self.add_data(all, at, scope)?;
            } else if all.near(at, -2) == "mod" {
                let folder = scope.modules.join(all.near(at, -1).trim_start_matches("r#"));
                self.search(
                    &all.inside(at),
                    &Scope { file: scope.file, modules: folder.clone(), paths: folder },
                )?;
            } else {
                self.search(&all.inside(at), scope)?;
            }
        }
        Ok(())
    }

    fn add_module(&mut self, all: &Tokens, at: usize, scope: &Scope) -> Result<()> {
        let start = all.start_of_visibility(at);
        let attribute =
            all.attributes_before(start).find(|&at| all.inside(at + 1).word(0) == "path");
        let folder = scope.modules.join(all.near(at, 1).trim_start_matches("r#"));
        let (path, modules) = match attribute.and_then(|at| all.inside(at + 1).string(2)) {
            Some(name) => (scope.paths.join(&name), beside(&scope.paths.join(name))),
            None if folder.with_extension("rs").exists() => (folder.with_extension("rs"), folder),
            None => (folder.join("mod.rs"), folder),
        };
        if !self.may_read_code(&path) {
            return Ok(());
        }
        let file = self.add(&path, modules)?;
        let edits = &mut self.files[scope.file].edits;
        if let Some(at) = attribute {
            edits.push((all.stretch(at, at + 1), Edit::Text(String::new())));
        }
        edits.push((all.place(start).start..all.place(start).start, Edit::BeforeModule(file)));
        edits.push((all.place(at + 2), Edit::ModuleBody(file)));
        Ok(())
    }

    fn add_included(&mut self, all: &Tokens, at: usize, scope: &Scope) -> Result<()> {
        let name = all.inside(at + 2).string(0).unwrap_or_default();
        let path = beside(&self.files[scope.file].path).join(name);
        if !self.may_read_code(&path) {
            return Ok(());
        }
        let file = self.add(&path, beside(&path))?;
        let is_item = ["", ";", "{", "["].contains(&&*all.near(at, -1)) && all.near(at, 3) == ";";
        let (last, end) = if is_item { (at + 3, ";") } else { (at + 2, "") };
        self.files[scope.file].edits.push((all.stretch(at, last), Edit::Include { file, end }));
        Ok(())
    }

    /// Puts a literal in the place of `include_str!` or `include_bytes!`.
    fn add_data(&mut self, all: &Tokens, at: usize, scope: &Scope) -> Result<()> {
        let name = all.inside(at + 2).string(0).unwrap_or_default();
        let path = beside(&self.files[scope.file].path).join(&name);
        if !self.may_read(&path) {
            return Ok(());
        }
        let bytes = files::read(&path)?;
        let literal = match str::from_utf8(&bytes) {
            _ if all.word(at) == "include_bytes" => format!("b\"{}\"", bytes.escape_ascii()),
            Ok(text) => format!("{text:?}"),
            Err(_) => format!("compile_error!({:?})", name + " is not UTF-8"),
        };
        let first = all.start_of_std_path(at);
        // The later lines keep their numbers.
        let line_ends = "\n".repeat(all.last_line(at + 2) - all.line(first));
        let file = &mut self.files[scope.file];
        file.edits.push((all.stretch(first, at + 2), Edit::Text(literal + &line_ends)));
        file.data.push(path);
        Ok(())
    }

    fn may_read_code(&self, path: &Path) -> bool {
        let is_rust = path.extension().is_some_and(|extension| extension == "rs");
        is_rust && self.files.len() < MAX_FILES && self.may_read(path)
    }

    /// A file that is not read is left to the compiler, which says so if it is needed.
    fn may_read(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        let is_inside =
            |fence: &Path| fence.canonicalize().is_ok_and(|fence| path.starts_with(fence));
        path.is_file() && self.fence.is_none_or(is_inside)
    }
}

fn beside(path: &Path) -> PathBuf {
    path.parent().unwrap_or(path).into()
}
