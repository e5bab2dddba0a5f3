//! The statement. It is written once, in a little LaTeX, and each judge gets the form that it reads.

use crate::Workspace;
use crate::judge::subject::Subject;
use crate::judge::testdata::Test;
use crate::support::{pattern, report};
use anyhow::{Context, Result};
use heck::ToTitleCase;

/// A piece of LaTeX, and what it becomes in Markdown and in plain text.
const FORMS: [[&str; 3]; 5] = [
    [r"\\problemname\{(.*)\}", "# $1", "$1"],
    [r"\\section\*?\{(.*)\}", "## $1", "$1"],
    [r"\\texttt\{([^{}]*)\}", "`$1`", "$1"],
    [r"\\(?:emph|textit|textbf)\{([^{}]*)\}", "*$1*", "$1"],
    [r"\\([#%&_])", "$1", "$1"],
];
/// Markdown keeps its formulas, and plain text spells them.
const SIGNS: [(&str, &str); 5] =
    [("leq?", "<="), ("geq?", ">="), ("neq?", "!="), ("times|cdot", "*"), ("l?dots", "...")];

/// What a statement is turned into.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Markdown,
    /// Markdown in which a formula stands between two `~`.
    Dmoj,
    Text,
}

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
        let latex = without_comments(&latex);
        let title = pattern(FORMS[0][0]).captures(&latex).map(|found| found[1].to_owned());
        Ok(Self { title: title.with_context(|| format!("{place} has no \\problemname"))?, latex })
    }

    pub(super) fn markdown(&self, tests: &[Test], form: Form) -> String {
        self.converted(form, tests, |heading, text| {
            format!("\n## {heading}\n\n```text\n{text}```\n")
        })
    }

    pub(super) fn text(&self, tests: &[Test]) -> String {
        let text =
            self.converted(Form::Text, tests, |heading, text| format!("\n{heading}\n\n{text}"));
        SIGNS.iter().fold(text, |text, (name, sign)| {
            pattern(&format!(r"\\({name})\b")).replace_all(&text, *sign).into()
        })
    }

    fn converted(&self, form: Form, tests: &[Test], block: fn(&str, &str) -> String) -> String {
        let column = if form == Form::Text { 2 } else { 1 };
        let replace = |text: String, form: &[&str; 3]| {
            pattern(form[0]).replace_all(&text, form[column]).into()
        };
        let mut text = FORMS.iter().fold(with_formulas(&self.latex, form), replace);
        for sample in tests.iter().filter(|test| test.group == "sample") {
            text += &block("Sample input", &String::from_utf8_lossy(&sample.input));
            text += &block("Sample output", &sample.expected);
        }
        text
    }
}

/// A comment may hold the author's notes on the solution.
fn without_comments(latex: &str) -> String {
    let literal =
        r"(?s:\\begin\{verbatim\}.*?\\end\{verbatim\})|\\verb\|[^|]*\||\\(?:url|href)\{[^}]*\}";
    let block = r"(?s:\\begin\{comment\}.*?\\end\{comment\}|\\iffalse\b.*?\\fi\b)";
    let pieces = pattern(&format!(r"(?m)({literal})|{block}|(\\.)|^[ \t]*%.*\n?|%.*"));
    pieces.replace_all(latex, "$1$2").into()
}

/// Outside a formula, `~` is a space in LaTeX.
fn with_formulas(latex: &str, form: Form) -> String {
    let pieces = pattern(r"\\.|~|\$\$(?<wide>[^$]*)\$\$|\$(?<inline>(?:\\.|[^$\\])*)\$");
    let spell =
        |piece: &regex_lite::Captures| match (form, piece.name("inline"), piece.name("wide")) {
            (Form::Dmoj, Some(formula), _) => format!("~{}~", formula.as_str().replace('~', " ")),
            (Form::Text, Some(formula), _) | (Form::Text, _, Some(formula)) => {
                formula.as_str().into()
            }
            _ if &piece[0] == "~" => " ".into(),
            _ => piece[0].into(),
        };
    pieces.replace_all(latex, spell).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("a % use BFS\n  % secret\nb", "a \nb")]
    #[case("5\\% and\\\\% secret", "5\\% and\\\\")]
    #[case("a\\begin{comment}\nsecret\n\\end{comment}b\\iffalse secret\\fi", "ab")]
    #[case("\\url{a%20b} \\verb|%d|", "\\url{a%20b} \\verb|%d|")]
    fn removes_comments(#[case] latex: &str, #[case] public: &str) {
        assert_eq!(without_comments(latex), public);
    }

    #[rstest]
    #[case(Form::Markdown, "stone $1$, \\$5, $$n$$")]
    #[case(Form::Dmoj, "stone ~1~, \\$5, $$n$$")]
    #[case(Form::Text, "stone 1, \\$5, n")]
    fn marks_formulas_as_each_judge_does(#[case] form: Form, #[case] expected: &str) {
        assert_eq!(with_formulas("stone~$1$, \\$5, $$n$$", form), expected);
    }
}
