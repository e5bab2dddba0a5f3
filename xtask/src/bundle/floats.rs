//! Finding the Rust functions that use floating point, which the C translator does not know.

use anyhow::Result;
use std::collections::BTreeSet;
use wasmparser::{KnownCustom, Name, Parser, Payload};

/// The names of the submission's own functions that use a float. `wasm` must not be optimised,
/// or they would have been merged into their callers.
pub(super) fn users(wasm: &[u8]) -> Result<BTreeSet<String>> {
    let (mut next_index, mut with_floats, mut names) = (0, Vec::new(), BTreeSet::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => next_index = imports.count(),
            Payload::CodeSectionEntry(body) => {
                let is_float = |text: String| text.contains("F32") || text.contains("F64");
                let mut operators = body.get_operators_reader()?.into_iter().flatten();
                with_floats.extend(
                    operators
                        .any(|operator| is_float(format!("{operator:?}")))
                        .then_some(next_index),
                );
                next_index += 1;
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(parts) = section.as_known() else { continue };
                for part in parts {
                    let Name::Function(functions) = part? else { continue };
                    let functions = functions
                        .into_iter()
                        .flatten()
                        .filter(|function| with_floats.contains(&function.index));
                    let full = functions
                        .map(|function| format!("{:#}", rustc_demangle::demangle(function.name)));
                    names.extend(
                        full.filter(|name| name.trim_start_matches('<').starts_with("bundle::"))
                            .map(|name| name.replace("bundle::", "")),
                    );
                }
            }
            _ => {}
        }
    }
    Ok(names)
}
