//! A solver's arguments.

use super::{Program, picture};
use crate::explain::svg::MAX_PICTURES;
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
        if args.svg.is_some() && args.svg == args.steps {
            command
                .error(ErrorKind::ArgumentConflict, "--svg and --steps need different files")
                .exit();
        }
        let outputs = [
            (
                &args.svg,
                "--svg",
                "an SVG picture",
                "picture.svg",
                picture::is_svg as fn(&str) -> bool,
            ),
            (&args.steps, "--steps", "a page that it wrote", "search.html", picture::is_page),
        ];
        for (path, option, kind, example, is_kind) in outputs {
            let Some(path) = path else { continue };
            if args.is_input(path) {
                command
                    .error(
                        ErrorKind::ArgumentConflict,
                        format!("{option} would overwrite the input"),
                    )
                    .exit();
            }
            if picture::holds_something_else(path, is_kind) {
                let (name, file) = (program.name, super::escape(&path.to_string_lossy()));
                let advice = match args.file {
                    None => format!("To draw its cases, run `{name} {file} {option} {example}`"),
                    Some(_) => format!("Give the picture a new name, as in `{option} {example}`"),
                };
                let message =
                    format!("{option} would replace {file}, which is not {kind}. {advice}");
                command.error(ErrorKind::InvalidValue, message).exit();
            }
        }
        args
    }

    pub(crate) fn input_path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    fn is_input(&self, output: &Path) -> bool {
        // Opening anything but a plain file, such as a named pipe, could block.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let Some(output) = handle(output) else { return false };
        self.input_path().map_or_else(|| Handle::stdin().ok(), handle) == Some(output)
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
