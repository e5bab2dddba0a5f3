//! Dropping the items that a submission never uses.
//!
//! It goes by names alone: an item stays if anything that stays mentions its name. That may keep
//! too much, as when two types both have a `new`, but never too little.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashSet;
use syn::visit::Visit;
use syn::{File, Ident, ImplItem, Item, TraitItem, UseTree};

type Names = HashSet<String>;

/// Keeps what `main` needs.
pub(super) fn shake(file: &mut File) {
    keep(file, Names::from(["main".into()]));
}

/// Keeps the items of `library` that `program` needs.
pub(super) fn shake_for(library: &mut File, program: &File) {
    let mut used = Names::new();
    program.items.iter().for_each(|item| collect(item.to_token_stream(), &mut used));
    keep(library, used);
}

fn keep(file: &mut File, used: Names) {
    let mut shaker = Shaker { defined: Names::new(), traits: Names::new(), used };
    shaker.visit_file(file);
    loop {
        let (mut kept, known) = (file.items.clone(), shaker.used.len());
        shaker.prune(&mut kept);
        kept.iter().for_each(|item| mentions(item, &mut shaker.used));
        if shaker.used.len() == known {
            file.items = kept;
            return;
        }
    }
}

struct Shaker {
    /// The names of the file's own items.
    defined: Names,
    traits: Names,
    used: Names,
}

impl Visit<'_> for Shaker {
    fn visit_item(&mut self, item: &Item) {
        self.defined.extend(name(item).map(Ident::to_string));
        match item {
            Item::Mod(module) => {
                self.defined.insert(module.ident.to_string());
                self.visit_item_mod(module);
            }
            Item::Trait(definition) => {
                self.defined.insert(definition.ident.to_string());
                self.traits.insert(definition.ident.to_string());
            }
            _ => {}
        }
    }
}

impl Shaker {
    fn is_used(&self, name: &Ident) -> bool {
        self.used.contains(&name.to_string())
    }

    /// Whether `name` is one of the file's items that is being dropped.
    fn is_gone(&self, name: &str) -> bool {
        self.defined.contains(name) && !self.used.contains(name)
    }

    fn prune(&self, items: &mut Vec<Item>) {
        items.retain_mut(|item| match item {
            Item::Mod(syn::ItemMod { ident, content: Some((_, items)), .. }) => {
                self.prune(items);
                let is_private_import = |item: &Item| matches!(item, Item::Use(import) if matches!(import.vis, syn::Visibility::Inherited));
                !items.iter().all(is_private_import) || self.is_used(ident)
            }
            Item::Use(import) => self.prune_use(&mut import.tree),
            Item::Impl(block) => self.prune_impl(block),
            Item::Trait(definition) => {
                definition.items.retain(|item| match item {
                    TraitItem::Fn(method) => self.used.contains(&method_key(&method.sig.ident)),
                    TraitItem::Const(constant) => self.is_used(&constant.ident),
                    _ => true,
                });
                // A trait's methods work without its name.
                self.is_used(&definition.ident)
                    || definition.items.iter().any(|item| matches!(item, TraitItem::Fn(_)))
            }
            _ => name(item).is_none_or(|name| self.is_used(name)),
        });
    }

    fn prune_impl(&self, block: &mut syn::ItemImpl) -> bool {
        let mut subject = Names::new();
        collect(block.self_ty.to_token_stream(), &mut subject);
        let implemented = block
            .trait_
            .as_ref()
            .and_then(|(_, path, _)| Some(path.segments.last()?.ident.to_string()));
        subject.extend(implemented.clone());
        // The standard library calls the methods of its traits without naming them here.
        let has_own_methods = implemented.is_none_or(|name| self.traits.contains(&name));
        block.items.retain(|item| !matches!(item, ImplItem::Fn(method) if has_own_methods && !self.used.contains(&method_key(&method.sig.ident))));
        !subject.iter().any(|name| self.is_gone(name))
            && (block.trait_.is_some() || !block.items.is_empty())
    }

    /// Returns whether anything is left of the import.
    fn prune_use(&self, tree: &mut UseTree) -> bool {
        match tree {
            UseTree::Path(path) => self.prune_use(&mut path.tree),
            UseTree::Name(leaf) => !self.is_gone(&leaf.ident.to_string()),
            UseTree::Group(group) => {
                let trees = std::mem::take(&mut group.items).into_iter();
                group.items = trees
                    .filter_map(|mut tree| self.prune_use(&mut tree).then_some(tree))
                    .collect();
                !group.items.is_empty()
            }
            UseTree::Rename(_) | UseTree::Glob(_) => true,
        }
    }
}

