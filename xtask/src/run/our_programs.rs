//! Building the workspace's own programs with Cargo.

use super::Program;
use crate::Workspace;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::env;
use std::process::{Command, ExitCode, Stdio};

impl Workspace {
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
        super::tree::hand_over(command)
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
