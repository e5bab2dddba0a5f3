//! Printing a bundle readably, within a judge's size limit.

use syn::visit_mut::VisitMut;
use syn::{AttrStyle, Attribute, File, Item};

/// Gives up comments on items as far as `max_bytes` demands: the library's first, then the
/// problem's. Each module keeps the comment at its top.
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
    text
}

/// prettyplease's layout, with a blank line between items and with tabs, since a third of the
/// file would be spaces.
fn print(file: &File) -> String {
    const ITEM_STARTS: [&str; 10] =
        ["///", "#[", "pub ", "pub(", "fn ", "impl", "mod ", "struct ", "enum ", "trait "];
    let mut text = String::new();
    for line in prettyplease::unparse(file).lines() {
        let code = line.trim_start_matches(' ');
        if (text.ends_with("}\n") || text.ends_with(";\n"))
            && ITEM_STARTS.iter().any(|start| code.starts_with(start))
        {
            text += "\n";
        }
        let depth = (line.len() - code.len()) / 4;
        text += &format!("{}{}\n", "\t".repeat(depth), &line[4 * depth..]);
    }
    text
}

struct DropItemComments;

impl VisitMut for DropItemComments {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| {
            !(attribute.path().is_ident("doc") && matches!(attribute.style, AttrStyle::Outer))
        });
    }
}
