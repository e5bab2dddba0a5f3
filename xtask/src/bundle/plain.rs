//! The plain submission: the solver as it was written, then the little of grid-core that it uses.

use super::{Lang, cfg, layout, load, shake};
use crate::Workspace;
use crate::judge::subject::Subject;
use anyhow::{Context, Result};
use grid_core::Framing;
use quote::ToTokens;
use std::fs;
use syn::spanned::Spanned;
use syn::visit_mut::VisitMut;
use syn::{File, Ident, Item, UseTree, parse_quote};

/// The files of grid-core that go in as they are. `short.rs` replaces the others.
const BASICS: &[&str] = &[
    "problem",
    "framing",
    "grid",
    "bucket_queue",
    "search",
    "cheapest_path",
    "radix_queue",
    "state_table",
];
const SHORT_TWINS: &str = include_str!("../../templates/submission/short.rs");
const NATIVE_MAIN: &str = include_str!("../../templates/submission/plain_native.rs");
const WASM_MAIN: &str = include_str!("../../templates/submission/plain_wasm.rs");

/// The Rust text. For C, it is the text to compile to wasm32.
pub(super) fn source(workspace: &Workspace, problem: &dyn Subject, lang: Lang) -> Result<String> {
    let folder = workspace.crate_folder(problem.name()).join("src");
    let has_module = fs::read_to_string(folder.join("lib.rs"))?.contains("mod plain;");
    // A crate with only one solver may have it in `lib.rs`.
    let path = folder.join(if has_module { "plain.rs" } else { "lib.rs" });
    let solver = Solver::parse(&fs::read_to_string(&path)?)
        .with_context(|| format!("cannot use {}", workspace.show(&path)))?;
    let main = match lang {
        Lang::Rust => NATIVE_MAIN.replace("Solver", &solver.type_name),
        Lang::C => format!(
            "extern crate alloc;\nuse alloc::{{string::{{String, ToString}}, vec, vec::Vec}};\n\
             pub mod entry {{\n{}use crate::{} as Solver;\n{WASM_MAIN}}}\n",
            super::WASM_RUNTIME,
            solver.type_name
        ),
    };
    let mut program = format!("{}\n{main}", solver.text);
    let parsed = syn::parse_file(&program)?;
    let mut library = library(workspace, problem.facts().framing)?;
    shake::shake_for(&mut library, &parsed);

    // Everything shares one module, so a name that the solver has taken must change in the library.
    let is_taken =
        |name: &&Ident| parsed.items.iter().filter_map(shake::name).any(|own| own == *name);
    let mut helpers = layout::indented(library.clone());
    for name in library.items.iter().filter_map(shake::name).filter(is_taken) {
        helpers = replace(&helpers, &format!(r"\b{name}\b"), &format!("{name}2"));
        program = replace(&program, &format!(r"\bgrid_core::{name}\b"), &format!("{name}2"));
    }
    let text = replace(
        &format!("{program}\n// The rest is from grid-core.\n\n{helpers}"),
        r"(?m)\bgrid_core::|^pub(\(crate\))? ",
        "",
    );
    Ok(match lang {
        Lang::Rust => replace(&text.replace("alloc::vec![", "vec!["), r"\b(alloc|core)::", "std::"),
        Lang::C => text,
    })
}

fn replace(text: &str, pattern: &str, with: &str) -> String {
    crate::judge::languages::pattern(pattern).replace_all(text, with).into()
}

struct Solver {
    text: String,
    /// The type that implements `Problem`.
    type_name: String,
}

