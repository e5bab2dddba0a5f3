//! What is particular to this solver's command line.
#![cfg(feature = "cli")]

use std::path::Path;
use std::process::Command;

fn run(arguments: &[&str]) -> String {
    String::from_utf8(
        Command::new(env!("CARGO_BIN_EXE_rescue")).args(arguments).output().unwrap().stdout,
    )
    .unwrap()
}

#[test]
fn prints_json() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rescue.in");
    std::fs::write(&file, "1 3\nrxa\n1 3\nr#a\n").unwrap();
    let expected = r#"{"case":1,"answer":3,"route":[[1,1],[1,2],[1,3]]}
{"case":2,"answer":null,"route":null}
"#;
    assert_eq!(run(&["--json", file.to_str().unwrap()]), expected);
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_keeps_the_earlier_answers() {
    let input = "printf '1 2\\nra\\n16000 16000\\n'; yes $(printf '%16000s' | tr ' ' .)";
    let script = format!("({input}) | (ulimit -v 40000; exec '{}')", env!("CARGO_BIN_EXE_rescue"));
    let output = Command::new("sh").args(["-c", &script]).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b"1\n"[..]));
    assert!(output.stderr.starts_with(b"error: out of memory"));
}

#[test]
fn help() {
    insta::assert_snapshot!(run(&["--help"]).replace(".exe", ""));
}
