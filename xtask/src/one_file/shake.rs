//! Dropping the items that a program never uses (*tree shaking*).
//!
//! It goes by names alone: an item stays if anything that stays mentions its name. That may keep
//! too much, as when two types both have a `len`.

use super::items::{Item, Kind};
use super::tokens::Tokens;
use std::collections::HashSet;

/// After one of these words a name is being defined, and not used.
const DEFINING: [&str; 7] = ["fn", "type", "struct", "enum", "trait", "let", "mod"];
/// A function that is called through one of these is not ours.
const FROM_STD: [&str; 8] = ["Vec", "String", "Box", "Default", "array", "iter", "mem", "u8"];

/// The part of `library` that `program` needs.
pub(super) fn shake(library: &[Item], program: &str) -> Vec<Item> {
    let mut shaker = Shaker::default();
    shaker.define(library);
    shaker.read(program, "");
    loop {
        let (kept, known) = (shaker.prune(library, None), shaker.used.len());
        shaker.read_items(&kept, "");
        if shaker.used.len() == known {
            return kept;
        }
    }
}

#[derive(Default)]
struct Shaker {
    defined: Vec<(Kind, String)>,
    /// `name` for an item, `name::` for a module, `.name` for any type's method, or `Type::name`.
    used: HashSet<String>,
}

impl Shaker {
    fn define(&mut self, items: &[Item]) {
        for item in items.iter().filter(|item| !matches!(item.kind, Kind::Impl | Kind::Import)) {
            self.defined.push((item.kind, item.name.clone()));
            self.define(item.children.as_deref().unwrap_or_default());
        }
    }

    fn is_a(&self, kind: Kind, name: &str) -> bool {
        self.defined.iter().any(|other| other.0 == kind && other.1 == name)
    }

    /// Whether `name` is one of the library's, and is being dropped.
    fn is_gone(&self, name: &str) -> bool {
        let is_item =
            [Kind::Type, Kind::Trait, Kind::Named].iter().any(|&kind| self.is_a(kind, name));
        let is_module = self.is_a(Kind::Module, name);
        let is_used = (is_item && self.used.contains(name))
            || (is_module && self.used.contains(&format!("{name}::")));
        (is_item || is_module) && !is_used
    }

    /// The library's type that an `impl` is for.
    fn subject(&self, block: &Item) -> String {
        header(block).into_iter().rfind(|word| self.is_a(Kind::Type, word)).unwrap_or_default()
    }

    /// `owner` is the type that `items` are the methods of.
    fn prune(&self, items: &[Item], owner: Option<&str>) -> Vec<Item> {
        let keep = |item: &Item| {
            let (name, subject) =
                (&item.name, (item.kind == Kind::Impl).then(|| self.subject(item)));
            let children =
                item.children.as_ref().map(|items| self.prune(items, subject.as_deref()));
            let is_content = |child: &Item| !matches!(child.kind, Kind::Import | Kind::Heading);
            let has_content = children.as_ref().is_none_or(|items| items.iter().any(is_content));
            let is_kept = match (item.kind, owner) {
                (Kind::Import, _) => return self.prune_import(item),
                (Kind::Heading | Kind::Other, _) => true,
                (Kind::Module, _) => has_content || self.used.contains(&format!("{name}::")),
                (Kind::Impl, _) => {
                    has_content && !header(item).iter().any(|word| self.is_gone(word))
                }
                (_, Some(owner)) => [format!(".{name}"), format!("{owner}::{name}")]
                    .iter()
                    .any(|key| self.used.contains(key)),
                _ => self.used.contains(name),
            };
            is_kept.then(|| Item {
                kind: item.kind,
                name: name.clone(),
                text: item.text.clone(),
                children,
            })
        };
        items.iter().filter_map(keep).collect()
    }

    fn prune_import(&self, item: &Item) -> Option<Item> {
        let Some((path, names)) = split_import(&item.text) else { return Some(item.clone()) };
        // A trait is imported for its methods, which work without its name.
        let is_needed = |name: &&str| {
            !self.is_gone(name) || (self.is_a(Kind::Trait, name) && !path.contains("pub use"))
        };
        let text = match &names.into_iter().filter(is_needed).collect::<Vec<_>>()[..] {
            [] => return None,
            ["Vec" | "Box" | "String"] if path.contains("use std::") => return None,
            [name] if *name != "self" => format!("{path}{name};"),
            names => format!("{path}{{{}}};", names.join(", ")),
        };
        Some(Item { text, ..item.clone() })
    }

