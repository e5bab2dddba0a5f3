//! How a file says where its cases end.

use crate::scan::Fault;
use crate::{Field, InputError, Problem, Scanner};

const CASE_COUNT: [Field; 1] = [Field::new("the number of cases", 0, 1_000_000_000)];

/// How a file says where its cases end. A problem states it once, in [`Problem::FRAMING`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// The cases go on until the file ends.
    UntilEnd,
    /// This line, such as `"0 0"`, follows the last case. Write it without a line end.
    Terminator(&'static str),
    /// The first line holds the number of cases.
    Counted,
}

/// Follows a problem's framing through one input.
#[derive(Default)]
pub(crate) struct Frame {
    /// How many cases have been read whole.
    pub(crate) cases: u64,
    /// The number on the first line of a counted input.
    promised: Option<u64>,
}

impl Frame {
    /// Whether the input has had all the cases that its first line promised.
    pub(crate) fn is_complete<P: Problem>(&self) -> bool {
        self.promised == Some(self.cases) || self.cases == P::MAX_CASES
    }

    /// Whether nothing has been read yet.
    #[cfg(feature = "cli")]
    pub(crate) fn is_at_start(&self) -> bool {
        self.cases == 0 && self.promised.is_none()
    }

    /// Reads the number of cases, if that comes next. Returns whether it did.
    pub(crate) fn read_count<P: Problem>(
        &mut self,
        scanner: &mut Scanner,
    ) -> Result<bool, InputError> {
        let is_next =
            matches!(P::FRAMING, Framing::Counted) && self.promised.is_none() && !scanner.at_end();
        if is_next {
            self.promised = Some(scanner.numbers(&CASE_COUNT)?[0] as u64);
        }
        Ok(is_next)
    }

    /// Overwrites `case` with the next one. Returns `false` when there are no more.
    #[inline]
    pub(crate) fn read_case<P: Problem>(
        &mut self,
        scanner: &mut Scanner,
        case: &mut P::Case,
    ) -> Result<bool, InputError> {
        let is_over = self.is_complete::<P>()
            || scanner.at_end()
            || matches!(P::FRAMING, Framing::Terminator(line) if scanner.take_line(line));
        let found = !is_over && P::read(scanner, case)?;
        self.cases += u64::from(found);
        match self.promised {
            Some(promised) if !found && self.cases < promised => {
                Err(scanner.error(Fault::MissingCase { promised }))
            }
            _ => Ok(found),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Output, answer_all};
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

    fn run<P: Problem>(input: &str) -> String {
        let mut text = String::new();
        let mut print = |bytes: &[u8]| text += str::from_utf8(bytes).unwrap();
        let error = answer_all::<P>(&mut input.as_bytes(), &mut print).err();
        text + &error.map_or(String::new(), |error| error.to_string())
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
