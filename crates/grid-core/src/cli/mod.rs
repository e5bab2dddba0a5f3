//! The command line that every solver shares.

mod args;
pub(crate) mod cases;
pub(crate) mod console;
pub(crate) mod driver;
pub mod guard;
mod memory;
mod message;
pub(crate) mod pasted;
mod stopwatch;

pub use memory::Allocator;
pub use message::escape;

use crate::explain::Explain;
use args::Args;
use console::Console;
use driver::{Input, Status};
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::{Command, ExitCode};

/// How a solver introduces itself in `--help` and `--version`.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    /// The command's name.
    pub name: &'static str,
    /// Its version.
    pub version: &'static str,
    /// One line on what it does.
    pub about: &'static str,
    /// What `--plain` runs, if the solver has that option.
    pub plain: Option<fn() -> ExitCode>,
}

/// The [`Program`](crate::cli::Program) that the calling crate's manifest describes.
///
/// With an argument, as in `program!(rescue::plain::main)`, `--plain` runs that function.
#[macro_export]
macro_rules! program {
    () => {
        $crate::cli::Program {
            name: env!("CARGO_PKG_NAME"),
            version: env!("CARGO_PKG_VERSION"),
            about: env!("CARGO_PKG_DESCRIPTION"),
            plain: None,
        }
    };
    ($plain:path) => {
        $crate::cli::Program {
            plain: Some(|| ::std::process::Termination::report($plain())),
            ..$crate::program!()
        }
    };
}

/// Runs a solver on the process's arguments and streams. It is the whole body of a `main`.
///
/// The exit status is 0 when all went well, 1 for bad input or a failed read or write, 2 for bad
/// usage, and 3 when a case was left undecided.
pub fn main<P: Explain>(program: Program) -> ExitCode {
    let args = Args::parse(program, P::MAY_GIVE_UP);
    match (program.plain.filter(|_| args.plain), args.input_path()) {
        (None, _) => run::<P>(&args),
        (Some(plain), None) => plain(),
        (Some(_), Some(path)) => run_plain_on(path).unwrap_or_else(|error| {
            anstream::eprintln!("error: cannot read {}: {error}", escape(&path.to_string_lossy()));
            ExitCode::FAILURE
        }),
    }
}

/// A plain program knows only standard input. So this process starts again, with the file as that.
fn run_plain_on(path: &Path) -> io::Result<ExitCode> {
    let mut again = Command::new(std::env::current_exe()?);
    let status = again.arg("--plain").stdin(File::open(path)?).status()?;
    Ok(ExitCode::from(status.code().unwrap_or(1) as u8))
}

fn run<P: Explain>(args: &Args) -> ExitCode {
    // Only pictures have colours to strip, and the filter would slow everything else.
    let mut out: Box<dyn Write> =
        if args.explain { Box::new(anstream::stdout()) } else { Box::new(io::stdout().lock()) };
    let mut err = anstream::stderr();
    let console = Console::new(&mut out, &mut err);

    let status = match open(args, &console) {
        Ok(input) => driver::run::<P>(input, args, &console),
        Err(message) => {
            console.error(&message);
            Status::Failed
        }
    };
    ExitCode::from(status as u8)
}

fn open(args: &Args, console: &Console) -> Result<Input<'static>, String> {
    let Some(path) = args.input_path() else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            console.note(&format!("waiting for input: type or paste cases, and finish with {end}"));
        }
        return Ok(Input { name: "<stdin>".into(), bytes: Box::new(io::stdin().lock()) });
    };
    let name = escape(&path.to_string_lossy());
    match File::open(path) {
        Ok(file) => Ok(Input { name, bytes: Box::new(file) }),
        Err(error) => Err(format!("cannot read {name}: {error}")),
    }
}

/// Runs a solver with no options on `bytes`, and returns its exit status.
#[cfg(feature = "lab")]
pub(crate) fn run_plainly<P: Explain>(
    bytes: impl io::Read,
    out: &mut Vec<u8>,
    err: &mut Vec<u8>,
) -> u8 {
    let input = Input { name: "<stdin>".into(), bytes: Box::new(bytes) };
    let mut err = anstream::StripStream::new(err);
    driver::run::<P>(input, &Args::default(), &Console::new(out, &mut err)) as u8
}
