//! Turning a source file into a program.

use super::Program;
use anyhow::{Context, Result};
use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

const SANITIZERS: [&str; 3] = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Rust,
    Python,
}

/// What the compiler said about a file that it refused.
pub(crate) struct CompileError(pub(crate) String);

impl Language {
    pub(crate) const EXTENSIONS: [&str; 7] = ["c", "cpp", "cc", "cxx", "c++", "rs", "py"];

    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// Whether its compiler can be run.
    pub(crate) fn is_available(self) -> bool {
        self.command()
            .arg("--version")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .is_ok_and(|status| status.success())
    }

    pub(crate) fn sanitizer_flags(self) -> &'static [&'static str] {
        if matches!(self, Self::C | Self::Cpp) { &SANITIZERS } else { &[] }
    }

    /// Compiles `source` with optimisation, into a folder of its own. `flags` come last, and win.
    pub(crate) fn compile(
        self,
        source: &Path,
        flags: &[impl AsRef<str>],
    ) -> Result<Result<Program, CompileError>> {
        let flags: Vec<&str> = flags.iter().map(AsRef::as_ref).collect();
        let folder = tempfile::tempdir()?;
        let executable = folder.path().join("solution").with_extension(env::consts::EXE_EXTENSION);
        let mut command = self.command();
        match self {
            Self::C | Self::Cpp => command
                .args(["-O2", "-DONLINE_JUDGE", "-o"])
                .arg(&executable)
                .arg(source)
                .args(&flags)
                .arg("-lm"),
            Self::Rust => {
                let edition = flags
                    .iter()
                    .all(|flag| !flag.starts_with("--edition"))
                    .then_some("--edition=2021");
                command
                    .args(["-O", "--crate-name=solution", "-o"])
                    .arg(&executable)
                    .arg(source)
                    .args(edition)
                    .args(&flags)
            }
            Self::Python => command
                .args([
                    "-c",
                    "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
                ])
                .arg(source),
        };
        let (variable, _) = self.tool();
        let output = command.output().with_context(|| {
            format!(
                "cannot run {}; install it, or name another in {variable}",
                command.get_program().display()
            )
        })?;
        if !output.status.success() {
            return Ok(Err(CompileError(String::from_utf8_lossy(&output.stderr).into())));
        }
        let words = match self {
            Self::Python => self
                .tool_words()
                .iter()
                .map(String::as_str)
                .chain(flags)
                .map(Into::into)
                .chain([source.into()])
                .collect(),
            _ => vec![executable.into()],
        };
        Ok(Ok(Program { words, _folder: Some(folder) }))
    }

    /// The variable that names its compiler, and the default.
    fn tool(self) -> (&'static str, &'static str) {
        match self {
            Self::C => ("CC", "cc"),
            Self::Cpp => ("CXX", "c++"),
            Self::Rust => ("RUSTC", "rustc"),
            Self::Python => ("PYTHON", if cfg!(windows) { "python" } else { "python3" }),
        }
    }

    fn tool_words(self) -> Vec<String> {
        let (variable, default) = self.tool();
        let words = |tool: String| {
            if Path::new(&tool).is_file() { Some(vec![tool]) } else { shlex::split(&tool) }
        };
        env::var(variable)
            .ok()
            .and_then(words)
            .filter(|words| !words.is_empty())
            .unwrap_or(vec![default.into()])
    }

    fn command(self) -> Command {
        let words = self.tool_words();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command
    }
}

impl From<CompileError> for anyhow::Error {
    fn from(error: CompileError) -> Self {
        anyhow::anyhow!("it does not compile:\n{}", error.0.trim_end())
    }
}
