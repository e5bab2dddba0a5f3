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
    /// The name of the type that implements it.
    pub(crate) type_name: &'static str,
    pub(crate) limits: Limits,
    pub(crate) framing: Framing,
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
    /// The judge's text for each case, by the real solver.
    fn answers(&self, cases: &[Case]) -> Vec<String>;
    /// The same by the reference solver, if there is one.
    fn reference_answers(&self, cases: &[Case]) -> Option<Vec<String>>;
    /// Has the problem's checker read `output`. `answers` holds a right answer for each case.
    fn check(&self, cases: &[Case], answers: &[String], output: &str) -> Result<(), Objection>;
    fn broken_rule(&self, case: &Case) -> Option<BrokenRule>;
    fn strict_idea(&self, case: &Case) -> Option<&'static str>;
    fn variations(&self, case: &Case) -> Vec<String>;
    fn explain(&self, case: &Case, number: usize) -> String;
    #[cfg(test)]
    fn transcript(&self, input: &mut dyn std::io::Read) -> lab::Transcript;

    /// A whole input file, laid out as the judge's are.
    fn input(&self, cases: &[Case]) -> String {
        let facts = self.facts();
        let body: String = cases.iter().flat_map(|case| [&*case.text, facts.case_ending]).collect();
        facts.opening(cases.len()) + &body + &facts.terminator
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

impl<P: Lab> Subject for Entry<P> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn facts(&self) -> Facts {
        Facts {
            type_name: std::any::type_name::<P>().rsplit("::").next().unwrap_or_default(),
            limits: P::LIMITS,
            framing: P::FRAMING,
            terminator: match P::FRAMING {
                Framing::Terminator(line) => format!("{line}\n"),
                _ => P::TERMINATOR.into(),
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
            judge_may_send: P::judge_may_send(&case),
            effort,
            text,
        })
    }

    fn split(&self, name: &str, bytes: &[u8]) -> Result<Vec<Case>, String> {
        let cases = lab::split::<P>(name, bytes)?.into_iter().map(|text| {
            let tidy = P::case_text(&lab::parse::<P>(&text)?)
                .unwrap_or_else(|| lab::tidy(&text, P::CELLS));
            self.case(tidy).or_else(|| self.case(text))
        });
        cases
            .collect::<Option<_>>()
            .ok_or_else(|| format!("{name}: a case cannot be read on its own"))
    }

    fn answers(&self, cases: &[Case]) -> Vec<String> {
        let mut solver = P::default();
        cases
            .iter()
            .zip(1..)
            .map(|(case, number)| lab::judge_answer(&mut solver, &Self::parse(case), number))
            .collect()
    }

    fn reference_answers(&self, cases: &[Case]) -> Option<Vec<String>> {
        let reference = P::REFERENCE?;
        Some(
            cases
                .iter()
                .zip(1..)
                .map(|(case, number)| reference(&Self::parse(case), number))
                .collect(),
        )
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
        let unnamed = BrokenRule { line: 0, rule: "a case keeps to the statement's limits" };
        (!case.judge_may_send).then(|| P::broken_rule(&Self::parse(case)).unwrap_or(unnamed))
    }

    fn strict_idea(&self, case: &Case) -> Option<&'static str> {
        P::strict_idea(&Self::parse(case))
    }

    fn variations(&self, case: &Case) -> Vec<String> {
        P::shrink(&Self::parse(case))
    }

    fn explain(&self, case: &Case, number: usize) -> String {
        lab::explanation::<P>(&Self::parse(case), number as u64)
    }

    #[cfg(test)]
    fn transcript(&self, input: &mut dyn std::io::Read) -> lab::Transcript {
        lab::transcript::<P>(input)
    }
}
