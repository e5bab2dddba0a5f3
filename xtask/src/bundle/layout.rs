//! Printing a bundle readably, within a judge's size limit.

use regex_lite::Captures;
use syn::visit_mut::VisitMut;
use syn::{AttrStyle, Attribute, File, Item, ItemMod};

/// Gives up comments on items as far as `max_bytes` demands: the library's first, then the
/// problem's. The comments at the top of the modules, and the blank lines, go last.
pub(super) fn render(mut file: File, max_bytes: usize) -> String {
    let mut text = print(&file);
    for spare_the_problem in [true, false] {
        if text.len() > max_bytes {
            let is_library = |item: &Item| matches!(item, Item::Mod(module) if super::load::INLINED.iter().any(|name| module.ident == name));
            let items = file.items.iter_mut().filter(|item| !spare_the_problem || is_library(item));
            items.for_each(|item| DropItemComments.visit_item_mut(item));
            text = print(&file);
        }
    }
    if text.len() > max_bytes {
        text = text
            .split_inclusive('\n')
            .filter(|line| !line.starts_with("//!") && *line != "\n")
            .collect();
    }
    text
}

/// Ordinary, indented Rust, without what only helps the optimiser. Types keep their comments.
pub(super) fn indented(mut file: File) -> String {
    Simplify.visit_file_mut(&mut file);
    spaced(&prettyplease::unparse(&file), "    ")
}

/// With tabs, since a third of the file would be spaces. In one file, a plain `pub` is enough.
fn print(file: &File) -> String {
    spaced(&unparse(&file.attrs, &file.items), "\t")
        .replace("pub(crate) ", "pub ")
        .replace("pub(super) ", "pub ")
}

/// prettyplease's text, with a blank line between items.
fn spaced(code: &str, indent: &str) -> String {
    const ITEM_STARTS: [&str; 11] = [
        "///",
        "#[",
        "pub ",
        "pub(",
        "fn ",
        "const fn ",
        "impl",
        "mod ",
        "struct ",
        "enum ",
        "trait ",
    ];
    // prettyplease breaks a signature at 89 columns, where rustfmt allows 100.
    let broken = crate::judge::languages::pattern(r"(?m)^(.*fn .*\()\n((?: +.*,\n)+) *(\).*)");
    let join = |parts: &Captures| {
        let parameters: Vec<&str> = parts[2].lines().map(str::trim).collect();
        let line = [&parts[1], parameters.join(" ").trim_end_matches(','), &parts[3]].concat();
        if line.len() <= 100 { line } else { parts[0].into() }
    };
    let mut text = String::new();
    for line in broken.replace_all(code, join).lines() {
        let code = line.trim_start_matches(' ');
        if (text.ends_with("}\n") || text.ends_with(";\n"))
            && ITEM_STARTS.iter().any(|start| code.starts_with(start))
        {
            text += "\n";
        }
        let depth = (line.len() - code.len()) / 4;
        text += &format!("{}{}\n", indent.repeat(depth), &line[4 * depth..]);
    }
    text
}

/// Prints each module at the margin, as it stood in its own file.
fn unparse(attributes: &[Attribute], items: &[Item]) -> String {
    let plain = |attrs: &[Attribute], items: &[Item]| {
        prettyplease::unparse(&File { shebang: None, attrs: attrs.into(), items: items.into() })
    };
    let mut text = String::new();
    if !attributes.is_empty() {
        text = plain(attributes, &[]).trim_end().to_owned() + "\n\n";
    }
    for item in items {
        let Item::Mod(module @ ItemMod { content: Some((_, body)), .. }) = item else {
            text += &plain(&[], std::slice::from_ref(item));
            continue;
        };
        let (outer, inner): (Vec<_>, Vec<_>) = module.attrs.iter().cloned().partition(is_outer);
        let declaration = Item::Mod(ItemMod { attrs: outer, content: None, ..module.clone() });
        text += plain(&[], &[declaration]).trim_end_matches([';', '\n']);
        text += &format!(" {{\n{}}} // mod {}\n\n", unparse(&inner, body), module.ident);
    }
    text.trim_end().to_owned() + "\n"
}

fn is_outer(attribute: &Attribute) -> bool {
    matches!(attribute.style, AttrStyle::Outer)
}

struct Simplify;

impl VisitMut for Simplify {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| !attribute.path().is_ident("inline"));
    }

    fn visit_visibility_mut(&mut self, visibility: &mut syn::Visibility) {
        *visibility = syn::Visibility::Inherited;
    }

    fn visit_field_mut(&mut self, field: &mut syn::Field) {
        self.visit_visibility_mut(&mut field.vis);
        DropItemComments.visit_field_mut(field);
    }

    fn visit_variant_mut(&mut self, variant: &mut syn::Variant) {
        DropItemComments.visit_variant_mut(variant);
    }

    fn visit_trait_item_mut(&mut self, item: &mut syn::TraitItem) {
        DropItemComments.visit_trait_item_mut(item);
    }

    fn visit_impl_item_mut(&mut self, item: &mut syn::ImplItem) {
        DropItemComments.visit_impl_item_mut(item);
        syn::visit_mut::visit_impl_item_mut(self, item);
    }
}

struct DropItemComments;

impl VisitMut for DropItemComments {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| !(attribute.path().is_ident("doc") && is_outer(attribute)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_up_the_library_s_comments_first() {
        let file: File = syn::parse_quote! {
            #![allow(dead_code)]
            /// Ours.
            fn main() { grid_core::inner::help(); }
            mod grid_core {
                //! The library.
                pub mod inner {
                    /// Theirs.
                    pub fn help() {}
                }
            }
        };
        let whole = render(file.clone(), usize::MAX);
        let shorter = render(file.clone(), whole.len() - 1);
        assert_eq!(shorter, whole.replace("/// Theirs.\n", ""));
        assert_eq!(
            render(file, 0),
            shorter
                .replace("/// Ours.\n", "")
                .replace("//! The library.\n", "")
                .replace("\n\n", "\n")
        );
        insta::assert_snapshot!(whole);
    }
}