    fn read_items(&mut self, items: &[Item], owner: &str) {
        for item in items {
            let owner = if item.kind == Kind::Impl { self.subject(item) } else { owner.into() };
            match (&item.children, split_import(&item.text).filter(|_| item.kind == Kind::Import)) {
                (Some(children), _) => self.read_items(children, &owner),
                (_, Some((path, names))) => {
                    let traits = names.into_iter().filter(|name| self.is_a(Kind::Trait, name));
                    self.read(&format!("{path} {}", traits.collect::<Vec<_>>().join(", ")), "");
                }
                _ => self.read(&item.text, &owner),
            }
        }
    }

    /// Notes the names that `text` mentions. `owner` is what `Self` means in it.
    fn read(&mut self, text: &str, owner: &str) {
        Tokens::of(text).walk(&mut |all, at| {
            let (word, before) = (all.word(at), all.near(at, -1));
            if word.starts_with('"') && all.near(at, -2) != "doc" {
                // A format string names what it captures.
                let captured =
                    word.split('{').skip(1).flat_map(|rest| rest.split(['}', ':']).next());
                self.used.extend(captured.map(String::from));
            } else if before == "." && all.near(at, -2) != "." {
                let is_called = all.near(at, 1) == "(" || all.starts_path(at);
                self.used.extend(is_called.then(|| format!(".{word}")));
            } else if !DEFINING.contains(&&*before) {
                let path = if all.continues_path(at) { all.near(at, -3) } else { String::new() };
                let through = if path == "Self" { owner } else { &path };
                if self.is_a(Kind::Type, through) {
                    self.used.insert(format!("{through}::{word}"));
                } else if !path.is_empty() && !FROM_STD.contains(&through) {
                    self.used.insert(format!(".{word}"));
                }
                self.used.extend(all.starts_path(at).then(|| format!("{word}::")));
                // `Self::Case` and `P::Case` belong to a trait.
                self.used.extend((path != "Self" && path.len() != 1).then_some(word));
            }
        });
    }
}

/// The words of an `impl`, up to its `{`.
fn header(block: &Item) -> Vec<String> {
    let all = Tokens::of(&(block.text.clone() + if block.children.is_some() { "}" } else { "" }));
    (0..all.0.len()).map(|at| all.word(at)).collect()
}

/// `use a::{b, c};` as `use a::` and the names. An import of another form is never changed.
fn split_import(text: &str) -> Option<(&str, Vec<&str>)> {
    let (path, names) = text.rsplit_once("::")?;
    let is_simple = !path.contains('{') && !names.contains(" as ") && !names.contains('*');
    let names =
        names.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|name| !name.is_empty());
    is_simple.then(|| (&text[..path.len() + 2], names.collect()))
}

#[cfg(test)]
mod tests {
    use super::super::items::{Loader, render};
    use super::*;

    const LIBRARY: &str = "
use self::inner::{Kept, Unused};
const CAPTURED: u8 = 1;
fn unused() { Unused::new(); }
#[cfg(all(unix, test))]
const CAPTURED: u8 = 2;
mod inner {
    pub struct Kept;
    pub struct Unused;
    impl Default for Kept { fn default() -> Self { Self::helper() } }
    impl Kept {
        // A comment stays with its item.
        #[cfg(any(unix, not(submission)))]
        pub fn called(&self) {}
        pub fn new() {}
        const fn helper() -> Self { Kept }
    }
    impl Unused { pub fn new() {} pub fn called(&self) {} }
}
mod emptied { use super::Kept; fn nobody_calls() {} }";

    #[test]
    fn keeps_what_the_program_needs_and_no_more() {
        let items = Loader { prepare: &str::to_owned }.text(LIBRARY, "".as_ref()).unwrap();
        let program =
            r#"fn main() { println!("{CAPTURED}"); Kept::default().called(); Vec::new(); }"#;
        insta::assert_snapshot!(render(&shake(&items, program)));
    }
}
