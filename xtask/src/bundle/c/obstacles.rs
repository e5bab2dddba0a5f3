//! What keeps a program from becoming a C file.
//!
//! The program compiles with the real `std`. So each error is about something that ours lacks.

use crate::bundle::diagnostics::{self, Diagnostic};
use crate::judge::{pattern, report};
use std::collections::BTreeMap;

/// What an error may be about, and what to write in its place. The first that fits is given.
const ADVICE: [(&str, &str); 10] = [
    (r"overflow|out of range", "use `u64` or `i64`, because `usize` has 32 bits there"),
    (
        r"thread_local|sync|Mutex|RwLock|Once|Lazy|Arc",
        "pass the value as an argument, or use `Rc` and `RefCell`",
    ),
    (r"thread", "call the function directly, and turn a very deep recursion into a loop"),
    (r"\b(fs|path|File|os)\b", "read standard input, and write standard output"),
    (r"\bdbg\b", "leave it out, or use `eprintln!`"),
    (r"time|Instant", "count steps in place of time"),
    (r"\benv\b", "leave it out: a judge gives no arguments and no variables"),
    (r"`f(32|64)`", "use arithmetic, `sqrt`, `powi`, `hypot`, `floor`, `ceil` or `round`"),
    (
        r"Hash(Map|Set)|hash_(map|set)|Hasher|RandomState",
        "use the everyday methods, such as `get`, `insert` and `entry`, or a `BTreeMap`",
    ),
    (r"\bio\b|Std(in|out)|Buf", "use `read_line`, `lines` or `read_to_string`, and `writeln!`"),
];

/// Every obstacle in rustc's `errors`, a line each, in the order of the source.
pub(super) fn describe(errors: &str) -> String {
    let mut errors = diagnostics::parse(errors);
    errors.retain(|error| error.level == "error");
    if errors.iter().any(|error| error.rendered.contains("initial memory too small")) {
        return "a C file cannot take more than 20 MiB of `static` values; make the arrays smaller"
            .into();
    }
    let mut obstacles = BTreeMap::new();
    for error in &errors {
        for span in error.primary_spans().map(|span| span.outermost()) {
            let item = report::shorten(&span.marked());
            let line = format!(
                "  {}:{}: `{item}`: {}",
                span.file_name,
                span.line_start,
                advice(error, &item)
            );
            obstacles.entry((&span.file_name, span.line_start, item)).or_insert(line);
        }
    }
    if obstacles.is_empty() {
        return format!(
            "cannot compile for C:\n{}",
            String::from_iter(errors.into_iter().map(|error| error.rendered))
        );
    }
    let lines = Vec::from_iter(obstacles.into_values()).join("\n");
    format!("a C file cannot take these (docs/submitting.md lists what it takes):\n{lines}")
}

fn advice(error: &Diagnostic, item: &str) -> &'static str {
    // One message may be about several items, so the item's own name counts first.
    let fitting = |text: &str| ADVICE.iter().find(|(about, _)| pattern(about).is_match(text));
    fitting(item)
        .or(fitting(&error.message))
        .map_or("write it with `Vec`, `String` and loops", |(_, advice)| advice)
}
