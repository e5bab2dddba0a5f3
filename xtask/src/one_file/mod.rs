//! A Rust program, its modules and our library, as one crate with no dependencies.
//!
//! It has two forms. [`OneFile::text`] is what a judge gets. [`OneFile::save`] keeps the files
//! apart, with every line in its place, so that the compiler's messages name the user's own.

mod library;
mod modules;
pub(crate) mod other_crates;
mod paths;
pub(crate) mod stand_ins;
pub(crate) mod tokens;

pub(crate) use library::Library;

use anyhow::Result;
use modules::{Edit, File};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub(crate) struct OneFile {
    /// The one with `main` comes first.
    files: Vec<File>,
    pub(crate) libraries: Vec<Library>,
}

/// How [`OneFile::save`] writes the files.
pub(crate) struct Layout<'a> {
    /// The level of the lints about unused code in the libraries.
    pub(crate) lints: &'a str,
    /// Changes each of the user's files, and gets its index. It must keep the lines.
    pub(crate) rewrite: &'a dyn Fn(String, usize) -> String,
}

impl Layout<'_> {
    pub(crate) const PLAIN: Self = Self { lints: "allow", rewrite: &|text, _| text };
}

impl OneFile {
    /// `crates` is the folder of our crates. With a `fence`, no module is read from outside that folder.
    pub(crate) fn read(crates: &Path, main: &Path, fence: Option<&Path>) -> Result<Self> {
        let mut files = modules::read_all(main, fence)?;
        let named = paths::relocate(&mut files);
        Ok(Self { files, libraries: library::needed_by(&named, crates)? })
    }

    /// The user's files as they were written.
    pub(crate) fn own_texts(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| &*file.text)
    }

    pub(crate) fn own_paths(&self) -> Vec<PathBuf> {
        self.files
            .iter()
            .flat_map(|file| [&file.path].into_iter().chain(&file.data))
            .cloned()
            .collect()
    }

    /// The program first, with each module in its place, and then the libraries.
    pub(crate) fn text(&self) -> String {
        let mut text = self.joined(0);
        for Library { name, text: body } in &self.libraries {
            text = format!(
                "{}\n\n#[allow(dead_code, unused_imports)]\nmod {name} {{\n{}\n}}\n",
                text.trim_end(),
                body.trim()
            );
        }
        text
    }

    /// A module stays at the margin, because indenting it would change a string of several lines.
    fn joined(&self, index: usize) -> String {
        self.files[index].edited(|edit| match *edit {
            Edit::Text(ref text) => Some(text.clone()),
            Edit::BeforeModule(_) => None,
            Edit::ModuleBody(file) => Some(format!(" {{\n{}\n}}", self.joined(file).trim_end())),
            Edit::Include { file, .. } => Some(self.joined(file) + "\n"),
        })
    }

    /// Writes the files into `folder`, and returns the arguments that make rustc read them.
    pub(crate) fn save(&self, folder: &Path, layout: &Layout) -> Result<Vec<OsString>> {
        let place = |index: usize| folder.join(format!("{index}.rs"));
        let mut arguments: Vec<OsString> = vec![place(0).into(), "--crate-name=solution".into()];
        let mut save = |path: &Path, text: &str, shown: &str| {
            arguments.push(
                format!("--remap-path-prefix={}={}", path.display(), shown.replace('=', "-"))
                    .into(),
            );
            fs::write(path, text)
        };
        let mut declarations = String::new();
        for Library { name, text } in &self.libraries {
            let path = folder.join(format!("{name}.rs"));
            save(&path, text, name)?;
            declarations += &format!(
                "\n#[{}(dead_code, unused_imports)] #[path = {path:?}] mod {name};",
                layout.lints
            );
        }
        for (index, file) in self.files.iter().enumerate() {
            let text = file.edited(|edit| match *edit {
                Edit::Text(ref text) => Some(text.clone()),
                Edit::BeforeModule(file) => Some(format!("#[path = {:?}] ", place(file))),
                Edit::ModuleBody(_) => None,
                Edit::Include { file, end } => Some(format!("include!({:?}){end}", place(file))),
            });
            let text = (layout.rewrite)(text, index) + &std::mem::take(&mut declarations);
            save(&place(index), &text, &file.path.to_string_lossy())?;
        }
        Ok(arguments)
    }
}
