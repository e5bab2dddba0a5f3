//! Compiling a bundle to wasm32.

use crate::judge::pattern;
use crate::judge::{report, scratch};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const TARGET: &str = "wasm32-unknown-unknown";
const TOOLCHAIN: &str = "XTASK_WASM_TOOLCHAIN";
const STD: &str = include_str!("../../../templates/submission/std_for_c.rs");
/// A library has no `main`, so the C file calls this.
const START: &str = "\n#[export_name = \"main\"]\npub extern \"C\" fn start_of_c() { main() }\n";

/// `flags` are rustc's. Errors call the source `name`.
pub(super) fn compile(source: &str, name: &str, flags: &str) -> Result<Vec<u8>> {
    let rustc = match env::var_os(TOOLCHAIN).filter(|folder| !folder.is_empty()) {
        Some(folder) => std::path::absolute(Path::new(&folder).join("bin").join("rustc"))?,
        None => PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into())),
    };
    let libraries =
        Command::new(&rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    let libraries =
        libraries.with_context(|| format!("cannot run {} (see {TOOLCHAIN})", rustc.display()))?;
    if !Path::new(String::from_utf8_lossy(&libraries.stdout).trim()).is_dir() {
        bail!(
            "a C bundle needs the {TARGET} target. Install it with\n\n    rustup target add {TARGET}\n\nor set {TOOLCHAIN} to the folder of a toolchain that has it."
        );
    }

    let folder = scratch::folder()?;
    fs::write(folder.path().join("std.rs"), STD)?;
    fs::write(folder.path().join("bundle.rs"), super::printf::wrap_floats(source) + START)?;
    // The stack is as large as a Linux judge's, for solutions that recurse deeply.
    let bundle = "bundle.rs --crate-type=cdylib --extern=std=libstd.rlib -Clto -Cstrip=symbols -Clink-arg=-zstack-size=8388608";
    for arguments in ["std.rs --crate-type=rlib", bundle] {
        let output = Command::new(&rustc)
            .args(["--edition=2021", "--error-format=short", "--target", TARGET])
            .args(["-Ccodegen-units=1", "-Cpanic=abort"])
            .args(flags.split(' ').chain(arguments.split(' ')))
            .current_dir(folder.path())
            .env("TMPDIR", folder.path())
            .output()?;
        if !output.status.success() {
            bail!(complaint(&String::from_utf8_lossy(&output.stderr), source, name));
        }
    }
    Ok(fs::read(folder.path().join("bundle.wasm"))?)
}

/// The source compiles with the real `std`, so its first error is about something that ours lacks.
fn complaint(errors: &str, source: &str, name: &str) -> String {
    let places = pattern(r"(?m)^bundle\.rs:(\d+):\d+: error");
    let first =
        places.captures_iter(errors).filter_map(|found| found[1].parse::<usize>().ok()).min();
    let Some(line) = first else { return format!("cannot compile for C:\n{errors}") };
    let (line, code) = (1..)
        .zip(source.lines())
        // An error past the last line is in the call of `main`.
        .find(|&(number, code)| {
            number == line || (line > source.lines().count() && code.contains("fn main"))
        })
        .unwrap_or_default();
    format!(
        "a C file cannot take `{}` (line {line} of {name}); docs/submitting.md lists what it can take",
        report::shorten(code.trim())
    )
}
