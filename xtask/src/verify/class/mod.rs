//! The solutions that a class hands in: one row for each file, and at least one for each student.

mod download;
mod sheet;

use super::{Args, given_input, marks, yours};
use crate::judge::judging::{Judge, Outcome};
use crate::judge::mistakes::Mistake;
use crate::judge::run::Runner;
use crate::judge::subject::Subject;
use crate::judge::testdata::Test;
use crate::judge::verdict::Verdict;
use crate::judge::{overwrite, pattern, report, testdata};
use crate::{Workspace, problems};
use anyhow::{Result, ensure};
use download::{Content, Download, Item};
use grid_core::cli::escape;
use grid_core::explain::count;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

#[derive(Default)]
struct Row {
    verdict: String,
    passed: usize,
    /// The processor time of the slowest test.
    milliseconds: Option<u128>,
    failing_test: String,
    notes: Vec<String>,
    /// What `verify` would print for this file alone.
    report: String,
}

impl Row {
    fn not_judged(why: &str) -> Self {
        let report = format!("note: {why}\nverdict: not judged\n");
        Self { verdict: "not judged".into(), notes: vec![why.into()], report, ..Self::default() }
    }
}

/// `path` is the folder, a zip file, or one source file.
pub(super) fn run(
    workspace: &Workspace,
    problem: &'static dyn Subject,
    path: &Path,
    args: &Args,
    out: &mut dyn Write,
) -> Result<bool> {
    if let Some(csv) = &args.csv {
        args.overwrite.check(csv, "a table that `verify` wrote", sheet::is_ours)?;
    }
    let feedback_folder = args.feedback.as_ref().and_then(|folder| folder.canonicalize().ok());
    let is_ours = |path: &Path| match path.extension().and_then(|extension| extension.to_str()) {
        Some("csv") => fs::read(path).is_ok_and(|bytes| sheet::is_ours(&bytes)),
        Some("txt") if fs::read(path).is_ok_and(|bytes| is_report(&bytes)) => true,
        _ => feedback_folder.is_some() && path.canonicalize().ok() == feedback_folder,
    };
    let download = Download::open(path, &is_ours)?;
    let items = &download.items;
    ensure!(!items.is_empty(), "{} holds no source file", report::path(path));
    if download.left_out > 0 {
        report::note(format!(
            "left out {} in no known language, beside source files",
            count(download.left_out, "file")
        ));
    }
    let feedback = |item: &Item| {
        let name = if item.name == path { Path::new(path.file_name()?) } else { &item.name };
        Some(args.feedback.as_ref()?.join(format!("{}.txt", name.display())))
    };
    for file in items.iter().filter_map(feedback) {
        args.overwrite.check(&file, "a report as `verify` wrote it", is_report)?;
    }

    let tests = given_input::or_test_data(workspace, problem, args)?;
    let mut rows = in_parallel(items, |item| match &item.content {
        // A missing compiler says nothing about the student, and must not stop the other files.
        Content::Source(file) => mark(workspace, problem, file, &tests, args)
            .unwrap_or_else(|error| Row::not_judged(&format!("{error:#}"))),
        Content::Refused(why) => Row::not_judged(why),
        Content::OtherFile => Row::not_judged("it is not a source file in a known language"),
        Content::Folder => Row::not_judged("it holds no source file in a known language"),
    });
    note_copies(items, &mut rows);

    let cells = |(item, row): (&Item, &Row)| {
        let time = row.milliseconds.map_or(String::new(), |time| time.to_string());
        let (passed, tests, note) =
            (row.passed.to_string(), tests.len().to_string(), escape(&row.notes.join("; ")));
        vec![
            report::path(&item.name),
            row.verdict.clone(),
            passed,
            tests,
            time,
            row.failing_test.clone(),
            note,
        ]
    };
    let table: Vec<Vec<String>> = items.iter().zip(&rows).map(cells).collect();
    let accepted = rows.iter().filter(|row| row.verdict == Verdict::Accepted.to_string()).count();
    let files = items.iter().filter_map(source).count();
    let others = match items.len() - files {
        0 => String::new(),
        others => format!("; {others} more not judged"),
    };
    let shown = writeln!(
        out,
        "{}\n\n{accepted} of {} accepted{others}",
        report::table(&sheet::COLUMNS, &table),
        count(files, "file")
    );
    if let Some(csv) = &args.csv {
        sheet::save(csv, &table)?;
    }
    for (item, row) in items.iter().zip(&rows) {
        // A student does not know the file by the place where it was unpacked.
        let place = source(item).unwrap_or(&item.name).display().to_string();
        let text = anstream::adapter::strip_str(&row.report)
            .to_string()
            .replace(&place, &report::path(&item.name));
        feedback(item).map_or(Ok(()), |file| overwrite::write(&file, text))?;
    }
    shown?;
    Ok(files > 0 && accepted == files)
}

