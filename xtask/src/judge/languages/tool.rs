//! Finding and running a compiler.

use super::CompileError;
use crate::judge::run::{Ending, MIB, Program, RunLimits, Runner};
use crate::judge::shell;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// A file can make a compiler run for ever, or fill the memory.
const LIMITS: RunLimits = RunLimits {
    time: Duration::from_secs(60),
    memory_bytes: 2048 * MIB,
    output_bytes: 64 * MIB,
    stack_bytes: None,
};

/// A program that the user has installed.
#[derive(Clone, Copy)]
pub(crate) struct Tool {
    /// The environment variable that can name another.
    variable: &'static str,
    default: &'static str,
}

impl Tool {
    pub(crate) const CC: Self =
        Self { variable: "CC", default: if cfg!(windows) { "gcc" } else { "cc" } };
    pub(crate) const CXX: Self = Self { variable: "CXX", default: "c++" };
    pub(super) const FPC: Self = Self { variable: "FPC", default: "fpc" };
    pub(super) const JAVA: Self = Self { variable: "JAVA", default: "java" };
    pub(super) const JAVAC: Self = Self { variable: "JAVAC", default: "javac" };
    pub(super) const PYTHON: Self =
        Self { variable: "PYTHON", default: if cfg!(windows) { "python" } else { "python3" } };
    pub(super) const PYTHON2: Self = Self { variable: "PYTHON2", default: "python2" };
    pub(crate) const RUSTC: Self = Self { variable: "RUSTC", default: "rustc" };

    pub(crate) fn is_available(self) -> bool {
        let words = self.with(["--version"]).words;
        Command::new(&words[0])
            .args(&words[1..])
            .output()
            .is_ok_and(|output| output.status.success())
    }

    /// The tool with these arguments.
    pub(crate) fn with(self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Program {
        let named = std::env::var(self.variable).ok().and_then(|tool| match Path::new(&tool) {
            path if path.is_file() => Some(vec![std::path::absolute(path).ok()?.to_str()?.into()]),
            _ => shell::split(&tool),
        });
        let words = named.filter(|words| !words.is_empty()).unwrap_or(vec![self.default.into()]);
        Program::new(
            words.into_iter().map(OsString::from).chain(arguments.into_iter().map(Into::into)),
        )
    }

    /// Gives the compiler's warnings, or its errors.
    pub(super) fn compile(
        self,
        runner: &Runner,
        arguments: Vec<OsString>,
    ) -> Result<Result<String, CompileError>> {
        let run = runner.run(&self.with(arguments), b"", LIMITS).with_context(|| {
            format!("install {}, or name another in {}", self.default, self.variable)
        })?;
        Ok(match run.usage.ending {
            Ending::Finished => Ok(run.err),
            Ending::Failed { .. } => Err(CompileError(run.out + &run.err)),
            _ => Err(CompileError("The compiler needed too much time or memory.".into())),
        })
    }
}
