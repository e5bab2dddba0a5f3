//! Compiling a program to wasm64, with `std_for_c` in the place of `std`.

use super::toolchain::{SPECIALIZATION, Toolchain};
use super::{Memory, obstacles, printf};
use crate::one_file::{Layout, OneFile};
use crate::support::scratch;
use anyhow::{Result, ensure};
use std::ffi::OsString;
use std::fs;
use tempfile::TempDir;

const STD_FOR_C: [(&str, &str); 4] = [
    ("lib.rs", include_str!("../../../templates/std_for_c/lib.rs")),
    ("decimals.rs", include_str!("../../../templates/std_for_c/decimals.rs")),
    ("heap.rs", include_str!("../../../templates/std_for_c/heap.rs")),
    ("io.rs", include_str!("../../../templates/std_for_c/io.rs")),
];
/// A library has no `main`, so the C file calls this.
const START: &str = "\n#[unsafe(export_name = \"main\")] pub extern \"C\" fn start_of_c() { std::process::end(main()) }\n";

pub(super) struct Compiler {
    toolchain: Toolchain,
    memory: Memory,
    folder: TempDir,
    /// rustc's arguments for the program.
    arguments: Vec<OsString>,
}

impl Compiler {
    pub(super) fn new(
        toolchain: Toolchain,
        program: &OneFile,
        edition: &str,
        memory: Memory,
    ) -> Result<Self> {
        let folder = scratch::folder()?;
        for (name, text) in STD_FOR_C {
            fs::write(folder.path().join(name), text)?;
        }
        let rewrite = |text: String, index: usize| {
            printf::wrap_decimals(&text) + if index == 0 { START } else { "" }
        };
        let mut arguments =
            program.save(folder.path(), &Layout { rewrite: &rewrite, ..Layout::PLAIN })?;
        let flags = [
            &format!("--edition={edition}"),
            "--crate-type=cdylib",
            "--extern=std=libstd_for_c.rlib",
            "--cap-lints=allow",
            "-Clto",
            "-Cstrip=symbols",
            &format!("-Clink-arg=-zstack-size={}", memory.stack_bytes),
            &format!("-Clink-arg=--initial-memory={}", memory.bytes),
        ];
        arguments.extend(flags.map(Into::into));
        Ok(Self { toolchain, memory, folder, arguments })
    }

    /// `level` holds rustc's flags for optimising.
    pub(super) fn compile(&self, level: &str) -> Result<Vec<u8>> {
        let std_for_c = [
            "lib.rs",
            "--crate-name=std_for_c",
            "--crate-type=rlib",
            "--edition=2021",
            SPECIALIZATION,
        ];
        self.run_rustc(level, &std_for_c.map(OsString::from))?;
        self.run_rustc(level, &self.arguments)?;
        Ok(fs::read(self.folder.path().join("solution.wasm"))?)
    }

    fn run_rustc(&self, level: &str, arguments: &[OsString]) -> Result<()> {
        let mut rustc = self.toolchain.rustc();
        rustc.args(["--error-format=json", "-Ccodegen-units=1"]);
        rustc.args(level.split(' ')).args(arguments);
        rustc.current_dir(&self.folder).env("TMPDIR", self.folder.path());
        rustc.env("MEMORY_BYTES", self.memory.bytes.to_string());
        let output = rustc.output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), obstacles::describe(&errors, self.memory));
        Ok(())
    }
}
