//! The table of a class, as a CSV file.

use crate::judge::{files, overwrite, report};
use anyhow::Result;
use std::path::Path;

/// The counts are two columns, because Excel would read `3/9` as a date.
pub(super) const COLUMNS: [&str; 7] =
    ["file", "verdict", "passed", "tests", "time (ms)", "first failing test", "note"];
/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Whether a file began as our table. A spreadsheet may have saved it since, with more in it.
pub(super) fn is_ours(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes)
        .trim_start_matches(BYTE_ORDER_MARK)
        .starts_with(&COLUMNS.join(","))
}

/// A coach may have added to the earlier table, so it is kept under a number.
pub(super) fn save(path: &Path, table: &[Vec<String>]) -> Result<()> {
    let new = to_csv(table)?;
    let earlier = if path.is_file() { files::read(path)? } else { Vec::new() };
    if !earlier.is_empty() && earlier != new {
        let mut names = (1..).map(|number| path.with_extension(format!("{number}.csv")));
        let kept = names.find(|name| !name.exists()).expect("there are always more numbers");
        overwrite::write(&kept, earlier)?;
        report::note(format!("kept the earlier table as {}", report::path(&kept)));
    }
    overwrite::write(path, new)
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
