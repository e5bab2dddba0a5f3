//! Where things are, and building them.

use crate::judge::run::Program;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The checkout that the tasks work on.
pub struct Workspace {
    pub(crate) root: PathBuf,
    /// The test data's folder.
    pub testdata: PathBuf,
    /// The `xtask` binary, which also serves to supervise other programs.
    pub(crate) xtask: PathBuf,
}

impl Workspace {
    /// The workspace that Cargo is running this code from, whatever the current folder.
    pub fn new(xtask: PathBuf) -> Self {
        let manifest = env::var_os("CARGO_MANIFEST_DIR")
            .map(PathBuf::from)
            .filter(|folder| folder.ends_with("xtask"));
        let mut root = manifest.unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
        root.pop();
        Self { testdata: root.join("testdata"), root, xtask }
    }

    pub(crate) fn crates(&self) -> PathBuf {
        self.root.join("crates")
    }

    /// A problem's `plain.rs`, if that is a whole program.
    pub(crate) fn plain_program(&self, problem: &str) -> Option<PathBuf> {
        let path = self.crates().join(problem).join("src").join("plain.rs");
        std::fs::read_to_string(&path).ok()?.contains("fn main").then_some(path)
    }

    /// `path` as a message should show it: from the root if it is inside.
    pub(crate) fn show(&self, path: &Path) -> String {
        super::report::path(path.strip_prefix(&self.root).unwrap_or(path))
    }

    /// Builds a problem's binary as `cargo run -p` does. That profile is optimised, it checks for
    /// overflow, and a user has usually built most of it already.
    pub(crate) fn build_solver(&self, problem: &str) -> Result<Program> {
        self.build(problem, &["--bin", problem])
    }

    pub(crate) fn build_release(&self, problem: &str) -> Result<Program> {
        self.build(problem, &["--release", "--bin", problem])
    }

    pub(crate) fn build_example(&self, problem: &str, example: &str) -> Result<Program> {
        self.build(problem, &["--release", "--example", example])
    }

    fn build(&self, package: &str, target: &[&str]) -> Result<Program> {
        let spinner = crate::judge::report::spinner(format!("building {package}"));
        let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["build", "--quiet", "--message-format=json-render-diagnostics"])
            .args(["--package", package])
            .args(target)
            .current_dir(&self.root)
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        drop(spinner);
        ensure!(output.status.success(), "cannot build {package}");
        let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        let executable = messages
            .filter_map(|message| Some(message.ok()?["executable"].as_str()?.to_owned()))
            .last();
        Ok(Program::new([
            executable.with_context(|| format!("cargo made no executable for {package}"))?
        ]))
    }
}