fn source(item: &Item) -> Option<&PathBuf> {
    if let Content::Source(file) = &item.content { Some(file) } else { None }
}

fn is_report(bytes: &[u8]) -> bool {
    pattern(r"(?s)^(test  |note: |the compiler said:).*\nverdict: [^\n]*\n$")
        .is_match(&String::from_utf8_lossy(bytes))
}

fn note_copies(items: &[Item], rows: &mut [Row]) {
    let texts: Vec<_> = items.iter().map(|item| fs::read(source(item)?).ok()).collect();
    for (index, row) in rows.iter_mut().enumerate().filter(|(index, _)| texts[*index].is_some()) {
        let copy = (0..items.len()).find(|&other| other != index && texts[other] == texts[index]);
        row.notes.extend(copy.map(|other| format!("identical to {}", items[other].name.display())));
    }
}

/// Limits count processor time, and a time limit is confirmed alone, so sharing the cores is fair.
fn in_parallel(files: &[Item], judge: impl Fn(&Item) -> Row + Sync) -> Vec<Row> {
    let rows: Vec<OnceLock<Row>> = files.iter().map(|_| OnceLock::new()).collect();
    let (next, bar) = (AtomicUsize::new(0), report::progress(files.len()));
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|&index| index < files.len()) {
            bar.set_message(format!(
                "{} of {}: {}",
                index + 1,
                files.len(),
                report::path(&files[index].name)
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
    tests: &[Test],
    args: &Args,
) -> Result<Row> {
    let runner = Runner::new(workspace)?;
    let solution = match args.yours.compile(file, problem, &runner)? {
        Ok(solution) => solution,
        Err(error) => {
            return Ok(Row {
                verdict: Verdict::CompileError.to_string(),
                report: error.report(),
                ..Row::default()
            });
        }
    };
    let judge = Judge::new(problem, &runner, &solution);
    let outcomes: Vec<Outcome> =
        judge.run_all(tests.to_vec(), args.yours.strict).collect::<Result<_>>()?;
    let (verdict, failure) = (
        marks::summary(&judge, &outcomes)?,
        marks::failure(&outcomes, &Mistake::all(workspace, problem)?),
    );
    let mut notes = solution.repairs.clone();
    let slow = outcomes.iter().filter(|mark| mark.is_forgiven);
    notes.extend(
        slow.map(|mark| format!("warning: too slow on the strict test {}", mark.test.name())),
    );
    if failure.is_some() {
        notes.extend(
            other_problem(workspace, &judge).map(|name| format!("it passes the sample of {name}")),
        );
    }
    let mut report: String =
        solution.notes().iter().map(|note| format!("note: {note}\n")).collect();
    if args.feedback.is_some() {
        report += &format!(
            "{}\n\n{}verdict: {verdict}\n",
            yours::table(&outcomes),
            yours::findings(workspace, &judge, &outcomes)?
        );
    }
    Ok(Row {
        verdict,
        passed: outcomes.iter().filter(|outcome| outcome.has_passed()).count(),
        milliseconds: outcomes.iter().map(|mark| mark.run.usage.processor_time.as_millis()).max(),
        failing_test: failure.map(|mark| mark.test.name()).unwrap_or_default(),
        notes,
        report,
    })
}

/// A student may have handed in the solution to another problem.
fn other_problem(workspace: &Workspace, judge: &Judge) -> Option<&'static str> {
    let passes = |problem: &dyn Subject| {
        let sample = testdata::tests(workspace, problem)
            .ok()?
            .into_iter()
            .find(|test| test.group == "sample")?;
        let outcome = Judge { problem, ..*judge }.run(sample);
        Some(outcome.ok()?.verdict == Verdict::Accepted)
    };
    let mut others =
        problems::chosen(None).into_iter().filter(|other| other.name() != judge.problem.name());
    others.find(|&other| passes(other) == Some(true)).map(|other| other.name())
}
