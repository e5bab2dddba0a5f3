//! A folder of solutions, such as a class hands in: one row for each file.

use super::marks::{Marks, Question};
use super::mistakes::Mistake;
use super::{Args, given_input};
use crate::Workspace;
use crate::judge::candidate::Candidate;
use crate::judge::files;
use crate::judge::form::Form;
use crate::judge::run::Runner;
use crate::judge::subject::Subject;
use crate::judge::verdict::Verdict;
use crate::judge::{overwrite, report, testdata};
use anyhow::{Result, ensure};
use grid_core::cli::escape;
use grid_core::explain::count;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// The counts are two columns, because Excel would read `3/9` as a date.
const COLUMNS: [&str; 7] =
    ["file", "verdict", "passed", "tests", "time (ms)", "first failing test", "note"];
/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Default)]
struct Row {
    verdict: String,
    passed: usize,
    /// The processor time of the slowest test.
    milliseconds: Option<u128>,
    failing_test: String,
    note: String,
}

/// `path` is the folder, or one file.
pub(super) fn run(
    workspace: &Workspace,
    problem: &'static dyn Subject,
    path: &Path,
    args: &Args,
    out: &mut dyn Write,
) -> Result<bool> {
    if let Some(csv) = &args.csv {
        let is_ours = |bytes: &[u8]| {
            bytes.starts_with(format!("{BYTE_ORDER_MARK}{}\r\n", COLUMNS.join(",")).as_bytes())
        };
        args.overwrite.check(csv, "a table that `verify` wrote", is_ours)?;
    }
    let files = sources(path)?;
    let tests = given_input::or_test_data(workspace, problem, args)?;
    let questions = Question::all(problem, &tests, Form::chosen(args.yours.forms));
    let rows = in_parallel(&files, |file| {
        // A missing compiler says nothing about the student, and must not stop the other files.
        mark(workspace, problem, file, &questions, args).unwrap_or_else(|error| Row {
            verdict: "not judged".into(),
            note: format!("{error:#}"),
            ..Row::default()
        })
    });

    let cells = |(file, row): (&PathBuf, &Row)| {
        let name =
            file.strip_prefix(path).ok().filter(|name| *name != Path::new("")).unwrap_or(file);
        let time = row.milliseconds.map_or(String::new(), |time| time.to_string());
        let (passed, tests) = (row.passed.to_string(), questions.len().to_string());
        vec![
            report::path(name),
            row.verdict.clone(),
            passed,
            tests,
            time,
            row.failing_test.clone(),
            escape(&row.note),
        ]
    };
    let table: Vec<Vec<String>> = files.iter().zip(&rows).map(cells).collect();
    let accepted = rows.iter().filter(|row| row.verdict == Verdict::Accepted.to_string()).count();
    if let Some(csv) = &args.csv {
        overwrite::write(csv, to_csv(&table)?)?;
    }
    writeln!(
        out,
        "{}\n\n{accepted} of {} accepted",
        report::table(&COLUMNS, &table),
        count(rows.len(), "file")
    )?;
    Ok(accepted == rows.len())
}

fn sources(path: &Path) -> Result<Vec<PathBuf>> {
    // Editors and macOS leave hidden files, such as `._mine.cpp`, that nobody handed in.
    let is_visible = |file: &Path| {
        !file
            .strip_prefix(path)
            .unwrap_or(file)
            .iter()
            .any(|part| part.to_string_lossy().starts_with('.'))
    };
    let mut files = testdata::sources(path)?;
    files.retain(|file| is_visible(file));
    ensure!(!files.is_empty(), "{} holds no source file", report::path(path));
    let others =
        files::under(path, |file| is_visible(file) && !files.iter().any(|source| source == file))?;
    if let Some(first) = others.first() {
        report::note(format!(
            "left out {} in no known language, such as {}",
            count(others.len(), "file"),
            report::path(first)
        ));
    }
    Ok(files)
}

/// Limits count processor time, and a time limit is confirmed alone, so sharing the cores is fair.
fn in_parallel(files: &[PathBuf], judge: impl Fn(&Path) -> Row + Sync) -> Vec<Row> {
    let rows: Vec<OnceLock<Row>> = files.iter().map(|_| OnceLock::new()).collect();
    let (next, bar) = (AtomicUsize::new(0), report::progress(files.len()));
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|&index| index < files.len()) {
            bar.set_message(format!(
                "{} of {}: {}",
                index + 1,
                files.len(),
                report::path(&files[index])
            ));
            rows[index].get_or_init(|| judge(&files[index]));
            bar.inc(1);
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(work)));
    rows.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn mark(
    workspace: &Workspace,
    problem: &dyn Subject,
    file: &Path,
    questions: &[Question],
    args: &Args,
) -> Result<Row> {
    let runner = Runner::new(workspace)?;
    let Ok(solution) = args.yours.compile(file, problem, &runner)? else {
        return Ok(Row { verdict: Verdict::CompileError.to_string(), ..Row::default() });
    };
    let candidate = Candidate::new(problem, &runner, &solution);
    let marks = Marks::take(&candidate, questions, args.yours.strict)?;
    let slow = marks
        .0
        .iter()
        .filter(|mark| mark.is_forgiven)
        .map(|mark| format!("warning: too slow on the strict test {}", mark.name()));
    Ok(Row {
        verdict: marks.summary(&candidate)?,
        passed: marks.passed().count(),
        milliseconds: marks
            .0
            .iter()
            .map(|mark| mark.attempt.run.usage.processor_time.as_millis())
            .max(),
        failing_test: marks
            .failure(&Mistake::all(workspace, problem)?)
            .map(|mark| mark.name())
            .unwrap_or_default(),
        note: solution.repairs.iter().cloned().chain(slow).collect::<Vec<_>>().join("; "),
    })
}

fn to_csv(table: &[Vec<String>]) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    writer.write_record(COLUMNS)?;
    for row in table {
        // A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
        let as_text = |cell: &String| {
            if cell.trim_start().starts_with(['=', '+', '-', '@']) {
                format!("'{cell}")
            } else {
                cell.clone()
            }
        };
        writer.write_record(row.iter().map(as_text))?;
    }
    Ok(writer.into_inner()?)
}
