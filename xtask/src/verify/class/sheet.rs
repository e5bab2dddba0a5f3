//! The table of a class, as a CSV file.

use super::rows::Row;
use crate::support::report;
use anyhow::Result;
use grid_core::cli::escape;

/// The counts are two columns, because Excel would read `3/9` as a date.
pub(super) const COLUMNS: [&str; 8] =
    ["file", "verdict", "passed", "tests", "time (ms)", "first failing test", "note", "student"];
/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn cells(row: &Row, tests: usize) -> Vec<String> {
    vec![
        report::path(&row.file),
        row.verdict.clone(),
        row.passed.map_or(String::new(), |passed| passed.to_string()),
        row.passed.map_or(String::new(), |_| tests.to_string()),
        row.milliseconds.map_or(String::new(), |time| time.to_string()),
        row.failing_test.clone(),
        escape(&row.notes.join("; ")),
        row.student.as_ref().map_or(String::new(), |student| escape(&student.name)),
    ]
}

/// Whether a file began as our table. A spreadsheet may have saved it since, with more in it.
pub(super) fn has_our_header(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes)
        .trim_start_matches(BYTE_ORDER_MARK)
        .starts_with(&COLUMNS[..4].join(","))
}

pub(super) fn to_csv(table: &[Vec<String>]) -> Result<Vec<u8>> {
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
