//! The options that name somebody's solution and how to judge it.

use super::subject::Subject;
use crate::languages::parts::{self, Built, Choices, Code};
use crate::languages::{
    self, CompileError, Compiled, Confinement, JAVA_ALLOWANCE, Language, Options, Source,
};
use crate::run::{MIB, Program, RunLimits, Runner};
use crate::support::report;
use crate::support::shell::{self, quote};
use crate::usage_error;
use anyhow::Result;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Sanitizers slow a program by about this much.
const SANITIZER_SLOWDOWN: u32 = 5;
/// They also make each frame on the stack several times as large.
const SANITIZER_STACK_FACTOR: u64 = 4;
const DEFAULT_OUTPUT_MIB: u64 = 16;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Your own solution", group(clap::ArgGroup::new("yours").args(["solution", "command"])))]
pub(crate) struct SolutionArgs {
    /// A C, C++, Java, Pascal, Python or Rust file; `verify` also takes a folder or a zip of them
    #[arg(long, value_name = "FILE", requires = "problem")]
    pub(crate) solution: Option<PathBuf>,
    /// Any other program, as a shell command that reads standard input
    #[arg(long, value_name = "CMD", requires = "problem")]
    command: Option<String>,
    /// More compiler flags, such as "-std=c++98"
    #[arg(long, allow_hyphen_values = true, requires = "solution", conflicts_with = "command")]
    flags: Option<String>,
    /// Build C and C++ with sanitizers; lifts the memory limit and gives five times the time
    #[arg(long, requires = "yours")]
    sanitize: bool,
    /// Let the programs use your files and the network; a class needs this where they cannot be confined
    #[arg(long, requires = "solution", conflicts_with = "command")]
    pub(crate) unconfined: bool,
    /// Also count being too slow on cases that are harder than the home judges' own
    #[arg(long)]
    pub(crate) strict: bool,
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

/// A program that is ready to be judged.
pub(crate) struct Solution {
    pub(crate) program: Program,
    pub(crate) limits: RunLimits,
    /// The file that it was made from, and how.
    pub(crate) origin: Option<(Source, Options)>,
    pub(crate) repairs: Vec<String>,
}

/// What came of compiling a program.
pub(crate) struct Attempt {
    pub(crate) solution: Result<Solution, CompileError>,
    /// The files that were taken with the main one.
    pub(crate) parts: Vec<Code>,
}

impl Solution {
    pub(crate) fn of_program(program: Program, limits: RunLimits) -> Self {
        Self { program, limits, origin: None, repairs: Vec::new() }
    }

    /// What its author should know about how it is run.
    pub(crate) fn notes(&self) -> Vec<String> {
        let file =
            self.origin.as_ref().map(|(source, _)| report::path(&source.path)).unwrap_or_default();
        let repairs = self
            .repairs
            .iter()
            .map(|repair| format!("to run {file} as a judge would, we {repair}"));
        let idle = self.program.idle.iter().map(|idle| {
            format!(
                "the run-time holds {} before the program starts, which is not counted",
                report::mib(idle.peak_bytes)
            )
        });
        repairs.chain(idle).collect()
    }

    /// The same C or C++ file, built again with more flags.
    pub(crate) fn rebuilt(&self, runner: &Runner, flags: &[&str]) -> Option<Compiled> {
        let (source, options) =
            self.origin.as_ref().filter(|(source, _)| source.language.is_c_family())?;
        let mut options = options.clone();
        options.flags.extend(flags.iter().map(|&flag| flag.into()));
        source.compile(runner, &options).ok()?.ok()
    }

    /// The same C or C++ file, built with sanitizers.
    pub(crate) fn sanitized(&self, runner: &Runner) -> Option<Self> {
        let (source, options) =
            self.origin.as_ref().filter(|(source, _)| source.language.is_c_family())?;
        let compiled =
            source.compile(runner, &Options { sanitize: true, ..options.clone() }).ok()?.ok()?;
        let limits = if options.sanitize { self.limits } else { for_sanitizers(self.limits) };
        Some(Self::of_program(compiled.program, limits))
    }
}

fn for_sanitizers(limits: RunLimits) -> RunLimits {
    RunLimits {
        time: limits.time * SANITIZER_SLOWDOWN,
        memory_bytes: u64::MAX,
        stack_bytes: limits.stack_bytes.map(|bytes| bytes * SANITIZER_STACK_FACTOR),
        ..limits
    }
}

impl SolutionArgs {
    /// As if only `--solution` and perhaps `--strict` had been given.
    pub(crate) fn of_file(path: PathBuf, strict: bool) -> Self {
        Self { solution: Some(path), strict, ..Self::default() }
    }

    /// As if only `--memory-limit` had been given, or nothing.
    pub(crate) fn with_memory_limit(memory_limit: Option<u32>) -> Self {
        Self { memory_limit, ..Self::default() }
    }

    pub(crate) fn is_given(&self) -> bool {
        self.solution.is_some() || self.command.is_some()
    }

