//! Compiling a bundle to wasm32.

use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const TARGET: &str = "wasm32-unknown-unknown";
const TOOLCHAIN: &str = "XTASK_WASM_TOOLCHAIN";

/// What to optimise for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Speed,
    Size,
    /// Keeps every function apart, with its name.
    Names,
}

pub(super) fn compile(source: &str, goal: Goal) -> Result<Vec<u8>> {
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

    let folder = crate::judge::scratch::folder()?;
    let (input, module) = (folder.path().join("bundle.rs"), folder.path().join("bundle.wasm"));
    fs::write(&input, source)?;
    let output = Command::new(&rustc)
        .args(["--edition=2021", "--crate-type=cdylib", "--target", TARGET])
        .args(match goal {
            Goal::Speed => ["-Copt-level=2", "-Cstrip=symbols"],
            Goal::Size => ["-Copt-level=s", "-Cstrip=symbols"],
            Goal::Names => ["-Copt-level=0", "-Cstrip=none"],
        })
        .args(["-Clto", "-Ccodegen-units=1", "-Cpanic=abort"])
        // The same source then gives the same file, wherever it was built.
        .arg(format!("--remap-path-prefix={}=", folder.path().display()))
        .env("TMPDIR", folder.path())
        .arg(&input)
        .arg("-o")
        .arg(&module)
        .output()?;
    ensure!(
        output.status.success(),
        "the bundle does not compile without `std`:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(fs::read(module)?)
}
