//! A solver's arguments.

use super::Program;
use super::guard::{self, Guard, Refusal};
use crate::explain::svg::MAX_PICTURES;
use crate::explain::{player, svg};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser};
use same_file::Handle;
use std::path::{Path, PathBuf};
use std::time::Duration;

const TIME_LIMIT: &str = "time-limit";
const PLAIN: &str = "plain";

#[derive(Default, Parser)]
pub(crate) struct Args {
    /// The input; standard input if absent or `-`
    file: Option<PathBuf>,
    /// Draw each case with the evidence for its answer
    #[arg(long, conflicts_with = "json")]
    pub(crate) explain: bool,
    /// Print one JSON object per case, with its route
    #[arg(long)]
    pub(crate) json: bool,
    #[arg(long, value_name = "FILE", help = format!("Also draw the first {MAX_PICTURES} cases in an SVG file"))]
    pub(crate) svg: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = format!("Also write a web page that plays the search on the first {MAX_PICTURES} cases"))]
    pub(crate) steps: Option<PathBuf>,
    #[arg(skip)]
    pub(crate) plain: bool,
    #[arg(skip)]
    pub(crate) time_limit: Option<Duration>,
}

impl Args {
    /// Exits with status 2 on bad usage.
    pub(crate) fn parse(program: Program, may_give_up: bool) -> Self {
        let has_plain = program.plain.is_some();
        let mut statuses =
            "Exit status: 0 answered, 1 bad input or a failed write, 2 bad usage".to_owned();
        let mut command =
            Self::command().name(program.name).version(program.version).about(program.about);
        if has_plain {
            command = command.arg(
                Arg::new(PLAIN)
                    .long(PLAIN)
                    .action(ArgAction::SetTrue)
                    .conflicts_with_all(["explain", "json", "svg", "steps"])
                    .help("Run the short program in src/plain.rs, which reads only clean input"),
            );
        }
        if may_give_up {
            statuses += ", 3 a case left undecided";
            command = command.arg(
                Arg::new(TIME_LIMIT)
                    .long(TIME_LIMIT)
                    .value_name("SECONDS")
                    .value_parser(seconds)
                    .default_value("60")
                    .help("Leave a case undecided after this long"),
            );
        }
        command = command.after_help(statuses + ".");

        let matches = command.get_matches_mut();
        let mut args = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        if may_give_up {
            args.time_limit = matches.get_one(TIME_LIMIT).copied();
        }
        args.plain = has_plain && matches.get_flag(PLAIN);
        if let Err(message) = args.check_outputs(program.name) {
            command.error(ErrorKind::InvalidValue, message).exit();
        }
        args
    }

    fn check_outputs(&self, program: &str) -> Result<(), String> {
        if let (Some(svg), Some(steps)) = (&self.svg, &self.steps)
            && guard::is_same_file(svg, steps)
        {
            return Err("--svg and --steps need different files".into());
        }
        if let Some(path) = &self.svg {
            self.check_output(path, svg::KIND, "--svg picture.svg", program)?;
        }
        if let Some(path) = &self.steps {
            self.check_output(path, player::KIND, "--steps search.html", program)?;
        }
        Ok(())
    }

    fn check_output(
        &self,
        path: &Path,
        kind: &'static str,
        example: &str,
        program: &str,
    ) -> Result<(), String> {
        let file = super::escape(&path.to_string_lossy());
        let is_stdin =
            || guard::handle(path).is_some_and(|file| Handle::stdin().ok() == Some(file));
        let verdict = match self.input_path() {
            None if is_stdin() => Err(Refusal::Input),
            input => Guard { inputs: Vec::from_iter(input.map(Into::into)), ..Guard::new(kind) }
                .check(path),
        };
        match verdict {
            Err(Refusal::Input) => Err(format!("the {kind} would overwrite the input")),
            Err(Refusal::NotOurs) => {
                let mut message = format!(
                    "{file} exists, and is not a {kind} exactly as we wrote it. Delete it, or choose another name"
                );
                if self.file.is_none() {
                    message +=
                        &format!(". To draw the cases in it, run `{program} {file} {example}`");
                }
                Err(message)
            }
            // The answers are still of use. The failed write is reported after them.
            Ok(()) | Err(Refusal::Unwritable(_)) => Ok(()),
        }
    }

    pub(crate) fn input_path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds above 0"),
    }
}
