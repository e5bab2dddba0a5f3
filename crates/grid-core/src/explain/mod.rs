//! The evidence for an answer: in words, as a picture, and as JSON.

pub(crate) mod json;
mod lesson;
pub(crate) mod player;
mod scene;
pub(crate) mod svg;
pub(crate) mod text;

pub use crate::scan::display::count;
pub use lesson::{Change, Lesson, Look, Mistake, Step, Track, Tray};
pub use scene::{Layout, Mark, Point, Role, Scene};

use crate::{Cell, Output, Problem};

/// A problem whose answers come with evidence. Until its methods are written, the evidence is
/// just the judge's text.
pub trait Explain: Problem {
    /// What `--explain` shows.
    fn explain(_case: &Self::Case, answer: &Self::Answer) -> Explanation {
        Explanation {
            headline: judge_text::<Self>(answer, 1).trim().into(),
            ..Explanation::default()
        }
    }

    /// What `--svg` draws. It has room for more than a terminal has.
    fn picture(case: &Self::Case, answer: &Self::Answer) -> Explanation {
        Self::explain(case, answer)
    }

    /// What `--steps` shows, or a sentence that says why there is nothing to show.
    fn lesson(_case: &Self::Case) -> Result<Lesson, String> {
        Err("This problem records no steps.".into())
    }

    /// What `--json` prints.
    fn record(_case: &Self::Case, answer: &Self::Answer) -> Record {
        let answer = Value::Text(judge_text::<Self>(answer, 1).trim().into());
        Record { answer, details: Vec::new(), route: None }
    }
}

/// Why an answer is what it is.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// The answer, in a few words.
    pub headline: String,
    /// The reasons, a sentence each.
    pub reasons: Vec<String>,
    /// A picture, unless the case is too large for one.
    pub scene: Option<Scene>,
}

/// One line of `--json`.
#[derive(Clone, Debug)]
pub struct Record {
    /// The value of `answer`.
    pub answer: Value,
    /// Further keys, printed after it.
    pub details: Vec<(&'static str, Value)>,
    /// The value of `route`.
    pub route: Option<Stops>,
}

/// A JSON value.
#[derive(Clone, Debug)]
pub enum Value {
    /// `null`.
    Null,
    /// A whole number.
    Integer(u64),
    /// A count of thousandths, printed with three decimals.
    Thousandths(u64),
    /// A string.
    Text(String),
}

/// The places on a route. They are counted from 0 here, and printed counted from 1.
#[derive(Clone, Debug)]
pub enum Stops {
    /// Printed as `[row, column]` pairs.
    Cells(Vec<Cell>),
    /// Positions in the input's list.
    Indices(Vec<usize>),
}

/// What the judge expects for `answer`.
pub fn judge_text<P: Problem>(answer: &P::Answer, case_number: u64) -> String {
    let mut output = Output::default();
    P::write(answer, case_number, &mut output);
    String::from_utf8_lossy(output.as_bytes()).into()
}
