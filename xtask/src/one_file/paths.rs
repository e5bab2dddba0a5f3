//! In one file, a crate such as `grid_core` becomes a module. This mends the paths that name it.
//!
//! Outside other modules and macros, the module's name works just like the crate's. So most
//! programs need no change at all.

use super::library::NAMES;
use super::modules::{Edit, File};
use super::tokens::Tokens;
use std::collections::BTreeSet;
use std::ops::Range;

/// Adds the edits to each file, and returns the libraries that the program names.
pub(super) fn relocate(files: &mut [File]) -> BTreeSet<String> {
    let tokens: Vec<Tokens> = files.iter().map(|file| Tokens::of(&file.text)).collect();
    let mut mender = Mender { libraries: NAMES.to_vec(), ..Mender::default() };
    for all in &tokens {
        all.walk(&mut |all, at| {
            // The user's own module of that name, as in a file that is a bundle already.
            mender.libraries.retain(|name| !(all.word(at) == "mod" && all.near(at, 1) == *name));
            mender.has_macro_use |= all.word(at) == "macro_use";
        });
    }
    for (index, (file, all)) in files.iter_mut().zip(&tokens).enumerate() {
        mender.mend(all, if index == 0 { Depth::Root } else { Depth::Module });
        file.edits.extend(mender.edits.drain(..).map(|(place, text)| (place, Edit::Text(text))));
    }
    mender.named
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    /// Among the items of the main file.
    Root,
    /// Inside one of those items, such as `main`.
    Item,
    /// In a module, or in a macro that a module may use.
    Module,
}

#[derive(Default)]
struct Mender {
    libraries: Vec<&'static str>,
    has_macro_use: bool,
    named: BTreeSet<String>,
    edits: Vec<(Range<usize>, String)>,
}

impl Mender {
    fn mend(&mut self, all: &Tokens, depth: Depth) {
        for at in 0..all.0.len() {
            if self.libraries.contains(&&*all.word(at)) {
                self.mend_name(all, at, depth);
            }
            let is_module = all.near(at, -2) == "mod" || all.near(at, -3) == "macro_rules";
            self.mend(
                &all.inside(at),
                if is_module || depth == Depth::Module { Depth::Module } else { Depth::Item },
            );
        }
    }

    fn mend_name(&mut self, all: &Tokens, at: usize, depth: Depth) {
        let name = all.word(at);
        let path = format!("crate::{name}");
        let owner = all.near(at, -3);
        if all.continues_path(at)
            && (["crate", "self", "super"].contains(&&*owner) || owner == name)
        {
            return;
        }
        let is_extern = all.near(at, -2) == "extern" && all.near(at, -1) == "crate";
        let is_import = all.near(at, -1) == "use";
        if is_extern || (is_import && all.near(at, 1) == ";") {
            let start = all.start_of_visibility(at - if is_extern { 2 } else { 1 });
            let first = all.attributes_before(start).last().unwrap_or(start);
            let is_needless = depth == Depth::Root && all.near(at, 1) == ";";
            if is_needless {
                // Only the line ends stay, so that the later lines keep their numbers.
                self.edits.push((
                    all.stretch(first, at + 1),
                    "\n".repeat(all.line(at + 1) - all.line(first)),
                ));
            } else {
                self.edits.push((
                    all.stretch(at - if is_extern { 2 } else { 1 }, at),
                    format!("use {path}"),
                ));
            }
        } else if all.near(at, 1) == "!" && self.has_macro_use {
            self.edits.push((all.place(at), format!("{path}::{name}")));
        } else if !all.starts_path(at) && !is_import {
            return;
        } else if all.continues_path(at) {
            self.edits.push((all.stretch(at - 2, at), path));
        } else if depth == Depth::Module {
            self.edits.push((all.place(at), path));
        }
        if depth == Depth::Root && all.starts_path(at) {
            self.drop_self(&all.inside(at + 3));
        }
        self.named.insert(name);
    }

    /// In `use grid_core::{self, Cell}`, the module has that name already.
    fn drop_self(&mut self, list: &Tokens) {
        for at in (0..list.0.len()).filter(|&at| list.word(at) == "self") {
            match &*list.near(at, 1) {
                "," => self.edits.push((list.stretch(at, at + 1), String::new())),
                "" => self.edits.push((list.place(at), String::new())),
                _ => {}
            }
        }
    }
}
