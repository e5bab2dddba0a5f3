//! Running a program under limits.

pub(crate) mod compile;
pub mod supervisor;
mod tree;

use crate::Workspace;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use supervisor::Job;
use tempfile::TempDir;

/// A command line, and the folder that holds its executable if that is temporary.
pub(crate) struct Program {
    pub(crate) words: Vec<OsString>,
    _folder: Option<TempDir>,
}

impl Program {
    pub(crate) fn new(words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self { words: words.into_iter().map(Into::into).collect(), _folder: None }
    }

    pub(crate) fn shell(command: &str) -> Self {
        Self::new(if cfg!(windows) { ["cmd", "/C", command] } else { ["sh", "-c", command] })
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Limits {
    /// Processor time. A program that waits instead is stopped after twice this on the clock.
    pub(crate) time: Duration,
    /// Peak resident size.
    pub(crate) memory_bytes: u64,
    pub(crate) output_bytes: u64,
}

impl Limits {
    /// For programs that are trusted, but must still not hang a run for ever.
    pub(crate) const GENEROUS: Self =
        Self { time: Duration::from_secs(300), memory_bytes: u64::MAX, output_bytes: 1 << 30 };
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Ending {
    Finished,
    Failed { status: Option<i32>, how: String },
    TooSlow,
    TooLarge,
    TooTalkative,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub(crate) ending: Ending,
    pub(crate) processor_time: Duration,
    pub(crate) wall_time: Duration,
    pub(crate) peak_bytes: u64,
}

pub(crate) struct Run {
    pub(crate) usage: Usage,
    pub(crate) out: String,
    pub(crate) err: String,
}

/// Runs programs one after another. Their streams are files, so none can block on a pipe.
pub(crate) struct Runner {
    xtask: PathBuf,
    folder: TempDir,
}

impl Runner {
    pub(crate) fn new(workspace: &Workspace) -> Result<Self> {
        Ok(Self { xtask: workspace.xtask.clone(), folder: tempfile::tempdir()? })
    }

    pub(crate) fn run(&self, program: &Program, input: &[u8], limits: Limits) -> Result<Run> {
        let path = self.folder.path().join("input");
        fs::write(&path, input)?;
        self.run_on_file(program, &path, limits)
    }

    pub(crate) fn run_on_file(
        &self,
        program: &Program,
        input: &Path,
        limits: Limits,
    ) -> Result<Run> {
        let (out, err) = (self.folder.path().join("out"), self.folder.path().join("err"));
        let job = Job { words: program.words.clone(), input: input.into(), out, err, limits };
        let mut command = Command::new(&self.xtask);
        command.args([supervisor::FLAG, &serde_json::to_string(&job)?]);
        // Ctrl-C must miss the supervisor, which has to clean up after it.
        tree::own_group(&mut command);
        let mut supervisor = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .context("cannot start a supervisor")?;
        let _lifeline = supervisor.stdin.take();
        let report = supervisor.wait_with_output()?;
        ensure!(
            report.status.success(),
            "{}",
            String::from_utf8_lossy(&report.stderr).trim().trim_start_matches("error: ")
        );

        let usage: Usage = serde_json::from_slice(&report.stdout)?;
        let wanted = if matches!(usage.ending, Ending::Finished | Ending::Failed { .. }) {
            limits.output_bytes
        } else {
            1 << 16
        };
        Ok(Run { usage, out: read_text(&job.out, wanted)?, err: read_text(&job.err, 1 << 16)? })
    }
}

fn read_text(path: &Path, max_bytes: u64) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    // There the C library adds the carriage returns, and judges ignore them.
    Ok(if cfg!(windows) { text.replace("\r\n", "\n") } else { text.into() })
}
