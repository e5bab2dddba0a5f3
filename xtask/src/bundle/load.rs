//! Gathering a problem's crate and what it depends on into one syntax tree.

use super::cfg::Configure;
use super::stand_ins;
use crate::Workspace;
use crate::judge::subject::Subject;
use anyhow::{Context, Result};
use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};
use std::fs;
use std::path::Path;
use syn::visit_mut::{self, VisitMut};
use syn::{File, Item, UseTree, parse_quote};

/// Crates that become modules at the top of the file.
pub(super) const INLINED: [&str; 3] = ["grid_core", "bitvec", "smallvec"];

/// The problem's crate is the root of the file, so its own `crate::` paths stay as they are.
pub(super) fn submission(
    workspace: &Workspace,
    problem: &dyn Subject,
    entry_point: &str,
) -> Result<File> {
    let mut items = load_crate(&workspace.crate_folder(problem.name()), None)?;

    let (solver, entry_point) =
        (format_ident!("{}", problem.facts().type_name), syn::parse_file(entry_point)?.items);
    // In a module of its own, the entry point's names cannot clash with the problem's.
    items.push(parse_quote!(
        fn main() {
            entry::main()
        }
    ));
    items.push(
        parse_quote!(mod entry { use crate::{grid_core, #solver as Solver}; #(#entry_point)* }),
    );

    let core = load_crate(&workspace.crate_folder("grid-core"), Some("grid_core"))?;
    items.push(parse_quote!(mod grid_core { #(#core)* }));
    for (name, source) in stand_ins::SOURCES {
        let (name, File { attrs, items: body, .. }) =
            (format_ident!("{name}"), syn::parse_file(source)?);
        items.push(parse_quote!(mod #name { #(#attrs)* #(#body)* }));
    }
    Ok(parse_quote! {
        #![allow(dead_code, unused_imports)]
        extern crate alloc;
        #(#items)*
    })
}

/// The items of a crate that is to become the module `home`, or the root.
fn load_crate(folder: &Path, home: Option<&'static str>) -> Result<Vec<Item>> {
    let mut file = load_file(&folder.join("src/lib.rs"), &folder.join("src"))?;
    file.items.retain(|item| !matches!(item, Item::ExternCrate(_)));
    Relocate { home }.visit_file_mut(&mut file);
    Ok(file.items)
}

/// A file with its modules, which are in `folder`, written out in place.
pub(super) fn load_file(path: &Path, folder: &Path) -> Result<File> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut file =
        syn::parse_file(&text).with_context(|| format!("cannot parse {}", path.display()))?;
    Configure.visit_file_mut(&mut file);
    load_modules(&mut file.items, folder)?;
    Ok(file)
}

fn load_modules(items: &mut [Item], folder: &Path) -> Result<()> {
    for item in items {
        let Item::Mod(module) = item else { continue };
        let folder = folder.join(syn::ext::IdentExt::unraw(&module.ident).to_string());
        if let Some((_, items)) = &mut module.content {
            load_modules(items, &folder)?;
            continue;
        }
        let path = Some(folder.with_extension("rs"))
            .filter(|path| path.exists())
            .unwrap_or(folder.join("mod.rs"));
        let file = load_file(&path, &folder)?;
        module.attrs.extend(file.attrs);
        (module.content, module.semi) = (Some((Default::default(), file.items)), None);
    }
    Ok(())
}

/// Mends the paths that moving crates into modules would break.
struct Relocate {
    home: Option<&'static str>,
}

impl Relocate {
    /// The module that a path starting with `first` must now start with, after `crate::`.
    fn module_for(&self, first: &Ident) -> Option<Ident> {
        match self.home {
            Some(home) if first == "crate" => Some(format_ident!("{home}")),
            _ => INLINED.iter().any(|name| first == name).then(|| first.clone()),
        }
    }

    /// A macro's arguments are bare tokens, where a path starts at a name before `::`.
    fn relocate_tokens(&self, tokens: TokenStream) -> TokenStream {
        let trees: Vec<TokenTree> = tokens.into_iter().collect();
        let is = |index: usize, wanted| matches!(trees.get(index), Some(TokenTree::Punct(mark)) if mark.as_char() == wanted);
        let is_separator = |index: usize| is(index, ':') && is(index.wrapping_add(1), ':');
        let relocate = |(index, tree): (usize, &TokenTree)| match tree {
            TokenTree::Group(group) => {
                TokenTree::from(Group::new(group.delimiter(), self.relocate_tokens(group.stream())))
                    .into()
            }
            // A `$` before `crate` is left where it is, and so still comes before `crate`.
            TokenTree::Ident(first)
                if is_separator(index + 1) && !is_separator(index.wrapping_sub(2)) =>
            {
                self.module_for(first).map_or(quote!(#first), |module| quote!(crate::#module))
            }
            other => quote!(#other),
        };
        trees.iter().enumerate().flat_map(relocate).collect()
    }

    /// In `<T as Trait>::item`, syn counts the segments that name the trait.
    fn relocate_qualified(&mut self, qself: &mut Option<syn::QSelf>, path: &mut syn::Path) {
        let segments = path.segments.len();
        self.visit_path_mut(path);
        if let Some(qself) = qself {
            self.visit_qself_mut(qself);
            qself.position += path.segments.len() - segments;
        }
    }

    fn relocate_use(&self, tree: &mut UseTree) {
        match tree {
            UseTree::Group(group) => {
                group.items.iter_mut().for_each(|tree| self.relocate_use(tree))
            }
            UseTree::Path(syn::UsePath { ident, tree: rest, .. }) => {
                if let Some(module) = self.module_for(ident) {
                    *tree = parse_quote!(crate::#module::#rest);
                }
            }
            UseTree::Rename(syn::UseRename { ident, rename, .. }) => {
                if let Some(module) = self.module_for(ident) {
                    *tree = parse_quote!(crate::#module as #rename);
                }
            }
            _ => {}
        }
    }
}

impl VisitMut for Relocate {
    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        visit_mut::visit_path_mut(self, path);
        if let Some(module) =
            self.module_for(&path.segments[0].ident).filter(|_| path.segments.len() > 1)
        {
            let rest = path.segments.iter().skip(1);
            *path = parse_quote!(crate::#module #(::#rest)*);
        }
    }

    fn visit_expr_path_mut(&mut self, expression: &mut syn::ExprPath) {
        self.relocate_qualified(&mut expression.qself, &mut expression.path);
    }

    fn visit_type_path_mut(&mut self, ty: &mut syn::TypePath) {
        self.relocate_qualified(&mut ty.qself, &mut ty.path);
    }

    fn visit_item_use_mut(&mut self, item: &mut syn::ItemUse) {
        item.leading_colon = None;
        self.relocate_use(&mut item.tree);
    }

    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        self.visit_path_mut(&mut call.path);
        call.tokens = self.relocate_tokens(std::mem::take(&mut call.tokens));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mends_paths_in_code_imports_and_macros() {
        let mut file: File = parse_quote! {
            use {crate::a::B, bitvec::vec::BitVec, core::mem};
            macro_rules! call { () => { $crate::f(smallvec::SmallVec::new()) }; }
            pub(crate) fn f(list: Vec<crate::A>) -> u8 {
                assert!(crate::g(other::bitvec::h()));
                <u8 as crate::Trait>::make() + <crate::A>::make()
            }
        };
        Relocate { home: Some("grid_core") }.visit_file_mut(&mut file);
        insta::assert_snapshot!(prettyplease::unparse(&file));
    }
}
