//! The statement. It is written once, in a little LaTeX, and each judge gets the form that it reads.

use crate::Workspace;
use crate::judge::subject::Subject;
use crate::judge::testdata::Test;
use crate::judge::{pattern, report};
use anyhow::{Context, Result};
use heck::ToTitleCase;

/// A piece of LaTeX, and what it becomes in Markdown and in plain text.
const FORMS: [[&str; 3]; 6] = [
    [r"\\problemname\{(.*)\}", "# $1", "$1"],
    [r"\\section\*?\{(.*)\}", "## $1", "$1"],
    [r"\\texttt\{([^{}]*)\}", "`$1`", "$1"],
    [r"\\(?:emph|textit|textbf)\{([^{}]*)\}", "*$1*", "$1"],
    [r"\$([^$]*)\$", "$0", "$1"],
    [r"\\([#%&_])", "$1", "$1"],
];
/// Markdown keeps its formulas, and plain text spells them.
const SIGNS: [(&str, &str); 5] =
    [("leq?", "<="), ("geq?", ">="), ("neq?", "!="), ("times|cdot", "*"), ("l?dots", "...")];

pub(super) struct Statement {
    pub(super) title: String,
    pub(super) latex: String,
}

impl Statement {
    pub(super) fn read(workspace: &Workspace, problem: &dyn Subject) -> Result<Self> {
        let path = workspace.testdata.join(problem.name()).join("package/statement.tex");
        let (place, name) = (workspace.show(&path), problem.name().to_title_case());
        let latex = std::fs::read_to_string(&path).unwrap_or_else(|_| {
            report::note(format!(
                "there is no {place}, so the statement is only a title and the sample"
            ));
            format!("\\problemname{{{name}}}\n\nThe sample shows the input and the output.\n")
        });
        let title = pattern(FORMS[0][0]).captures(&latex).map(|found| found[1].to_owned());
        Ok(Self { title: title.with_context(|| format!("{place} has no \\problemname"))?, latex })
    }

    pub(super) fn markdown(&self, tests: &[Test]) -> String {
        self.converted(1, tests, |heading, text| format!("\n## {heading}\n\n```text\n{text}```\n"))
    }

    pub(super) fn text(&self, tests: &[Test]) -> String {
        let text = self.converted(2, tests, |heading, text| format!("\n{heading}\n\n{text}"));
        SIGNS.iter().fold(text, |text, (name, sign)| {
            pattern(&format!(r"\\({name})\b")).replace_all(&text, *sign).into()
        })
    }

    /// `column` is that of [`FORMS`].
    fn converted(&self, column: usize, tests: &[Test], block: fn(&str, &str) -> String) -> String {
        let replace = |text: String, form: &[&str; 3]| {
            pattern(form[0]).replace_all(&text, form[column]).into()
        };
        let mut text = FORMS.iter().fold(self.latex.clone(), replace);
        for sample in tests.iter().filter(|test| test.group == "sample") {
            text += &block("Sample input", &String::from_utf8_lossy(&sample.input));
            text += &block("Sample output", &sample.expected);
        }
        text
    }
}
