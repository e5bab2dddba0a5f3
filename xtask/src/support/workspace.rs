//! Where things are, and building them.

use crate::run::Program;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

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

    /// Where Cargo builds. The xtask binary lies in a profile's folder in it.
    pub(crate) fn target_folder(&self) -> PathBuf {
        self.xtask.ancestors().nth(2).map_or(self.root.join("target"), PathBuf::from)
    }

    /// A problem's programs that go to a judge: `plain.rs`, and then `contest.rs` if it has one.
    pub(crate) fn submissions(&self, problem: &str) -> Vec<PathBuf> {
        let folder = self.crates().join(problem).join("src");
        let mut programs = vec![folder.join("plain.rs"), folder.join("contest.rs")];
        programs.retain(|path| path.is_file());
        programs
    }

    /// `path` as a message should show it: from the root if it is inside.
    pub(crate) fn show(&self, path: &Path) -> String {
        crate::support::report::path(path.strip_prefix(&self.root).unwrap_or(path))
    }

    /// Builds the problems' binaries in the profile of `cargo run -p`. Naming xtask too gives their
    /// libraries the features that they have already been built with.
    pub(crate) fn build_solvers(&self, problems: &[&str]) -> Result<Vec<Program>> {
        let mut options = vec!["--no-default-features", "--package", "xtask"];
        options.extend(problems.iter().flat_map(|name| ["--package", name, "--bin", name]));
        self.build(&options, problems)
    }

    pub(crate) fn build_release(&self, problem: &str) -> Result<Program> {
        Ok(self
            .build(&["--release", "--package", problem, "--bin", problem], &[problem])?
            .remove(0))
    }

    pub(crate) fn build_example(&self, problem: &str, name: &str) -> Result<Program> {
        Ok(self.build(&["--release", "--package", problem, "--example", name], &[name])?.remove(0))
    }

    /// Builds the xtask that has every part, and runs it with this one's arguments.
    pub fn run_full_build(&self) -> Result<ExitCode> {
        let full = self.build(&["--package", "xtask", "--bin", "xtask-full"], &["xtask-full"])?;
        let mut command = Command::new(&full[0].words[0]);
        command.args(env::args_os().skip(1));
        crate::run::hand_over(command)
    }

    /// Returns the program for each of `targets`.
    fn build(&self, options: &[&str], targets: &[&str]) -> Result<Vec<Program>> {
        let names = targets.join(", ");
        let _spinner = crate::support::report::spinner(format!("building {names}"));
        let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["build", "--quiet", "--message-format=json-render-diagnostics"])
            .args(options)
            .current_dir(&self.root)
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        ensure!(output.status.success(), "cannot build {names}");
        let messages: Vec<Value> =
            serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect();
        let program = |target: &&str| {
            let mut about_it =
                messages.iter().filter(|message| message["target"]["name"] == *target);
            let path = about_it.find_map(|message| message["executable"].as_str());
            Ok(Program::new([
                path.with_context(|| format!("cargo made no executable for {target}"))?
            ]))
        };
        targets.iter().map(program).collect()
    }
}
