//! The Kattis problem package format, in its legacy version, which DOMjudge reads too.
//!
//! What is particular to one problem comes from `testdata/PROBLEM/package`.

use super::statement::Statement;
use super::{Args, Files, Pair};
use crate::Workspace;
use crate::judge::files;
use crate::judge::subject::{Facts, Subject};
use crate::judge::verdict::Verdict;
use crate::judge::{report, testdata};
use anyhow::{Context, Result};
use grid_core::Framing;
use std::fs;
use std::path::Path;

const VALIDATOR: &str = include_str!("../../templates/export/validator.cpp");

const DEFAULT_MEMORY_MIB: u64 = 256;
const JAVA_RESERVE_MIB: u64 = 128;

pub(super) fn package(workspace: &Workspace, args: &Args, pairs: &[Pair]) -> Result<Files> {
    let (problem, facts) = (args.problem, args.problem.facts());
    let folder = workspace.testdata.join(problem.name()).join("package");
    let part = |name: &str| fs::read_to_string(folder.join(name)).ok();
    let place = |name: &str| workspace.show(&folder.join(name));
    let mut files = solutions(workspace, problem, args.strict)?;
    let mut add = |name: &str, text: &[u8]| files.insert(name.into(), text.into());

    // The home judges compare the output exactly.
    let mut validation = "validator_flags: case_sensitive space_change_sensitive";
    if facts.has_checker {
        let checker = part("checker.cpp").with_context(|| {
            format!("cannot export the checker of {}, because it is Rust inside the crate. Write it as a Kattis output validator in {}", problem.name(), place("checker.cpp"))
        })?;
        add("output_validators/checker/checker.cpp", checker.as_bytes());
        validation = "validation: custom";
    }
    let statement = Statement::read(workspace, problem)?;
    let rules = part("case.h").unwrap_or_else(|| {
        report::note(format!(
            "there is no {}, so the package's validator checks only the layout",
            place("case.h")
        ));
        "#define LAYOUT_ONLY\n".into()
    });
    let memory = args.memory_limit.unwrap_or(facts.limits.memory_mib.max(DEFAULT_MEMORY_MIB));
    if memory <= JAVA_RESERVE_MIB {
        anstream::eprintln!(
            "warning: DOMjudge keeps {JAVA_RESERVE_MIB} MiB for Java itself. With a limit of {memory} MiB, the first Java submission turns Java off for the whole server."
        );
    }
    let (title, seconds) = (&statement.title, facts.limits.time.as_secs_f64());

    add(
        "problem.yaml",
        format!("name: {title:?}\n{validation}\nlimits:\n  memory: {memory}\n").as_bytes(),
    );
    add("domjudge-problem.ini", format!("timelimit={seconds}\n").as_bytes());
    add("problem_statement/problem.en.tex", statement.latex.as_bytes());
    // DOMjudge reads the first of these, and Hydro the second.
    add("problem.txt", statement.text(pairs).as_bytes());
    add("problem_en.md", statement.markdown(pairs).as_bytes());
    add("input_validators/validator/validator.cpp", VALIDATOR.as_bytes());
    add("input_validators/validator/case.h", (framing(&facts) + &rules).as_bytes());
    for (pair, number) in pairs.iter().zip(1..) {
        let group = if pair.is_sample { "sample" } else { "secret" };
        let name = format!("data/{group}/{number:02}-{}", safe_name(&pair.name));
        add(&format!("{name}.in"), &pair.input);
        add(&format!("{name}.ans"), pair.answer.as_bytes());
    }
    if !files.keys().any(|name| name.starts_with("submissions/accepted/")) {
        report::note(
            "no accepted solution is filed, and Kattis needs one; `bundle --plain --lang c` writes one",
        );
    }
    Ok(files)
}

/// The constants that the validator needs.
fn framing(facts: &Facts) -> String {
    format!(
        "const bool IS_COUNTED = {};\nconst std::string CASE_ENDING = {:?}, TERMINATOR = {:?};\n\n",
        facts.framing == Framing::Counted,
        facts.case_ending,
        facts.terminator
    )
}

fn solutions(workspace: &Workspace, problem: &dyn Subject, is_strict: bool) -> Result<Files> {
    let mut files = Files::new();
    for (path, verdict) in testdata::filed_solutions(workspace, problem)? {
        let source = files::read(&path)?;
        let needs = |option: &str| {
            String::from_utf8_lossy(&source).contains(&format!("fails only with {option}"))
        };
        // The format has four verdicts.
        let folder = match verdict {
            _ if needs("--forms") || (needs("--strict") && !is_strict) => None,
            Verdict::Accepted => Some("accepted"),
            Verdict::WrongAnswer | Verdict::PresentationError => Some("wrong_answer"),
            // Endless output is stopped there by the time limit.
            Verdict::TimeLimit | Verdict::OutputLimit => Some("time_limit_exceeded"),
            Verdict::RunTimeError | Verdict::MemoryLimit => Some("run_time_error"),
            Verdict::CompileError => None,
        };
        match folder {
            Some(folder) => {
                _ = files.insert(format!("submissions/{folder}/{}", file_name(&path)), source)
            }
            None => report::note(format!(
                "left out {}, because this package cannot show its mistake",
                workspace.show(&path)
            )),
        }
    }
    Ok(files)
}

fn file_name(path: &Path) -> String {
    safe_name(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// The format allows few characters in a name.
fn safe_name(name: &str) -> String {
    name.replace(|c: char| !c.is_ascii_alphanumeric() && !"._".contains(c), "-")
}
