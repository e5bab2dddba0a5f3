//! What is particular to this solver's command line.
#![cfg(feature = "cli")]

use std::path::Path;
use std::process::Command;

fn run(arguments: &[&str]) -> String {
    String::from_utf8(
        Command::new(env!("CARGO_BIN_EXE_frogger")).args(arguments).output().unwrap().stdout,
    )
    .unwrap()
}

#[test]
fn prints_json() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("frogger.in");
    std::fs::write(&file, "3\n0 0\n6 8\n3 4\n0\n").unwrap();
    let expected = r#"{"case":1,"answer":5.000,"squared":25,"route":[1,3,2]}
"#;
    assert_eq!(run(&["--json", file.to_str().unwrap()]), expected);
}

#[test]
fn help() {
    insta::assert_snapshot!(run(&["--help"]).replace(".exe", ""));
}