impl Solver {
    /// Works on the text, because a syntax tree has no comments. Cuts out the tests, the items
    /// behind features, the attributes of a crate, and the imports that one file does not need.
    fn parse(text: &str) -> Result<Self> {
        let file = syn::parse_file(text)?;
        let is_unwanted = |item: &&Item| {
            !cfg::is_enabled(item) || matches!(item, Item::ExternCrate(_) | Item::Use(_))
        };
        let attributes = file.attrs.iter().map(Spanned::span);
        let attributes =
            attributes.filter(|span| span.source_text().is_some_and(|text| text.starts_with("#!")));
        let cuts: Vec<_> =
            attributes.chain(file.items.iter().filter(is_unwanted).map(Spanned::span)).collect();
        let mut imports = Vec::new();
        for item in file.items.iter().filter(cfg::is_enabled) {
            if let Item::Use(import) = item {
                list_imports(&import.tree, "", &mut imports);
            }
        }
        let is_cut =
            |line| cuts.iter().any(|cut| (cut.start().line..=cut.end().line).contains(&line));
        let mut kept: Vec<&str> = text
            .lines()
            .zip(1..)
            .filter(|&(_, line)| !is_cut(line))
            .map(|(text, _)| text)
            .collect();
        kept.dedup_by(|a, b| a.is_empty() && b.is_empty());
        // The comment at the top of a module becomes an ordinary one.
        let head_len = kept.iter().take_while(|line| line.starts_with("//!")).count();
        let head: String =
            kept.drain(..head_len).map(|line| line.replacen("//!", "//", 1) + "\n").collect();
        let body = &kept.join("\n");

        let type_name = file.items.iter().find_map(|item| match item {
            Item::Impl(block) if block.trait_.as_ref()?.1.segments.last()?.ident == "Problem" => {
                Some(block.self_ty.to_token_stream().to_string())
            }
            _ => None,
        });
        Ok(Self {
            text: [&head, &imports.concat(), body]
                .map(|part| part.trim())
                .iter()
                .filter(|part| !part.is_empty())
                .map(|part| format!("{part}\n"))
                .collect::<Vec<_>>()
                .join("\n"),
            type_name: type_name.context("it has no `impl Problem`")?,
        })
    }
}

/// Adds a line for each name in `tree` that the one file does not have already.
fn list_imports(tree: &UseTree, path: &str, lines: &mut Vec<String>) {
    const PRELUDE: [&str; 4] =
        ["alloc::vec", "alloc::vec::Vec", "alloc::string::String", "alloc::string::ToString"];
    match tree {
        UseTree::Path(step) => list_imports(&step.tree, &format!("{path}{}::", step.ident), lines),
        UseTree::Group(group) => {
            group.items.iter().for_each(|tree| list_imports(tree, path, lines))
        }
        UseTree::Name(_) | UseTree::Glob(_) if path == "grid_core::" => {}
        leaf => {
            let import = format!("{path}{}", leaf.to_token_stream());
            lines.extend((!PRELUDE.contains(&&*import)).then(|| format!("use {import};\n")));
        }
    }
}

/// The basics of grid-core, as one file. They name what they take from `core` by its whole path.
fn library(workspace: &Workspace, framing: Framing) -> Result<File> {
    const LOOP: &str = "while !scanner.at_end()";
    let framed_loop = match framing {
        Framing::UntilEnd => LOOP.into(),
        Framing::Terminator(line) => format!("{LOOP} && !scanner.comes_next({line:?})"),
        Framing::Counted => "let [count] = scanner.numbers(&[Field(\"the count\", 0, i64::MAX)])?; while number < count as u64".into(),
    };
    let mut items = syn::parse_file(&SHORT_TWINS.replace(LOOP, &framed_loop))?.items;
    let folder = workspace.crate_folder("grid-core").join("src");
    for name in BASICS {
        let file = load::load_file(&folder.join(format!("{name}.rs")), &folder.join(name))?;
        let is_twinned =
            |item: &Item| matches!(item, Item::Fn(function) if function.sig.ident == "answer_all");
        items.extend(file.items.into_iter().filter(|item| !is_twinned(item)));
    }
    items.retain(|item| !matches!(item, Item::Use(_)));
    let mut file = parse_quote!(#(#items)*);
    SmallVecToVec.visit_file_mut(&mut file);
    Ok(file)
}

/// A `Vec` takes the place of a `SmallVec`. The two differ only in speed.
struct SmallVecToVec;

impl VisitMut for SmallVecToVec {
    fn visit_path_segment_mut(&mut self, segment: &mut syn::PathSegment) {
        if segment.ident == "SmallVec" {
            segment.ident = parse_quote!(Vec);
            if let syn::PathArguments::AngleBracketed(generics) = &mut segment.arguments
                && let Some(syn::GenericArgument::Type(syn::Type::Array(array))) =
                    generics.args.first()
            {
                generics.args[0] = syn::GenericArgument::Type((*array.elem).clone());
            }
        }
        syn::visit_mut::visit_path_segment_mut(self, segment);
    }
}
