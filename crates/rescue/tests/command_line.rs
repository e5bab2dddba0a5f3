//! What is particular to this solver's command line.
#![cfg(feature = "cli")]

use assert_cmd::cargo::cargo_bin_cmd;

#[test]
fn prints_json() {
    let input = "1 3\nrxa\n1 3\nr#a\n";
    let expected = r#"{"case":1,"answer":3,"route":[[1,1],[1,2],[1,3]]}
{"case":2,"answer":null,"route":null}
"#;
    cargo_bin_cmd!("rescue").arg("--json").write_stdin(input).assert().success().stdout(expected);
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_keeps_the_earlier_answers() {
    let input = "printf '1 2\\nra\\n16000 16000\\n'; yes $(printf '%16000s' | tr ' ' .)";
    let script = format!("({input}) | (ulimit -v 40000; exec '{}')", env!("CARGO_BIN_EXE_rescue"));
    let output = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b"1\n"[..]));
    assert!(output.stderr.starts_with(b"error: out of memory"));
}

#[test]
fn help() {
    let help = cargo_bin_cmd!("rescue").arg("--help").unwrap().stdout;
    insta::assert_snapshot!(String::from_utf8_lossy(&help).replace(".exe", ""));
}
