//! Running one test, and showing the one case that it fails on.

use crate::judge::report;
use crate::judge::run::{Ending, Limits, Program, Run, Runner};
use crate::judge::solution::Form;
use crate::judge::subject::{Case, Subject};
use crate::judge::testdata::{Expected, Test};
use crate::judge::verdict::{Mismatch, Verdict};
use anyhow::Result;

/// How many cases to run alone, looking for the one that a crash is about.
const MAX_RETRIES: usize = 30;

/// A program under test.
pub(super) struct Candidate<'a> {
    pub(super) problem: &'a dyn Subject,
    pub(super) runner: &'a Runner,
    pub(super) program: &'a Program,
    pub(super) limits: Limits,
}

pub(super) struct Attempt {
    pub(super) verdict: Verdict,
    pub(super) run: Run,
    form: Form,
}

impl Candidate<'_> {
    pub(super) fn attempt(&self, test: &Test, form: Form) -> Result<Attempt> {
        let run = self.runner.run(self.program, &form.apply(&test.input), self.limits)?;
        let verdict = match &test.expected {
            Expected::Answer(answer) => Verdict::of(&run, answer),
            Expected::Refusal { line } => match run.usage.ending {
                Ending::Failed { status: Some(1), .. }
                    if run.err.contains(&format!(": line {line},")) =>
                {
                    Verdict::Accepted
                }
                _ => Verdict::WrongAnswer,
            },
        };
        Ok(Attempt { verdict, run, form })
    }

    /// The long report on a failed attempt. `file` is what to call the test.
    pub(super) fn describe(&self, file: &str, test: &Test, attempt: &Attempt) -> Result<String> {
        let Attempt { verdict, run, form } = attempt;
        let heading = format!("{} on {file}{}", report::bad(verdict), form.suffix());
        let about =
            test.about.as_ref().map_or(String::new(), |about| format!("This test: {about}\n"));
        let ending = report::ending(run, &self.limits);
        let expected = match &test.expected {
            Expected::Answer(answer) => answer,
            Expected::Refusal { line } => {
                return Ok(format!(
                    "{heading}\nIt must be refused with status 1, naming line {line}.\n{ending}"
                ));
            }
        };

        let cases = self.problem.split(file, &test.input).unwrap_or_default();
        let mut mismatch = Mismatch::find(&self.problem.answers(&cases), expected, &run.out);
        if !verdict.is_mismatch() && cases.len() > 1 {
            // The output died in a buffer, so it does not say how far the program got.
            let Some((case, alone)) = self.fails_alone(&cases, attempt)? else {
                let input = report::section("input", &String::from_utf8_lossy(&test.input));
                return Ok(format!(
                    "{heading}, on its {} cases together\n{about}{ending}{input}",
                    cases.len()
                ));
            };
            mismatch = Mismatch {
                case,
                expected: self.problem.answers(&cases[case..=case]).concat(),
                actual: alone.out,
            };
        }
        let diff = report::diff(&mismatch.expected, &mismatch.actual);
        let Some(case) = cases.get(mismatch.case) else {
            return Ok(format!("{heading}\n{about}{ending}{diff}"));
        };
        let (number, input) = (mismatch.case + 1, report::section("input", &case.text));
        let why =
            report::section("the right answer, explained", &self.problem.explain(case, number));
        Ok(format!(
            "{heading}, case {number} of {}\n{about}{ending}{input}{diff}{why}",
            cases.len()
        ))
    }

    fn fails_alone(&self, cases: &[Case], attempt: &Attempt) -> Result<Option<(usize, Run)>> {
        for (index, case) in cases.chunks(1).enumerate().take(MAX_RETRIES) {
            let run = self.runner.run(
                self.program,
                &attempt.form.apply(self.problem.input(case).as_bytes()),
                self.limits,
            )?;
            if Verdict::of(&run, &self.problem.answers(case).concat()) == attempt.verdict {
                return Ok(Some((index, run)));
            }
        }
        Ok(None)
    }
}
