//! Running a problem on text, without a process.

use super::Lab;
use crate::cli::cases;
use crate::cli::console::Console;
use crate::cli::pasted::{Margins, Text};
use crate::explain::svg::Sheet;
use crate::explain::{self, Explain};
use crate::{Problem, Scanner};
use std::io::{self, Read};

/// The case that `text` starts with, if it is a valid one.
pub fn parse<P: Problem>(text: &str) -> Option<P::Case> {
    let mut case = P::Case::default();
    P::read(&mut Scanner::new(&mut text.as_bytes()), &mut case).ok()?.then_some(case)
}

/// The text of each case in a file, or the solver's message about it.
pub fn split<P: Problem>(name: &str, bytes: &[u8]) -> Result<Vec<String>, String> {
    let text = io::read_to_string(Text::new(bytes, Margins::new(P::CELLS, &false.into())));
    let (text, mut cases) = (text.map_err(|error| error.to_string())?, Vec::new());
    cases::read::<P>(
        name,
        bytes,
        &Console::new(&mut io::sink(), &mut io::sink()),
        |_, _, place| {
            cases.push(format!("{}\n", text[place.start as usize..place.end as usize].trim()));
        },
    )?;
    Ok(cases)
}

/// What the judge expects for `case`, by the real solver.
pub fn judge_answer<P: Problem>(solver: &mut P, case: &P::Case, case_number: u64) -> String {
    explain::judge_text::<P>(&solver.solve(case), case_number)
}

/// What `--explain` prints for `case`, without colour.
pub fn explanation<P: Explain>(case: &P::Case, case_number: u64) -> String {
    let coloured = explain::text::render(case_number, &P::explain(case, &P::default().solve(case)));
    anstream::adapter::strip_str(&coloured).to_string()
}

/// What `--svg` writes for `case`.
pub fn svg<P: Explain>(case: &P::Case) -> String {
    let mut sheet = Sheet::default();
    sheet.add(1, &P::picture(case, &P::default().solve(case)));
    sheet.render()
}

/// Panics, showing the case, unless `answer` prints what the reference solver does for `text`.
pub fn assert_agrees<P: Lab>(text: &str, answer: impl FnOnce(&P::Case) -> P::Answer) {
    let case = parse::<P>(text).unwrap_or_else(|| panic!("not a valid case:\n{text}"));
    let reference = P::REFERENCE.expect("the problem has no reference solver");
    assert_eq!(
        explain::judge_text::<P>(&answer(&case), 1),
        reference(&case, 1),
        "on the case\n{text}"
    );
}

/// Everything that a run of a solver leaves behind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    /// Standard output.
    pub out: String,
    /// Standard error, without colour.
    pub err: String,
    /// The exit status.
    pub status: u8,
}

/// Runs the solver's command line, with no options, on `input`.
pub fn transcript<P: Explain>(input: impl Read) -> Transcript {
    let (mut out, mut err) = (Vec::new(), Vec::new());
    let status = crate::cli::run_plainly::<P>(input, &mut out, &mut err);
    Transcript {
        out: String::from_utf8_lossy(&out).into(),
        err: String::from_utf8_lossy(&err).into(),
        status,
    }
}
