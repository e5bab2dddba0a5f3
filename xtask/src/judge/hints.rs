//! What to try next. A hint is given only where the evidence supports it.

use super::candidate::{Attempt, Candidate, Exercise};
use super::languages::{Language, Source};
use super::report;
use super::run::{Limits, MIB};
use super::verdict::Verdict;
use crate::judge::pattern;
use anyhow::Result;
use grid_core::cli::escape;

/// The stack that Visual C++ gives a program.
const WINDOWS_STACK: u64 = MIB;

/// The `hint:` lines for a failed attempt.
pub(crate) fn after_failure(candidate: &Candidate, attempt: &Attempt) -> String {
    let Some((source, _)) = &candidate.solution.origin else { return String::new() };
    let is_silent = attempt.run.out.trim().is_empty();
    let redirection = find_line(source, r"\bfreopen(_s)?\s*\(").filter(|_| is_silent).map(|place| {
        format!("the program printed nothing, and {place} calls `freopen`. A judge uses standard input and output, so remove the call or put it inside `#ifndef ONLINE_JUDGE`.")
    });
    let crash = (attempt.verdict == Verdict::RunTimeError)
        .then(|| sanitizer_finding(candidate, source, attempt))
        .flatten();
    redirection.into_iter().chain(crash).map(|hint| format!("hint: {hint}\n")).collect()
}

/// Hints about a program that passed `exercises` here, and may still fail on a home judge.
pub(crate) fn about_home_judges<'a>(
    candidate: &Candidate,
    exercises: impl Iterator<Item = &'a Exercise> + Clone,
) -> Result<String> {
    let Some((source, options)) = &candidate.solution.origin else { return Ok(String::new()) };
    let mut text = String::new();
    let has_decimals =
        exercises.clone().any(|exercise| pattern(r"\d\.\d").is_match(&exercise.expected));
    if let Some(place) =
        find_line(source, r#"\bprintf\s*\(\s*"[^"]*%[-+ 0-9.]*lf"#).filter(|_| has_decimals)
    {
        text += &format!(
            "hint: {place} has `%lf` in `printf`. People report that it fails under POJ's G++. `%f` works everywhere.\n"
        );
    }
    let is_native = source.language.is_c_family() || source.language == Language::Pascal;
    if cfg!(unix) && is_native && !options.sanitize {
        let limits = Limits { stack_bytes: Some(WINDOWS_STACK), ..candidate.limits };
        for exercise in exercises {
            if (Candidate { limits, ..*candidate }).attempt(exercise.clone())?.verdict
                == Verdict::RunTimeError
            {
                text += "warning: the program crashes with a stack of 1 MiB, and a judge on Windows may give no more.\n";
                text += "hint: make large local arrays global or static, and avoid very deep recursion.\n";
                break;
            }
        }
    }
    Ok(text)
}

/// "line N", for the first line of C or C++ that matches outside a comment.
fn find_line(source: &Source, what: &str) -> Option<String> {
    let keep_line_ends =
        |comment: &regex_lite::Captures| "\n".repeat(comment[0].matches('\n').count());
    let code = pattern(r"//[^\n]*|/\*(?s:.*?)\*/").replace_all(&source.text, keep_line_ends);
    // The compiler is given ONLINE_JUDGE, so it never sees these lines either.
    let code = pattern(
        r"#\s*(ifndef\s+ONLINE_JUDGE|ifdef\s+\w*(LOCAL|DEBUG)\w*|if\s+0)(?s:.*?)#\s*e(ndif|lse)",
    )
    .replace_all(&code, keep_line_ends);
    let found = pattern(what).find(&code).filter(|_| source.language.is_c_family())?;
    Some(format!("line {}", code[..found.start()].matches('\n').count() + 1))
}

/// Runs the failing input again under the sanitizers, and names the line that they blame.
fn sanitizer_finding(candidate: &Candidate, source: &Source, attempt: &Attempt) -> Option<String> {
    let sanitized = candidate.solution.sanitized(candidate.runner)?;
    let log = candidate
        .runner
        .run(&sanitized.program, &attempt.exercise.input, sanitized.limits)
        .ok()?
        .err;
    let fault = pattern(r"runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+)").captures(&log)?;
    let fault = escape(fault.get(1).or(fault.get(2))?.as_str());
    let name = regex_lite::escape(&source.path.file_name()?.to_string_lossy());
    let line = pattern(&format!(r"{name}:(\d+)"))
        .captures(&log)
        .and_then(|found| found[1].parse::<usize>().ok());
    Some(match line.and_then(|line| Some((line, source.text.lines().nth(line.checked_sub(1)?)?))) {
        Some((line, code)) => {
            format!(
                "the sanitizers found a fault on line {line}: {fault}\n{}",
                report::section(&format!("line {line}"), code.trim()).trim_end()
            )
        }
        None => format!("the sanitizers found a fault: {fault}"),
    })
}
