//! Cutting source files into their items, each with its text and comments.

use super::tokens::Tokens;
use anyhow::{Context, Result};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Module,
    Impl,
    Import,
    /// A `struct` or an `enum`.
    Type,
    Trait,
    /// A function, a constant, an alias or a macro.
    Named,
    /// A `//!` comment.
    Heading,
    Other,
}

#[derive(Clone)]
pub(super) struct Item {
    pub(super) kind: Kind,
    pub(super) name: String,
    /// All of it, or only up to the `{` if it has children.
    pub(super) text: String,
    /// The items of a module, or of an `impl` that is not for a trait.
    pub(super) children: Option<Vec<Item>>,
}

impl Item {
    pub(super) fn module(name: &str, children: Vec<Item>) -> Self {
        let text = format!("\n\n#[allow(dead_code, unused_imports)]\nmod {name} {{");
        Self { kind: Kind::Module, name: name.into(), text, children: Some(children) }
    }
}

/// The text of `items`. A module stays at the margin, as it stood in its own file.
pub(super) fn render(items: &[Item]) -> String {
    let text = |item: &Item| match &item.children {
        None => item.text.clone(),
        Some(children) => {
            let indent = item.text.lines().last().unwrap_or("").chars();
            let indent: String = indent.take_while(|c| c.is_whitespace()).collect();
            format!("{}\n{}\n{indent}}}", item.text, render(children).trim_start_matches('\n'))
        }
    };
    items.iter().map(text).collect()
}

/// Reads the files of one crate, as a build without features sees them.
pub(super) struct Loader<'a> {
    /// Changes the text of each file before it is cut.
    pub(super) prepare: &'a dyn Fn(&str) -> String,
}

impl Loader<'_> {
    /// The modules of the file are in `folder`.
    pub(super) fn file(&self, path: &Path, folder: &Path) -> Result<Vec<Item>> {
        let text = std::fs::read_to_string(path);
        self.text(&text.with_context(|| format!("cannot read {}", path.display()))?, folder)
    }

    pub(super) fn text(&self, text: &str, folder: &Path) -> Result<Vec<Item>> {
        let text = (self.prepare)(&text.replace("\r\n", "\n"));
        self.cut(&text, 0, &Tokens::of(&text), folder)
    }

    /// The first item's text begins at the byte `start`.
    fn cut(&self, text: &str, mut start: usize, all: &Tokens, folder: &Path) -> Result<Vec<Item>> {
        let (mut items, mut first) = (Vec::new(), 0);
        while first < all.0.len() {
            let Outline { kind, name, last, is_wanted } = Outline::of(all, first);
            let (whole, end) = (&text[start..all.place(last).end], all.place(last).start);
            let mut item = Item { kind, name, text: whole.into(), children: None };
            let is_inherent = kind == Kind::Impl && (first..last).all(|at| all.word(at) != "for");
            if is_wanted && (kind == Kind::Module || is_inherent) {
                let folder = folder.join(item.name.trim_start_matches("r#"));
                let file = Some(folder.with_extension("rs")).filter(|file| file.exists());
                item.text = format!("{} {{", text[start..end].trim_end());
                item.children = Some(if all.word(last) == ";" {
                    item.text = format!("\n\n{}", item.text.trim_start());
                    self.file(&file.unwrap_or(folder.join("mod.rs")), &folder)?
                } else {
                    self.cut(text, end + 1, &all.inside(last), &folder)?
                });
            }
            // A condition that is left is true, but the judge's compiler would not know that.
            item.text = item.text.replace("#[cfg(feature = \"std\")]\n", "");
            items.extend(is_wanted.then_some(item));
            (start, first) = (all.place(last).end, last + 1);
        }
        Ok(items)
    }
}

/// What the first tokens of an item say about it.
struct Outline {
    kind: Kind,
    name: String,
    /// The index of its last token.
    last: usize,
    is_wanted: bool,
}

impl Outline {
    fn of(all: &Tokens, mut at: usize) -> Self {
        if all.near(at, 1) == "!" && all.word(at) == "#" {
            // A comment is an attribute too, but all its tokens have the same place.
            let is_wanted = all.place(at) == all.place(at + 2);
            return Self { kind: Kind::Heading, name: String::new(), last: at + 2, is_wanted };
        }
        let mut is_wanted = true;
        while all.word(at) == "#" {
            let attribute = all.inside(at + 1);
            is_wanted &=
                attribute.word(0) != "cfg" || holds(&attribute.inside(1), 0) != Some(false);
            at += 2;
        }
        let is_function =
            |at| (1..4).any(|ahead| all.near(at, ahead) == "fn" && all.near(at, 2) != ":");
        while ["pub", "(", "unsafe"].contains(&&*all.word(at))
            || (all.word(at) == "const" && is_function(at))
        {
            at += 1;
        }
        let keyword = all.word(at);
        let name = all.near(at, if ["!", "mut"].contains(&&*all.near(at, 1)) { 2 } else { 1 });
        let kind = match &*keyword {
            "mod" => Kind::Module,
            "impl" => Kind::Impl,
            "use" => Kind::Import,
            "struct" | "enum" => Kind::Type,
            "trait" => Kind::Trait,
            "fn" | "const" | "static" | "type" | "macro_rules" if name != "_" => Kind::Named,
            _ => Kind::Other,
        };
        let needs_semicolon = ["use", "const", "static", "type"].contains(&&*keyword);
        let is_last =
            |&at: &usize| all.word(at) == ";" || (all.word(at) == "{" && !needs_semicolon);
        let last = (at..all.0.len()).find(is_last).unwrap_or(all.0.len() - 1);
        is_wanted &= keyword != "extern" || name != "crate";
        Self { kind, name, last, is_wanted }
    }
}

/// The value of the condition that starts at `at`, unless it depends on the judge's machine.
fn holds(condition: &Tokens, at: usize) -> Option<bool> {
    let list = condition.inside(at + 1);
    let starts = (0..list.0.len()).filter(|&at| at == 0 || list.near(at, -1) == ",");
    let values: Vec<Option<bool>> = starts.map(|at| holds(&list, at)).collect();
    let decided_by = |value: bool| match values.contains(&Some(value)) {
        true => Some(value),
        false => (!values.contains(&None)).then_some(!value),
    };
    match &*condition.word(at) {
        "not" => values.first()?.map(|value| !value),
        "all" => decided_by(false),
        "any" => decided_by(true),
        "feature" => Some(condition.near(at, 2) == "\"std\""),
        "submission" => Some(true),
        "test" | "doc" => Some(false),
        _ => None,
    }
}
