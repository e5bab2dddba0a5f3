//! The loop over the cases of an input. Every solver runs it.
//!
//! The parser decides what a case is. A line where it finds none goes to the [`Skipper`].

use super::console::Console;
use super::message::Complaint;
use super::pasted::{Margins, Skipper, Text};
use crate::{Field, Framing, Problem, Scanner, Source};
use std::cell::{Cell, OnceCell};
use std::io::{self, Read};
use std::ops::{ControlFlow, Range};

const COUNT: [Field; 1] = [Field::new("the number of cases", 0, 1_000_000_000)];

/// Gives `solve` each case, its number and its bytes in the [`Text`]. The error is a whole message.
pub(crate) fn read<P: Problem>(
    name: &str,
    bytes: impl Read,
    console: &Console,
    mut solve: impl FnMut(&P::Case, u64, Range<u64>),
) -> Result<(), String> {
    let failure = OnceCell::new();
    let has_margins = Cell::new(false);
    let text = Text::new(bytes, Margins::new(P::CELLS, &has_margins));
    let mut source = FlushingSource { text, console, failure: &failure };
    let mut skipper = Skipper::new(name, console, &has_margins);

    // To the scanner a failed read or write looks like the end, so what it made of that is void.
    let is_cut_off = || failure.get().is_some() || console.is_broken();
    let result =
        for_each_case::<P>(&mut Scanner::new(&mut source), &mut skipper, |case, number, place| {
            if is_cut_off() {
                return ControlFlow::Break(());
            }
            solve(case, number, place);
            ControlFlow::Continue(())
        });
    skipper.finish();
    if let Some(error) = failure.get() {
        return Err(format!("cannot read {name}: {error}"));
    }
    match result {
        Err(complaint) if !is_cut_off() => Err(complaint.render(name, skipper.cases() + 1)),
        _ => Ok(()),
    }
}

/// Follows the problem's framing.
#[inline]
fn for_each_case<P: Problem>(
    scanner: &mut Scanner,
    skipper: &mut Skipper,
    mut visit: impl FnMut(&P::Case, u64, Range<u64>) -> ControlFlow<()>,
) -> Result<(), Box<Complaint>> {
    let mut case = P::Case::default();
    let mut promised = None;
    while promised != Some(skipper.cases()) && skipper.cases() < P::MAX_CASES {
        if scanner.at_end() {
            return skipper.at_the_end::<P>(scanner, promised);
        }
        let start = scanner.position();
        let found = match P::FRAMING {
            Framing::Terminator(line) if scanner.take_line(line) => Ok(false),
            Framing::Counted if promised.is_none() => match scanner.numbers(&COUNT) {
                Ok([count]) => {
                    promised = Some(count as u64);
                    continue;
                }
                Err(error) => Err(error),
            },
            _ => P::read(scanner, &mut case),
        };
        match found {
            Ok(true) => {
                skipper.at_a_case()?;
                if visit(&case, skipper.cases(), start.offset..scanner.offset()).is_break() {
                    return Ok(());
                }
            }
            Ok(false) if skipper.skip_false_end::<P>(scanner, start) => {}
            Ok(false) if promised.is_some() => return skipper.at_the_end::<P>(scanner, promised),
            Ok(false) => break,
            Err(error) => skipper.skip_or_complain::<P>(scanner, start, &error)?,
        }
    }
    skipper.after_the_last_line::<P>(scanner);
    Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{InputError, Output};
    use rstest::rstest;

    /// Adds two numbers, in the framing with this index.
    #[derive(Default)]
    struct Sum<const INDEX: usize>;

    impl<const INDEX: usize> Problem for Sum<INDEX> {
        type Case = [i64; 2];
        type Answer = i64;
        const FRAMING: Framing =
            [Framing::UntilEnd, Framing::Terminator("0 0"), Framing::Counted][INDEX];

        fn read(scanner: &mut Scanner, case: &mut [i64; 2]) -> Result<bool, InputError> {
            const PAIR: [Field; 2] = [Field::new("a term", 0, 99); 2];
            *case = scanner.numbers(&PAIR)?;
            Ok(true)
        }

        fn solve(&mut self, case: &[i64; 2]) -> i64 {
            case[0] + case[1]
        }

        fn write(sum: &i64, _: u64, output: &mut Output) {
            output.number(*sum as u64).text(";");
        }
    }

    /// The answers, and then the first line of the error.
    fn run<P: Problem>(input: &str) -> String {
        let mut output = Output::default();
        let result = read::<P>(
            "sums",
            input.as_bytes(),
            &Console::new(&mut io::sink(), &mut io::sink()),
            |case, number, _| P::write(&P::default().solve(case), number, &mut output),
        );
        let error = result.err().unwrap_or_default();
        String::from_utf8_lossy(output.as_bytes()).into_owned() + error.lines().next().unwrap_or("")
    }

    #[rstest]
    #[case(run::<Sum<0>>, "1 2\n0 0\n3 4\n", "3;0;7;")]
    #[case(run::<Sum<1>>, "1 2\n0 05\n0\t 0 \r\n3 4\n", "3;5;")]
    #[case(run::<Sum<1>>, "1 2 0 0", "3;")]
    #[case(run::<Sum<1>>, "1 2\n", "3;")]
    #[case(run::<Sum<2>>, "2\n1 2\n0 0\n3 4\n", "3;0;")]
    #[case(run::<Sum<2>>, "0\n", "")]
    #[case(run::<Sum<2>>, "", "")]
    #[case(run::<Sum<2>>, "2\n1 2\n", "3;sums: line 3, column 1, case 2: expected 2 cases, as the first line says, found the end of the input")]
    fn reading_follows_the_framing(
        #[case] run: fn(&str) -> String,
        #[case] input: &str,
        #[case] printed: &str,
    ) {
        assert_eq!(run(input), printed);
    }
}
