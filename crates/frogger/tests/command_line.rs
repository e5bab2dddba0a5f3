//! What is particular to this solver's command line.
#![cfg(feature = "cli")]

use assert_cmd::cargo::cargo_bin_cmd;

#[test]
fn prints_json() {
    let input = "3\n0 0\n6 8\n3 4\n0\n";
    let expected = r#"{"case":1,"answer":5.000,"squared":25,"route":[1,3,2]}
"#;
    cargo_bin_cmd!("frogger").arg("--json").write_stdin(input).assert().success().stdout(expected);
}

#[test]
fn help() {
    let help = cargo_bin_cmd!("frogger").arg("--help").unwrap().stdout;
    insta::assert_snapshot!(String::from_utf8_lossy(&help).replace(".exe", ""));
}
