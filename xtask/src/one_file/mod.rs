//! A Rust program and what it uses of our crates, as one file.
//!
//! The source is copied as text, so it keeps its comments. Each crate becomes a module.
//!
//! ```text
//! files --relocate--> text --items--> items --shake--> those that the program uses
//! ```

mod items;
mod shake;
mod stand_ins;
pub(crate) mod tokens;

use crate::judge::pattern;
use anyhow::Result;
use items::{Item, Kind, Loader};
use std::path::Path;
use tokens::Tokens;

const LIBRARIES: [&str; 3] = ["grid_core", "bitvec", "smallvec"];
const MAIN: &str = include_str!("../../templates/submission/main.rs");

/// A program, and the items of our crates that it uses.
pub(crate) struct OneFile {
    program: String,
    used: Vec<Item>,
    /// Names that must stay, although the program does not mention them.
    also_used: String,
}

impl OneFile {
    /// The lines of `program` stay where they are. `crates` is the folder of our crates.
    pub(crate) fn of_program(crates: &Path, program: &str) -> Result<Self> {
        // A file that has been bundled already holds its own libraries.
        if program.contains("mod grid_core") || program.contains("mod smallvec") {
            return Ok(Self::new(program.into(), &[], String::new()));
        }
        // At the top of the file, the name of a module works like the name of a crate.
        let all = Tokens::of(program);
        let modules =
            (0..all.0.len()).filter(|&at| all.near(at, -2) == "mod" && all.word(at) == "{");
        let inner = modules.map(|at| (all.place(at), relocate(&program[all.place(at)], "crate")));
        let is_needed = LIBRARIES.iter().any(|name| program.contains(name));
        let items = if is_needed {
            libraries(crates, |text| folded(&summaries(text)))?
        } else {
            Vec::new()
        };
        let program = tokens::edited(program, inner.filter(|_| is_needed).collect());
        Ok(Self::new(program, &items, String::new()))
    }

    /// The crate `name`, with a `main` that runs the type `solver`. Packed, it has no comments.
    pub(crate) fn of_crate(
        crates: &Path,
        name: &str,
        solver: &str,
        is_packed: bool,
    ) -> Result<Self> {
        let shorten = if is_packed { compact } else { summaries };
        let mut items = load(&crates.join(name), &|text| relocate(&shorten(text), "crate"))?;
        let traits = trait_names(&items);
        items.extend(libraries(crates, compact)?);
        let main = shorten(&MAIN.replace("Solver", solver));
        Ok(Self::new(format!("#![allow(dead_code, unused_imports)]\n\n{main}"), &items, traits))
    }

    fn new(program: String, items: &[Item], also_used: String) -> Self {
        Self { used: shake::shake(items, &format!("{program}\n{also_used}")), program, also_used }
    }

    pub(crate) fn text(&self) -> String {
        if self.used.is_empty() {
            return self.program.clone();
        }
        let used: Vec<Item> = self.used.iter().map(flattened).collect();
        format!("{}\n\n{}\n", self.program.trim_end(), items::render(&used).trim_start())
    }

    /// Names cannot tell one type's `len` from another's, but the compiler can. `dead_lines` gets a
    /// source, and says on which lines a function starts that is never called.
    pub(crate) fn without(
        &self,
        dead_lines: impl FnOnce(&str) -> Result<Vec<usize>>,
    ) -> Result<Self> {
        let (before, library) = (format!("{}\n", self.program), items::render(&self.used));
        let dead = dead_lines(&(before.clone() + &library))?;
        // Nothing mentions the new name, so shaking drops the function.
        let rename = |(line, number): (&str, usize)| match dead.contains(&number) {
            true => line.replacen("fn ", "fn never_called_", 1),
            false => line.into(),
        };
        let lines = library.split_inclusive('\n').zip(before.lines().count() + 1..);
        let renamed: String = lines.map(rename).collect();
        let items = Loader { prepare: &str::to_owned }.text(&renamed, Path::new(""))?;
        Ok(Self::new(self.program.clone(), &items, self.also_used.clone()))
    }
}

/// The basics of grid-core share no name, so they need no modules of their own.
fn flattened(library: &Item) -> Item {
    let modules = library.children.iter().flatten().filter(|item| item.kind == Kind::Module);
    let items: Vec<Item> = modules.flat_map(|module| module.children.clone()).flatten().collect();
    if library.name != "grid_core" || items.iter().any(|item| item.kind == Kind::Module) {
        return library.clone();
    }
    let (mut imports, rest): (Vec<_>, _) =
        items.into_iter().partition(|item| item.kind == Kind::Import);
    imports.retain(|import| !import.text.contains("grid_core::"));
    imports.iter_mut().for_each(|import| import.text = format!("\n{}", import.text.trim()));
    imports.sort_by(|a, b| a.text.cmp(&b.text));
    imports.dedup_by(|a, b| a.text == b.text);
    let spaced = |item: Item| Item { text: format!("\n\n{}", item.text.trim_start()), ..item };
    Item::module("grid_core", imports.into_iter().chain(rest.into_iter().map(spaced)).collect())
}

