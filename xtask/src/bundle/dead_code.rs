//! Asking the compiler which functions of a bundle are never called.

use crate::judge::languages::Tool;
use crate::judge::run::{Ending, Limits, Run, Runner};
use crate::judge::scratch;
use crate::one_file::OneFile;
use anyhow::Result;
use serde_json::Value;

/// The text of `file` without them.
pub(super) fn remove(file: &OneFile, runner: &Runner) -> Result<String> {
    // What is public counts as used.
    let ask =
        |text: &str| Ok(dead_lines(&check(&text.replace("pub ", "pub(crate) "), runner)?.err));
    let shorter = file.without(ask)?.text();
    // The program may have dead code of its own, which still has to compile.
    let compiles = matches!(check(&shorter, runner)?.usage.ending, Ending::Finished);
    Ok(if compiles { shorter } else { file.text() })
}

fn check(text: &str, runner: &Runner) -> Result<Run> {
    const FLAGS: &str =
        "- --edition=2021 --emit=metadata --error-format=json --force-warn=dead_code";
    let mut rustc = Tool::RUSTC.with(FLAGS.split(' '));
    let folder = scratch::folder()?;
    rustc.words.extend(["--out-dir".into(), folder.path().into()]);
    runner.run(&rustc, text.as_bytes(), Limits::GENEROUS)
}

fn dead_lines(messages: &str) -> Vec<usize> {
    let is_ours = |message: &Value| {
        // The methods of a trait have to stay with their `impl`s.
        message["code"]["code"] == "dead_code"
            && !message["spans"].to_string().contains("this trait")
    };
    let messages: Vec<Value> =
        messages.lines().flat_map(serde_json::from_str).filter(is_ours).collect();
    let spans = messages.iter().flat_map(|message| message["spans"].as_array()).flatten();
    spans.filter_map(|span| Some(span["line_start"].as_u64()? as usize)).collect()
}
