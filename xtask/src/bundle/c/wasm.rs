//! Compiling a program to wasm32, with our own small `std`.

use super::runtime::MAX_PAGES;
use super::{obstacles, printf, word_size};
use crate::judge::scratch;
use crate::one_file::{Layout, OneFile};
use anyhow::{Context, Result, bail};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

const TARGET: &str = "wasm32-unknown-unknown";
const TOOLCHAIN: &str = "XTASK_WASM_TOOLCHAIN";
const STD: [(&str, &str); 6] = [
    ("lib.rs", include_str!("../../../templates/std_for_c/lib.rs")),
    ("floats.rs", include_str!("../../../templates/std_for_c/floats.rs")),
    ("hash_tables.rs", include_str!("../../../templates/std_for_c/hash_tables.rs")),
    ("heap.rs", include_str!("../../../templates/std_for_c/heap.rs")),
    ("io.rs", include_str!("../../../templates/std_for_c/io.rs")),
    ("word_size.rs", include_str!("../../../templates/std_for_c/word_size.rs")),
];
/// A library has no `main`, so the C file calls this.
const START: &str = "\n#[unsafe(export_name = \"main\")] pub extern \"C\" fn start_of_c() { std::process::end(main()) }\n";
/// For arrays and other local values. It is as large as a Linux judge's stack.
const STACK_BYTES: usize = 8 << 20;

pub(super) struct Compiler {
    rustc: PathBuf,
    folder: TempDir,
    arguments: Vec<OsString>,
}

impl Compiler {
    pub(super) fn new(program: &OneFile, edition: &str) -> Result<Self> {
        let folder = scratch::folder()?;
        for (name, text) in STD {
            fs::write(folder.path().join(name), text)?;
        }
        let rewrite = |text: String, index: usize| {
            word_size::add_checks(&printf::wrap_floats(&text)) + if index == 0 { START } else { "" }
        };
        let mut arguments =
            program.save(folder.path(), &Layout { rewrite: &rewrite, ..Layout::PLAIN })?;
        let flags = format!(
            "--edition={edition} --crate-type=cdylib --extern=std=libstd.rlib -Clto -Cstrip=symbols -Coverflow-checks=on -Clink-arg=-zstack-size={STACK_BYTES} -Clink-arg=--initial-memory={} -Awarnings",
            MAX_PAGES << 16
        );
        arguments.extend(flags.split(' ').map(Into::into));
        Ok(Self { rustc: find_rustc()?, folder, arguments })
    }

    /// `flags` are rustc's.
    pub(super) fn compile(&self, flags: &str) -> Result<Vec<u8>> {
        let std = ["lib.rs", "--crate-name=std", "--crate-type=rlib", "--edition=2021"]
            .map(OsString::from);
        for arguments in [&std[..], &self.arguments] {
            let output = Command::new(&self.rustc)
                .args([
                    "--error-format=json",
                    "--target",
                    TARGET,
                    "-Ccodegen-units=1",
                    "-Cpanic=abort",
                ])
                .args(flags.split(' '))
                .args(arguments)
                .current_dir(&self.folder)
                .env("TMPDIR", self.folder.path())
                .output()?;
            if !output.status.success() {
                bail!(obstacles::describe(&String::from_utf8_lossy(&output.stderr)));
            }
        }
        Ok(fs::read(self.folder.path().join("solution.wasm"))?)
    }
}

fn find_rustc() -> Result<PathBuf> {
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
    Ok(rustc)
}
