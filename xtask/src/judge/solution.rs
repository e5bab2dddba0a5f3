//! The options that name somebody's solution and how to judge it.

use crate::judge::report;
use crate::judge::run::compile::{CompileError, Language};
use crate::judge::run::{Limits, Program};
use crate::judge::subject::Subject;
use crate::judge::verdict::Verdict;
use crate::usage_error;
use anyhow::{Context, Result};
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

/// Sanitizers slow a program by about this much.
const SANITIZER_SLOWDOWN: u32 = 5;
const DEFAULT_OUTPUT_MIB: u64 = 16;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Your own solution", group(clap::ArgGroup::new("yours").args(["solution", "command"])))]
pub(crate) struct SolutionArgs {
    /// A C, C++, Rust or Python file
    #[arg(long, value_name = "FILE", requires = "problem")]
    pub(crate) solution: Option<PathBuf>,
    /// Any other program, as a shell command that reads standard input
    #[arg(long, value_name = "CMD", requires = "problem")]
    command: Option<String>,
    /// More compiler flags, such as "-std=c++98"
    #[arg(
        long,
        alias = "cflags",
        allow_hyphen_values = true,
        requires = "solution",
        conflicts_with = "command"
    )]
    flags: Option<String>,
    /// Build C and C++ with sanitizers; lifts the memory limit and gives five times the time
    #[arg(long, requires = "yours")]
    sanitize: bool,
    /// Also try input with CRLF line ends, and with trailing spaces
    #[arg(long, requires = "yours")]
    pub(crate) forms: bool,
    /// Processor time for one input [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "yours")]
    time_limit: Option<Duration>,
    /// Peak resident memory [default: the judge's]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..), requires = "yours")]
    memory_limit: Option<u32>,
    /// Output for one input [default: 16]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..), requires = "yours")]
    output_limit: Option<u32>,
}

impl SolutionArgs {
    pub(crate) fn is_given(&self) -> bool {
        self.solution.is_some() || self.command.is_some()
    }

    /// The program, or `None` after reporting a compile error. A solution must be given.
    pub(crate) fn build(&self, out: &mut dyn Write) -> Result<Option<Program>> {
        let Some(path) = &self.solution else {
            return Ok(self.command.as_deref().map(Program::shell));
        };
        std::fs::File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        let language = Language::of(path).ok_or_else(|| {
            usage_error(format!(
                "--solution takes a file ending in .{}; use --command for anything else",
                Language::EXTENSIONS.join(", .")
            ))
        })?;
        let mut flags: Vec<String> = language
            .sanitizer_flags()
            .iter()
            .filter(|_| self.sanitize)
            .map(|&flag| flag.into())
            .collect();
        flags.extend(
            shlex::split(self.flags.as_deref().unwrap_or(""))
                .ok_or_else(|| usage_error("--flags has an unclosed quote"))?,
        );
        match language.compile(path, &flags)? {
            Ok(program) => Ok(Some(program)),
            Err(CompileError(message)) => {
                writeln!(
                    out,
                    "{}verdict: {}",
                    report::section("the compiler said", &message),
                    report::bad(Verdict::CompileError)
                )?;
                Ok(None)
            }
        }
    }

    pub(crate) fn limits(&self, problem: &dyn Subject) -> Limits {
        let judge = problem.facts().limits;
        let (time, memory_bytes) = if self.sanitize {
            (judge.time * SANITIZER_SLOWDOWN, u64::MAX)
        } else {
            (judge.time, judge.memory_mib << 20)
        };
        Limits {
            time: self.time_limit.unwrap_or(time),
            memory_bytes: self.memory_limit.map_or(memory_bytes, |mib| u64::from(mib) << 20),
            output_bytes: self.output_limit.map_or(DEFAULT_OUTPUT_MIB, u64::from) << 20,
        }
    }

    /// These options as they would be typed, each after a space.
    pub(crate) fn to_command_line(&self) -> String {
        let values = [
            ("solution", self.solution.as_ref().map(|path| path.display().to_string())),
            ("command", self.command.clone()),
            ("flags", self.flags.clone()),
            ("time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("memory-limit", self.memory_limit.map(|mib| mib.to_string())),
            ("output-limit", self.output_limit.map(|mib| mib.to_string())),
        ];
        let options = values
            .into_iter()
            .filter_map(|(name, value)| Some(format!(" --{name} {}", quote(&value?))));
        options.chain(self.sanitize.then(|| " --sanitize".into())).collect()
    }
}

/// How an input's lines end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Clean,
    Crlf,
    TrailingSpaces,
}

impl Form {
    pub(crate) fn chosen(all: bool) -> &'static [Self] {
        if all { &[Self::Clean, Self::Crlf, Self::TrailingSpaces] } else { &[Self::Clean] }
    }

    pub(crate) fn apply(self, input: &[u8]) -> Vec<u8> {
        let ending: &[u8] = match self {
            Self::Clean => b"\n",
            Self::Crlf => b"\r\n",
            Self::TrailingSpaces => b" \n",
        };
        input.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(ending)
    }

    /// What to add to the name of an input in this form.
    pub(crate) fn suffix(self) -> &'static str {
        match self {
            Self::Clean => "",
            Self::Crlf => " with CRLF line ends",
            Self::TrailingSpaces => " with trailing spaces",
        }
    }
}

/// `word` as a shell must be given it.
pub(crate) fn quote(word: &str) -> String {
    shlex::try_quote(word).map_or(word.into(), Into::into)
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 1000000")
}
