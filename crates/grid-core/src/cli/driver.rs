//! One run of a solver: read a case, solve it, print it, and again.

use super::args::Args;
use super::console::Console;
use super::decode::Decoder;
use super::pasted::Margins;
use super::picture;
use super::reader::Reader;
use super::stopwatch::Stopwatch;
use crate::Source;
use crate::explain::svg::{MAX_PICTURES, Sheet};
use crate::explain::{Explain, json, text};
use std::cell::{Cell, OnceCell};
use std::io::{self, ErrorKind, Read};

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
    let read_failure = OnceCell::new();
    let has_margins = Cell::new(false);
    let text = Margins::new(Decoder::new(input.bytes), P::CELLS, &has_margins);
    let mut source = FlushingSource { text, console, failure: &read_failure };
    let mut reader = Reader::new(&input.name, &mut source);
    // To the scanner a failed read or write looks like the end, so what it made of that is void.
    let is_cut_off = || match read_failure.get() {
        Some(error) => Err(format!("cannot read {}: {error}", input.name)),
        None => Ok(console.is_broken()),
    };

    let (mut solver, mut case, mut status) = (P::default(), P::Case::default(), Status::Fine);
    loop {
        let found = reader.find_case::<P>().and_then(|()| reader.read_case::<P>(&mut case));
        if is_cut_off()? {
            return Ok(status);
        }
        if reader.frame.cases <= 1 && found == Ok(true) && has_margins.get() {
            console.note(&format!("{}: skipped the marks of a comment or a quotation", input.name));
        }
        reader.notes.drain(..).for_each(|note| console.note(&note));
        if !found? {
            break;
        }
        let number = reader.frame.cases;
        let answer =
            solver.solve_watched(&case, &mut Stopwatch::new(console, number, args.time_limit));
        reader.remember::<P>(&answer);
        print::<P>(&case, &answer, number, args, console, sheet.as_deref_mut());
        if let Some(reason) = P::undecided(&answer) {
            console.note(&format!("case {number} is undecided: {reason}"));
            status = Status::Undecided;
        }
    }
    reader.finish::<P>();
    reader.notes.iter().for_each(|note| console.note(note));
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

/// Prints the answers so far before each read, since the read may wait for a person.
struct FlushingSource<'a, 'b, R> {
    text: R,
    console: &'a Console<'b>,
    failure: &'a OnceCell<io::Error>,
}

impl<R: Read> Source for FlushingSource<'_, '_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> usize {
        self.console.flush();
        if self.console.is_broken() {
            return 0;
        }
        self.text.read(buffer).unwrap_or_else(|error| {
            self.failure.get_or_init(|| error);
            0
        })
    }
}
