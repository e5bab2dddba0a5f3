//! The loop over the cases of an input.

use crate::scan::{Fault, Position};
use crate::{Field, Framing, InputError, Problem, Scanner};

/// What to do with the cases of an input, and with any other text in it.
pub(crate) trait Visitor<P: Problem> {
    /// Gets each case with its number and its bytes in the input. `false` stops the reading.
    fn case(&mut self, case: &P::Case, number: u64, bytes: std::ops::Range<u64>) -> bool;

    /// No case could be read from `start` on. Returns whether it has moved past the text there.
    fn skip(&mut self, _: &mut Scanner, _start: Position, _: Option<&InputError>) -> bool {
        false
    }
}

/// Follows the problem's framing. Returns whether the text said that there are no more cases.
#[inline]
pub(crate) fn for_each_case<P: Problem>(
    scanner: &mut Scanner,
    visitor: &mut impl Visitor<P>,
) -> Result<bool, InputError> {
    const COUNT: [Field; 1] = [Field::new("the number of cases", 0, 1_000_000_000)];
    let (mut case, mut cases, mut promised) = (P::Case::default(), 0, None);
    while promised != Some(cases) && cases < P::MAX_CASES {
        if scanner.at_end() {
            return promised
                .map_or(Ok(false), |promised| Err(scanner.error(Fault::MissingCase { promised })));
        }
        let start = scanner.position();
        let found = match P::FRAMING {
            Framing::Terminator(line) if scanner.take_line(line) => break,
            Framing::Counted if promised.is_none() => match scanner.numbers(&COUNT) {
                Ok([count]) => {
                    promised = Some(count as u64);
                    continue;
                }
                Err(error) => Err(error),
            },
            _ => P::read(scanner, &mut case),
        };
        if matches!(found, Ok(true)) {
            cases += 1;
            if !visitor.case(&case, cases, start.offset..scanner.offset()) {
                break;
            }
        } else if !visitor.skip(scanner, start, found.as_ref().err()) {
            found?;
            return promised
                .map_or(Ok(true), |promised| Err(scanner.error(Fault::MissingCase { promised })));
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Output;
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

    impl<P: Problem> Visitor<P> for Output {
        fn case(&mut self, case: &P::Case, number: u64, _: std::ops::Range<u64>) -> bool {
            P::write(&P::default().solve(case), number, self);
            true
        }
    }

    fn run<P: Problem>(input: &str) -> String {
        let mut output = Output::default();
        let error = for_each_case::<P>(&mut Scanner::new(&mut input.as_bytes()), &mut output).err();
        String::from_utf8_lossy(output.as_bytes()).into_owned()
            + &error.map_or(String::new(), |error| error.to_string())
    }

    #[rstest]
    #[case(run::<Sum<0>>, "1 2\n0 0\n3 4\n", "3;0;7;")]
    #[case(run::<Sum<1>>, "1 2\n0 05\n0\t 0 \r\n3 4\n", "3;5;")]
    #[case(run::<Sum<1>>, "1 2 0 0", "3;")]
    #[case(run::<Sum<1>>, "1 2\n", "3;")]
    #[case(run::<Sum<2>>, "2\n1 2\n0 0\n3 4\n", "3;0;")]
    #[case(run::<Sum<2>>, "0\n", "")]
    #[case(run::<Sum<2>>, "", "")]
    #[case(run::<Sum<2>>, "2\n1 2\n", "3;line 3, column 1: expected 2 cases, as the first line says")]
    fn reading_follows_the_framing(
        #[case] run: fn(&str) -> String,
        #[case] input: &str,
        #[case] printed: &str,
    ) {
        assert_eq!(run(input), printed);
    }
}
