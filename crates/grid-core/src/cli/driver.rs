//! One run of a solver: read a case, solve it, print it, and again.

use super::args::Args;
use super::console::Console;
use super::stopwatch::Stopwatch;
use super::{pasted, picture};
use crate::explain::svg::{MAX_PICTURES, Sheet};
use crate::explain::{Explain, json, text};
use std::io::{ErrorKind, Read};

pub(crate) struct Input<'a> {
    pub(crate) name: String,
    pub(crate) bytes: Box<dyn Read + 'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Status {
    Fine = 0,
    Failed = 1,
    Undecided = 3,
}

pub(crate) fn run<P: Explain>(input: Input, args: &Args, console: &Console) -> Status {
    let mut sheet = args.svg.is_some().then(Sheet::default);
    let mut status = answer::<P>(input, args, console, sheet.as_mut()).unwrap_or_else(|message| {
        console.error(&message);
        Status::Failed
    });
    console.flush();
    // A reader that has seen enough, such as `head`, is no failure.
    if let Some(error) =
        console.take_failure().filter(|error| error.kind() != ErrorKind::BrokenPipe)
    {
        console.error(&format!("cannot write the answers: {error}"));
        status = Status::Failed;
    }
    if let (Some(sheet), Some(path)) = (sheet, &args.svg) {
        let is_whole = !matches!(status, Status::Failed);
        if let Err(error) = picture::save(&sheet, path, is_whole) {
            console.error(&format!(
                "cannot write {}: {error}",
                super::escape(&path.to_string_lossy())
            ));
            status = Status::Failed;
        }
    }
    status
}

fn answer<P: Explain>(
    input: Input,
    args: &Args,
    console: &Console,
    mut sheet: Option<&mut Sheet>,
) -> Result<Status, String> {
    let (mut solver, mut status) = (P::default(), Status::Fine);
    pasted::read::<P>(&input.name, input.bytes, console, |case, number, _| {
        let answer =
            solver.solve_watched(case, &mut Stopwatch::new(console, number, args.time_limit));
        print::<P>(case, &answer, number, args, console, sheet.as_deref_mut());
        if let Some(reason) = P::undecided(&answer) {
            console.note(&format!("case {number} is undecided: {reason}"));
            status = Status::Undecided;
        }
        Some(answer)
    })?;
    Ok(status)
}

#[inline]
fn print<P: Explain>(
    case: &P::Case,
    answer: &P::Answer,
    number: u64,
    args: &Args,
    console: &Console,
    sheet: Option<&mut Sheet>,
) {
    if args.explain {
        console.output().text(&text::render(number, &P::explain(case, answer)));
    } else if args.json {
        console.output().text(&json::render(number, &P::record(case, answer)));
    } else {
        P::write(answer, number, &mut console.output());
    }
    if console.output().is_full() {
        console.flush();
    }
    match sheet {
        Some(sheet) if number <= MAX_PICTURES => sheet.add(number, &P::explain(case, answer)),
        Some(_) if number == MAX_PICTURES + 1 => {
            console.note(&format!("the picture holds only the first {MAX_PICTURES} cases"));
        }
        _ => {}
    }
}
