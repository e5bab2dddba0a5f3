//! The right answer to a failed case, explained.

use super::judging::{Judge, Outcome};
use super::oracle;
use super::subject::Question;
use super::verdict::Verdict;
use crate::support::report;

impl Judge<'_> {
    /// The right answer to one case with its picture, if that can help with this verdict.
    pub(crate) fn explanation(&self, outcome: &Outcome, case: usize) -> String {
        let can_help = matches!(outcome.verdict, Verdict::WrongAnswer | Verdict::TimeLimit);
        // If the fast solver is the program at fault, it cannot explain the right answer.
        let shown = outcome
            .test
            .cases
            .get(case..=case)
            .filter(|_| can_help && self.truth == Question::Answer);
        let question = Question::Explanation(case as u64 + 1);
        let text =
            shown.and_then(|case| oracle::ask(self.runner, self.problem, question, case).ok());
        let answer = shown.and_then(|case| self.answers(case).ok()).unwrap_or_default().concat();
        // Its first line is a heading.
        let says_more =
            |text: &String| text.lines().skip(1).any(|line| !answer.contains(line.trim()));
        let text = text.map(|text| text.concat()).filter(says_more);
        let Some(text) = text else { return String::new() };
        // The picture of a large case would fill the page. A blank line stands before it.
        let is_large = report::is_large(&outcome.test.cases[case].text);
        let text = if is_large { text.split("\n\n").next().unwrap_or_default() } else { &text };
        report::section("the right answer, explained", text)
    }
}
