//! A problem as the tasks see it: all text, whatever its own types are.

use grid_core::Framing;
use grid_core::lab::{self, BrokenRule, Family, Lab, Limits, Workload};
use std::marker::PhantomData;

/// One valid case. Simpler cases sort first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Case {
    complexity: [u64; 2],
    len: usize,
    pub(crate) text: String,
    pub(crate) judge_may_send: bool,
    /// [`Lab::effort`], in millionths.
    pub(crate) effort: u64,
}

impl Case {
    /// The effort that one process may be given.
    pub(crate) const FULL_EFFORT: u64 = 1_000_000;
}

/// What to ask about each of some cases.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Question {
    /// The judge's text, by the fast solver.
    Answer,
    /// The same by the reference solver, or by the fast one if there is no other.
    Reference,
    /// What `--explain` prints, when the first case has this number.
    Explanation(u64),
}

/// Why a checker refused an output.
pub(crate) struct Objection {
    pub(crate) case: usize,
    pub(crate) reason: String,
}

impl Facts {
    /// The text before the first of `cases` cases.
    pub(crate) fn opening(&self, cases: usize) -> String {
        if self.framing == Framing::Counted { format!("{cases}\n") } else { String::new() }
    }
}

/// The constants of a [`Lab`].
pub(crate) struct Facts {
    pub(crate) limits: Limits,
    pub(crate) framing: Framing,
    /// The most cases in one file.
    pub(crate) max_cases: usize,
    /// The text after the last case.
    pub(crate) terminator: String,
    pub(crate) case_ending: &'static str,
    pub(crate) families: &'static [Family],
    pub(crate) sizes: &'static [usize],
    pub(crate) workloads: &'static [Workload],
    pub(crate) shapes: &'static [lab::Shape],
    pub(crate) has_reference: bool,
    pub(crate) has_checker: bool,
}

pub(crate) trait Subject: Sync {
    fn name(&self) -> &'static str;
    fn facts(&self) -> Facts;
    /// `None` if the text is not a valid case.
    fn case(&self, text: String) -> Option<Case>;
    /// The cases of a file as a judge would write them, or the solver's message about it.
    fn split(&self, name: &str, bytes: &[u8]) -> Result<Vec<Case>, String>;
    /// Runs the problem's solvers in this process. The tasks go through `oracle::ask`.
    fn replies<'a>(
        &self,
        question: Question,
        texts: &'a [String],
    ) -> Box<dyn Iterator<Item = String> + 'a>;
    /// Has the problem's checker read `output`. `answers` holds a right answer for each case.
    fn check(&self, cases: &[Case], answers: &[String], output: &str) -> Result<(), Objection>;
    fn broken_rule(&self, case: &Case) -> Option<BrokenRule>;
    fn strict_idea(&self, case: &Case) -> Option<&'static str>;
    fn variations(&self, case: &Case) -> Vec<String>;
    #[cfg(test)]
    fn transcript(&self, input: &mut dyn std::io::Read) -> lab::Transcript;

    /// A whole input file, laid out as the judge's are.
    fn input(&self, cases: &[Case]) -> String {
        let facts = self.facts();
        let body: String = cases.iter().flat_map(|case| [&*case.text, facts.case_ending]).collect();
        facts.opening(cases.len()) + &body + &facts.terminator
    }

    /// Whether `output` is right, given one right answer for each case.
    fn accepts(&self, cases: &[Case], answers: &[String], output: &str) -> bool {
        if self.facts().has_checker {
            self.check(cases, answers, output).is_ok()
        } else {
            answers.concat() == output
        }
    }

    /// A case from one of the problem's generators.
    fn generate(&self, family: &Family, size: usize, rng: &mut lab::Rng) -> anyhow::Result<Case> {
        let text = (family.generate)(rng, size);
        self.case(text.clone()).filter(|case| case.judge_may_send).ok_or_else(|| {
            anyhow::anyhow!(
                "the family `{}` made a case that no judge may send:\n{text}",
                family.name
            )
        })
    }
}

pub(crate) struct Entry<P> {
    name: &'static str,
    problem: PhantomData<fn() -> P>,
}

impl<P: Lab> Entry<P> {
    pub(crate) const fn new(name: &'static str) -> Self {
        Self { name, problem: PhantomData }
    }

    fn parse(case: &Case) -> P::Case {
        lab::parse::<P>(&case.text).expect("a `Case` has been parsed once already")
    }
}

impl<P: Lab + 'static> Subject for Entry<P> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn facts(&self) -> Facts {
        Facts {
            limits: P::LIMITS,
            framing: P::FRAMING,
            max_cases: P::MAX_CASES.try_into().unwrap_or(usize::MAX),
            terminator: match P::FRAMING {
                Framing::Terminator(line) => format!("{line}\n"),
                _ => String::new(),
            },
            has_checker: P::CHECKER.is_some(),
            case_ending: P::CASE_ENDING,
            families: P::FAMILIES,
            sizes: P::SIZES,
            workloads: P::WORKLOADS,
            shapes: P::SHAPES,
            has_reference: P::REFERENCE.is_some(),
        }
    }

    fn case(&self, text: String) -> Option<Case> {
        let case = lab::parse::<P>(&text)?;
        let effort = (P::effort(&case) * Case::FULL_EFFORT as f64).round() as u64;
        Some(Case {
            complexity: P::complexity(&case),
            len: text.len(),
            judge_may_send: P::broken_rule(&case).is_none(),
            effort,
            text,
        })
    }

    fn split(&self, name: &str, bytes: &[u8]) -> Result<Vec<Case>, String> {
        let cases = lab::split::<P>(name, bytes)?
            .into_iter()
            .map(|text| self.case(P::case_text(&lab::parse::<P>(&text)?)));
        cases.collect::<Option<_>>().ok_or_else(|| {
            format!("{name}: a case cannot be read again after `case_text` has written it")
        })
    }

    fn replies<'a>(
        &self,
        question: Question,
        texts: &'a [String],
    ) -> Box<dyn Iterator<Item = String> + 'a> {
        let mut solver = P::default();
        let cases = texts.iter().map_while(|text| lab::parse::<P>(text)).zip(1..);
        Box::new(cases.map(move |(case, number)| match (question, P::REFERENCE) {
            (Question::Explanation(first), _) => lab::explanation::<P>(&case, first + number - 1),
            (Question::Reference, Some(reference)) => reference(&case, number),
            _ => lab::judge_answer(&mut solver, &case, number),
        }))
    }

    fn check(&self, cases: &[Case], answers: &[String], output: &str) -> Result<(), Objection> {
        let checker = P::CHECKER.expect("only a problem with a checker is asked");
        let mut words = output.split_whitespace();
        for (index, (case, answer)) in cases.iter().zip(answers).enumerate() {
            checker(&Self::parse(case), answer, &mut words)
                .map_err(|reason| Objection { case: index, reason })?;
        }
        let reason = "there is more output after the last answer".into();
        words
            .next()
            .map_or(Ok(()), |_| Err(Objection { case: cases.len().saturating_sub(1), reason }))
    }

    fn broken_rule(&self, case: &Case) -> Option<BrokenRule> {
        P::broken_rule(&Self::parse(case))
    }

    fn strict_idea(&self, case: &Case) -> Option<&'static str> {
        P::strict_idea(&Self::parse(case))
    }

    fn variations(&self, case: &Case) -> Vec<String> {
        P::shrink(&Self::parse(case))
    }

    #[cfg(test)]
    fn transcript(&self, input: &mut dyn std::io::Read) -> lab::Transcript {
        lab::transcript::<P>(input)
    }
}
