//! Rust to compact, portable C, by way of WebAssembly.
//!
//! The translator knows the instructions that rustc emits, and any other is an error. It trusts the
//! module as it would the safe Rust behind it: memory accesses and divisions are not checked again.

mod expression;
mod floats;
mod function;
mod module;
mod obstacles;
mod operators;
mod printf;
mod runtime;
#[cfg(test)]
mod tests;
mod wasm;
mod word_size;

use crate::judge::pattern;
use crate::one_file::OneFile;
use anyhow::{Context, Result};
use module::Module;

const LINE_LENGTH: usize = 100;
/// Flags for rustc, from the quickest file to the shortest. Unrolling and inlining make it long.
const LEVELS: [&str; 3] = [
    "-Copt-level=2",
    "-Copt-level=2 -Cllvm-args=-unroll-runtime=false -Cllvm-args=-unroll-allow-partial=false -Cllvm-args=-inline-threshold=30",
    "-Copt-level=s",
];

/// `program` in C: the quickest file that fits `max_bytes`, or else the shortest.
pub(super) fn from_rust(program: &OneFile, edition: &str, max_bytes: usize) -> Result<String> {
    let compiler = wasm::Compiler::new(program, edition)?;
    let mut text = String::new();
    for flags in LEVELS {
        text = translate(&compiler.compile(flags)?)?;
        if text.len() <= max_bytes {
            break;
        }
    }
    Ok(text)
}

/// A whole C program. The module must export `main`, and may import only what the runtime offers.
fn translate(wasm: &[u8]) -> Result<String> {
    let module = Module::parse(wasm)?;
    let (mut prototypes, mut definitions, main) = (String::new(), String::new(), module.main()?);
    for (index, body) in (module.imports.len() as u32..).zip(&module.bodies) {
        let text = function::translate(&module, index, body)
            .with_context(|| format!("cannot translate function {index}"))?;
        prototypes += &(module.signature(index).declare(&module.function_name(index)) + ";");
        definitions += &(text + "\n");
    }
    let code = [
        module.globals(&definitions),
        prototypes + "\n",
        module.dispatchers(&definitions),
        definitions,
        main,
    ]
    .concat();
    let code = pattern(r"if\(([^;{}]*)\)\{goto (\w+);\}").replace_all(&code, "J($1,$2)");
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