    /// The solution that the options name, or else our own. `None` follows a reported compile error.
    pub(crate) fn build(
        &self,
        workspace: &crate::Workspace,
        problem: &dyn Subject,
        runner: &Runner,
        out: &mut dyn Write,
    ) -> Result<Option<Solution>> {
        let Some(path) = &self.solution else {
            let Some(command) = &self.command else {
                let program = workspace.build_solvers(&[problem.name()])?.remove(0);
                return Ok(Some(Solution::of_program(program, self.limits(problem, 1))));
            };
            let limits = self.limits(problem, JAVA_ALLOWANCE);
            let java =
                languages::prepare_java_command(command, runner, limits.stack_bytes.unwrap_or(0));
            let solution =
                java.map(|java| Solution::of_program(java, limits)).unwrap_or_else(|| {
                    let idle = languages::idle::of_command(runner, command);
                    Solution::of_program(
                        Program { idle, ..Program::shell(command) },
                        self.limits(problem, 1),
                    )
                });
            solution.notes().iter().for_each(report::note);
            return Ok(Some(solution));
        };
        match self.compile(path, problem, runner)? {
            Ok(solution) => {
                let parts = solution.origin.iter().flat_map(|(source, _)| &source.parts);
                let parts = Vec::from_iter(parts.map(|part| report::path(&part.name)));
                if !parts.is_empty() {
                    report::note(format!("the program also has {}", parts.join(" ")));
                }
                solution.notes().iter().for_each(report::note);
                Ok(Some(solution))
            }
            Err(error) => {
                write!(out, "{}", error.report())?;
                Ok(None)
            }
        }
    }

    pub(crate) fn compile(
        &self,
        path: &Path,
        problem: &dyn Subject,
        runner: &Runner,
    ) -> Result<Result<Solution, CompileError>> {
        Ok(self.compile_choices(parts::of_file(path)?, problem, runner)?.solution)
    }

    pub(crate) fn compile_choices(
        &self,
        choices: Choices,
        problem: &dyn Subject,
        runner: &Runner,
    ) -> Result<Attempt> {
        let is_java = choices.language() == Language::Java;
        let limits = self.limits(problem, if is_java { JAVA_ALLOWANCE } else { 1 });
        let flags = shell::split(self.flags.as_deref().unwrap_or(""));
        let options = Options {
            flags: flags.ok_or_else(|| usage_error("--flags has an unclosed quote"))?,
            sanitize: self.sanitize,
            stack_bytes: limits.stack_bytes,
            heap_bytes: limits.stack_bytes,
            confinement: match choices.is_student_s() {
                _ if self.unconfined => Confinement::Off,
                true => Confinement::Required,
                false => Confinement::IfPossible,
            },
            private: Vec::from_iter(self.solution.clone().filter(|_| choices.is_student_s())),
        };
        let Built { source, outcome } = choices.compile(runner, &options)?;
        let parts = source.parts.clone();
        let solution = outcome.map(|compiled| Solution {
            program: compiled.program,
            limits,
            origin: Some((source, options)),
            repairs: compiled.repairs,
        });
        Ok(Attempt { solution, parts })
    }

    /// `allowance` multiplies the judge's limits, but not those that the user gave.
    pub(crate) fn limits(&self, problem: &dyn Subject, allowance: u32) -> RunLimits {
        let judge = problem.facts().limits;
        let given_memory = self.memory_limit.map(|mib| u64::from(mib) * MIB);
        let memory_bytes = given_memory.unwrap_or(judge.memory_mib * MIB * u64::from(allowance));
        let limits = RunLimits {
            time: judge.time * allowance,
            memory_bytes,
            output_bytes: self.output_limit.map_or(DEFAULT_OUTPUT_MIB, u64::from) * MIB,
            stack_bytes: Some(memory_bytes.min(1024 * MIB)),
        };
        let limits = if self.sanitize { for_sanitizers(limits) } else { limits };
        RunLimits {
            time: self.time_limit.unwrap_or(limits.time),
            memory_bytes: given_memory.unwrap_or(limits.memory_bytes),
            ..limits
        }
    }

    /// These options as they would be typed, each after a space.
    pub(crate) fn to_command_line(&self) -> String {
        let values = [
            (
                "solution",
                self.solution.as_ref().map(|path| shell::as_argument(path).display().to_string()),
            ),
            ("command", self.command.clone()),
            ("flags", self.flags.clone()),
            ("time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("memory-limit", self.memory_limit.map(|mib| mib.to_string())),
            ("output-limit", self.output_limit.map(|mib| mib.to_string())),
        ];
        let options = values
            .into_iter()
            .filter_map(|(name, value)| Some(format!(" --{name} {}", quote(&value?))));
        let switches = [
            (self.sanitize, " --sanitize"),
            (self.unconfined, " --unconfined"),
            (self.strict, " --strict"),
        ];
        options
            .chain(switches.into_iter().filter(|switch| switch.0).map(|switch| switch.1.into()))
            .collect()
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 1000000")
}