/// The name of an item that goes when nothing mentions it. One that the compiler finds by an
/// attribute must stay.
pub(super) fn name(item: &Item) -> Option<&Ident> {
    let (name, attributes) = match item {
        Item::Const(item) if item.ident != "_" => (&item.ident, &item.attrs),
        Item::Enum(item) => (&item.ident, &item.attrs),
        Item::Fn(item) => (&item.sig.ident, &item.attrs),
        Item::Static(item) => (&item.ident, &item.attrs),
        Item::Struct(item) => (&item.ident, &item.attrs),
        Item::Type(item) => (&item.ident, &item.attrs),
        _ => return None,
    };
    let is_hook = |attribute: &syn::Attribute| {
        ["panic_handler", "global_allocator"].iter().any(|hook| attribute.path().is_ident(hook))
    };
    (!attributes.iter().any(is_hook)).then_some(name)
}

/// Adds the names that `item` mentions. Importing a name does not use it, unless it is renamed
/// or something is taken from inside it.
fn mentions(item: &Item, names: &mut Names) {
    match item {
        Item::Mod(module) => module
            .content
            .iter()
            .flat_map(|(_, items)| items)
            .for_each(|item| mentions(item, names)),
        Item::Use(import) => mentions_in_use(&import.tree, names),
        _ => collect(item.to_token_stream(), names),
    }
}

fn mentions_in_use(tree: &UseTree, names: &mut Names) {
    match tree {
        UseTree::Path(path) => {
            names.insert(path.ident.to_string());
            mentions_in_use(&path.tree, names);
        }
        UseTree::Rename(rename) => _ = names.insert(rename.ident.to_string()),
        UseTree::Group(group) => group.items.iter().for_each(|tree| mentions_in_use(tree, names)),
        UseTree::Name(_) | UseTree::Glob(_) => {}
    }
}

fn collect(tokens: TokenStream, names: &mut Names) {
    let trees: Vec<TokenTree> = tokens.into_iter().collect();
    let is = |index: usize, wanted| matches!(trees.get(index), Some(TokenTree::Punct(mark)) if mark.as_char() == wanted);
    for (index, tree) in trees.iter().enumerate() {
        match tree {
            TokenTree::Ident(name) => {
                let is_called = (is(index + 1, ':') && is(index + 2, ':'))
                    || matches!(trees.get(index + 1), Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis);
                let (before, two_before) = (index.wrapping_sub(1), index.wrapping_sub(2));
                let is_from_std = trees
                    .get(index.wrapping_sub(3))
                    .is_some_and(|owner| ["array", "iter", "mem"].contains(&&*owner.to_string()));
                if (is(before, '.') && is_called)
                    || (is(before, ':') && is(two_before, ':') && !is_from_std)
                {
                    names.insert(method_key(name));
                }
                names.insert(name.to_string());
            }
            // The words of a comment are not names.
            TokenTree::Group(group)
                if group
                    .stream()
                    .into_iter()
                    .next()
                    .is_some_and(|first| first.to_string() == "doc") => {}
            TokenTree::Group(group) => collect(group.stream(), names),
            // A format string names what it captures.
            TokenTree::Literal(literal) => {
                let text = literal.to_string();
                names.extend(
                    text.split('{')
                        .skip(1)
                        .filter_map(|rest| rest.split(['}', ':']).next())
                        .map(String::from),
                );
            }
            TokenTree::Punct(_) => {}
        }
    }
}

/// A method counts as used only where it could be called, and not for a variable of its name.
fn method_key(name: &Ident) -> String {
    format!(".{name}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_what_main_needs_and_no_more() {
        let mut file: File = syn::parse_quote! {
            use inner::{Kept, Unused, Way::Up};
            const CAPTURED: u8 = 1;
            fn main() { println!("{CAPTURED}"); Kept::default().called(Up); 1.by_method(); }
            fn unused() { Unused::only_from_unused(); }
            mod inner {
                pub enum Way { Up }
                pub struct Kept;
                pub struct Unused;
                impl Default for Kept { fn default() -> Self { helper() } }
                impl Kept { pub fn called(&self, _: Way) {} pub fn never_called(&self) {} }
                impl Unused { pub fn only_from_unused() {} pub fn called() {} }
                fn helper() -> Kept { Kept }
            }
            trait Unnamed { fn by_method(&self) {} }
            impl Unnamed for i32 {}
            trait Idle { fn never_called(&self) {} }
            impl Idle for i32 {}
            mod emptied { fn nobody_calls() {} }
        };
        shake(&mut file);
        insta::assert_snapshot!(prettyplease::unparse(&file));
    }
}
