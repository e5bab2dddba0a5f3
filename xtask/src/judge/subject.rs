//! A problem as the tasks see it: all text, whatever its own types are.

use grid_core::lab::{self, Family, Lab, Limits, Workload};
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

/// The constants of a [`Lab`].
pub(crate) struct Facts {
    /// The name of the type that implements it.
    pub(crate) type_name: &'static str,
    pub(crate) limits: Limits,
    pub(crate) framing: grid_core::Framing,
    pub(crate) terminator: &'static str,
    pub(crate) case_ending: &'static str,
    pub(crate) families: &'static [Family],
    pub(crate) sizes: &'static [usize],
    pub(crate) workloads: &'static [Workload],
    pub(crate) has_reference: bool,
}

pub(crate) trait Subject: Sync {
    fn name(&self) -> &'static str;
    fn facts(&self) -> Facts;
    /// `None` if the text is not a valid case.
    fn case(&self, text: String) -> Option<Case>;
    /// The cases of a file, or the solver's message about it.
    fn split(&self, name: &str, bytes: &[u8]) -> Result<Vec<Case>, String>;
    /// The judge's text for each case, by the real solver.
    fn answers(&self, cases: &[Case]) -> Vec<String>;
    /// The same by the reference solver, if there is one.
    fn reference_answers(&self, cases: &[Case]) -> Option<Vec<String>>;
    fn variations(&self, case: &Case) -> Vec<String>;
    fn explain(&self, case: &Case, number: usize) -> String;
    #[cfg(test)]
    fn transcript(&self, input: &mut dyn std::io::Read) -> lab::Transcript;

    /// A whole input file, laid out as the judge's are.
    fn input(&self, cases: &[Case]) -> String {
        let facts = self.facts();
        cases
            .iter()
            .flat_map(|case| [&*case.text, facts.case_ending])
            .chain([facts.terminator])
            .collect()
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
            terminator: P::TERMINATOR,
            case_ending: P::CASE_ENDING,
            families: P::FAMILIES,
            sizes: P::SIZES,
            workloads: P::WORKLOADS,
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
        let cases = lab::split::<P>(name, bytes)?.into_iter().map(|text| self.case(text));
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
