//! Python 3, and Python 2 where a file is written in it.

use super::{Build, Built, Compiled, Tool, idle, words};
use crate::judge::run::Program;
use crate::judge::{files, pattern};
use anyhow::ensure;
use std::path::PathBuf;

const CHECK_SYNTAX: &str =
    "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(super) fn compile(build: &Build) -> Built {
    let (path, text) = (&build.source.path, &build.source.text);
    let check = |tool: Tool| -> anyhow::Result<_> {
        let arguments = [words(&["-c", CHECK_SYNTAX]), vec![path.into()]].concat();
        tool.compile(build.runner, &build.command(tool, arguments, build.folder)?)
    };
    let (mut tool, mut checked, mut repairs) = (Tool::PYTHON, check(Tool::PYTHON)?, Vec::new());
    let has_print_statement =
        checked.as_ref().is_err_and(|error| error.0.contains("Missing parentheses in call to"))
            || (checked.is_err()
                && pattern(r"(?m)^\s*(print\s+[^\s(=]|except\s+\w+\s*,)").is_match(text));
    if has_print_statement || calls_python_2(text) {
        ensure!(
            Tool::PYTHON2.is_available(),
            "this file is Python 2, and python2 is not installed. Install it, name it in PYTHON2, or change the file to Python 3"
        );
        (tool, checked) = (Tool::PYTHON2, check(Tool::PYTHON2)?);
        repairs.push("ran it with Python 2".into());
    }
    let with_script = |script: PathBuf| {
        let arguments = build.options.flags.iter().map(Into::into).chain([script.into_os_string()]);
        build.command(tool, arguments, build.run_folder)
    };
    let idle = idle::of(build.runner, &with_script(build.copy("empty-script", "")?)?);
    // Python imports from the script's folder first. So a single file runs as a copy that is alone.
    let mut script = path.clone();
    if build.source.own_folder.is_none() {
        script = build.folder.join("solution.py");
        std::fs::write(&script, files::read(path)?)?;
    }
    let program = Program { idle, ..with_script(script)? };
    Ok(checked.map(|_| Compiled::new(program, repairs)))
}

/// Whether the code calls a function that Python 3 lacks, and does not define it or expect the error.
fn calls_python_2(text: &str) -> bool {
    let code = pattern(r#"(?s)#[^\n]*|""".*?"""|"[^"\n]*"|'[^'\n]*'"#).replace_all(text, "");
    ["raw_input", "xrange"].iter().any(|name| {
        pattern(&format!(r"\b{name}\s*\(")).is_match(&code)
            && !pattern(&format!(r"\b{name}\s*=|(def|as|import)\s+{name}\b|NameError|version_info"))
                .is_match(&code)
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("n = int(raw_input())", true)]
    #[case("for i in xrange(3): pass", true)]
    #[case("xrange = range\nfor i in xrange(3): pass", false)]
    #[case("n = input()  # not raw_input()", false)]
    fn recognises_python_2(#[case] text: &str, #[case] expected: bool) {
        assert_eq!(super::calls_python_2(text), expected);
    }
}
