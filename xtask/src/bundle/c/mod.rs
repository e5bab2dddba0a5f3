//! A translator from WebAssembly to compact, portable C.
//!
//! It knows the integer instructions that rustc emits, and any other is an error. It trusts the
//! module as it would the safe Rust behind it: memory accesses and divisions are not checked again.

mod expression;
mod function;
mod module;
mod operators;
mod runtime;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result};
use module::Module;

const LINE_LENGTH: usize = 100;

/// A whole C program. The module must export `main`, and may import only what the runtime offers.
pub(super) fn translate(wasm: &[u8]) -> Result<String> {
    let module = Module::parse(wasm)?;
    let (mut prototypes, mut definitions) = (String::new(), String::new());
    for (index, body) in (module.imports.len()..).zip(&module.bodies) {
        let signature = module.signature(index as u32);
        prototypes +=
            &format!("static {};", signature.declare(&module.function_name(index as u32)));
        definitions += &function::translate(&module, index as u32, body)
            .with_context(|| format!("cannot translate function {index}"))?;
        definitions += "\n";
    }
    let code = [
        module.globals(&definitions),
        prototypes + "\n",
        module.dispatchers(&definitions),
        definitions,
        module.main()?,
    ]
    .concat();
    let lines: String = code.lines().map(wrap).collect();
    Ok(runtime::for_code(&lines) + &lines)
}

/// Breaks a line after punctuation, which C allows anywhere outside a string.
fn wrap(line: &str) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for piece in line.split_inclusive([';', ':', ',', '(', ')']) {
        if column + piece.len() > LINE_LENGTH {
            (text, column) = (text + "\n", 0);
        }
        text += piece;
        column += piece.len();
    }
    text + "\n"
}