/// A crate's own traits always stay, because their methods work without their names.
fn trait_names(items: &[Item]) -> String {
    let names = |item: &Item| match item.kind {
        Kind::Trait => format!("{} ", item.name),
        _ => trait_names(item.children.as_deref().unwrap_or_default()),
    };
    items.iter().map(names).collect()
}

fn load(folder: &Path, prepare: &dyn Fn(&str) -> String) -> Result<Vec<Item>> {
    let mut items = Loader { prepare }.file(&folder.join("src/lib.rs"), &folder.join("src"))?;
    items.retain(|item| item.kind != Kind::Heading);
    Ok(items)
}

fn libraries(crates: &Path, shorten: fn(&str) -> String) -> Result<Vec<Item>> {
    let core = |text: &str| {
        let body = text.split_inclusive('\n').skip_while(|line| line.starts_with("//!"));
        relocate(&shorten(&body.collect::<String>()), "crate::grid_core")
    };
    let mut modules = vec![Item::module("grid_core", load(&crates.join("grid-core"), &core)?)];
    for (name, text) in stand_ins::SOURCES {
        modules.push(Item::module(name, Loader { prepare: &shorten }.text(text, crates)?));
    }
    Ok(modules)
}

/// Mends the paths in a file whose crate has become the module `home`. They then work in every edition.
fn relocate(text: &str, home: &str) -> String {
    let mut edits = Vec::new();
    Tokens::of(text).walk(&mut |all, at| {
        let word = all.word(at);
        let is_import = all.near(at, -1) == "use";
        let is_child =
            || (0..all.0.len()).any(|at| all.word(at) == "mod" && all.near(at, 1) == word);
        if (all.starts_path(at) || is_import) && !all.continues_path(at) {
            let new = match &*word {
                "crate" => home.into(),
                "core" | "alloc" => "std".into(),
                _ if LIBRARIES.contains(&&*word) => format!("crate::{word}"),
                _ if is_import && is_child() => format!("self::{word}"),
                _ => return,
            };
            edits.push((all.place(at), new));
        }
    });
    tokens::edited(text, edits)
}

/// Keeps the first paragraph of each comment. One file has no use for `#[inline]`.
fn summaries(text: &str) -> String {
    let mut is_past_summary = false;
    let is_kept = |line: &&str| {
        let line = line.trim();
        is_past_summary &= line.starts_with("///") || line.starts_with("//!");
        is_past_summary |= line == "///" || line == "//!";
        !is_past_summary && line != "#[inline]"
    };
    text.split_inclusive('\n').filter(is_kept).collect()
}

/// Puts the comment of a field beside it, and a function of one short line on one line.
fn folded(text: &str) -> String {
    let text = pattern(r"(?m)^ +/(//.*)\n( +.*,)$").replace_all(text, "$2 $1");
    let fold = |parts: &regex_lite::Captures| match format!("{} {} }}", &parts[1], &parts[2]) {
        line if line.len() <= 100 => line,
        _ => parts[0].into(),
    };
    pattern(r"(?m)^(.*fn .*\{)\n +([^/\n]*)\n *\}$").replace_all(&text, fold).into()
}

/// Without comments and needless white space. A fast solver uses too much of grid-core to keep them.
fn compact(text: &str) -> String {
    let is_code = |line: &&str| {
        !(line.is_empty()
            || line.starts_with("//")
            || ["#[inline]", "#[doc(hidden)]"].contains(line))
    };
    let code: Vec<&str> = text.lines().map(str::trim).filter(is_code).collect();
    let literal_or_space =
        r#"("(?:\\.|[^"\\])*" ?| ?'\\?.' ?| ')|\b \B|\B \b|([,;(){}\]]) | ([{}(\[])"#;
    let code =
        pattern(literal_or_space).replace_all(&(code.join("\n") + "\n"), "$1$2$3").into_owned();
    let code = pattern(r",?\n(\})|\n([.)\]])|([(\[])\n").replace_all(&code, "$1$2$3");
    code.replace("pub(crate)", "pub ").replace("pub(super)", "pub ")
}
