//! A learner copies a `plain.rs`, edits it, checks it and hands it in.

#[allow(dead_code)]
#[path = "programs/basics.rs"]
#[rustfmt::skip]
mod basics;
mod common;

use common::{Outcome, folder_with, xtask};
use rstest::rstest;
use std::fs;
use std::process::Command;

fn plain(problem: &str) -> String {
    fs::read_to_string(format!("../crates/{problem}/src/plain.rs")).unwrap()
}

#[rstest]
fn an_edited_copy_is_judged_and_bundled(#[values("rescue", "frogger", "tempter")] problem: &str) {
    let mine = plain(problem).replace("fn main() {", "fn main() {\n    eprintln!(\"mine\");");
    let folder = folder_with(&[("mine.rs", &mine)]);
    let verified = xtask(folder.path(), &["verify", problem, "--solution", "mine.rs"]);
    assert!(verified.out.ends_with("verdict: accepted\n"), "{}{}", verified.out, verified.err);
    let Outcome { status, out, err } =
        xtask(folder.path(), &["bundle", problem, "--solution", "mine.rs"]);
    assert!(status == 0 && err.contains("and passed") && !err.contains("warning"), "{err}");
    assert!(
        out.split_once('\n').unwrap().1.starts_with(&mine) && out.lines().count() < 300,
        "{out}"
    );
}

#[rstest]
#[case::mistake("=> Weight::Two", "=> Weight::One", "verdict: wrong answer")]
#[case::panic("Some(queue.time())", "Some(None::<u64>.unwrap())", "panicked at mine.rs:17")]
#[case::typo("queue.time()", "queue.tim()", "--> mine.rs:17")]
fn a_bad_edit_is_named(#[case] old: &str, #[case] new: &str, #[case] said: &str) {
    let folder = folder_with(&[("mine.rs", &plain("rescue").replace(old, new))]);
    let outcome = xtask(folder.path(), &["verify", "rescue", "--solution", "mine.rs"]);
    assert!(outcome.status == 1 && outcome.out.contains(said), "{}", outcome.out);
}

#[rstest]
#[case("1 2\nra\n1 x\n", "line 3: expected a number")]
#[case("1 2\nra\n1\n", "line 4: expected a number")]
#[case("1 2\nra\n2 2\nra\n.\n", "line 5: expected a row of 2 cells from .#xra")]
#[case("1 2\nra\n1 2\nRA\n", "line 4: expected a row of 2 cells from .#xra")]
fn the_reader_of_words_refuses_bad_input(#[case] input: &str, #[case] message: &str) {
    let folder = folder_with(&[("input", input)]);
    assert_eq!(xtask(folder.path(), &["bundle", "rescue", "--plain", "-o", "a.rs"]).status, 0);
    assert!(Command::new("rustc").arg("a.rs").current_dir(&folder).status().unwrap().success());
    let input = fs::File::open(folder.path().join("input")).unwrap();
    let output = Command::new(folder.path().join("a")).stdin(input).output().unwrap();
    let ending =
        (output.status.code(), &output.stdout[..], String::from_utf8_lossy(&output.stderr));
    assert_eq!(ending, (Some(1), &b"1\n"[..], format!("error: {message}\n").into()));
}

#[rstest]
#[case("rust", "send.rs", "rustc --edition=2021 send.rs -o send")]
#[ignore = "needs the wasm32 target and a C compiler"]
#[case("c", "send.c", "cc -O2 -Wall -Werror send.c -lm -o send")]
fn a_bundle_behaves_as_the_real_crates_do(
    #[case] lang: &str,
    #[case] file: &str,
    #[case] compile: &str,
) {
    let folder = folder_with(&[("mine.rs", include_str!("programs/basics.rs"))]);
    let outcome =
        xtask(folder.path(), &["bundle", "--solution", "mine.rs", "--lang", lang, "-o", file]);
    assert!(outcome.status == 0 && outcome.err.contains("not run"), "{}", outcome.err);
    let words: Vec<&str> = compile.split(' ').collect();
    assert!(
        Command::new(words[0]).args(&words[1..]).current_dir(&folder).status().unwrap().success()
    );
    let output = Command::new(folder.path().join("send")).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), basics::text());
}

#[rstest]
#[case("use std::collections::HashMap;")]
#[case("fn wave(x: f64) -> f64 { x.sin() }")]
#[ignore = "needs the wasm32 target"]
fn what_c_cannot_take_gets_a_sentence_with_its_line(#[case] line: &str) {
    let folder = folder_with(&[("mine.rs", &format!("fn main() {{}}\n{line}\n"))]);
    let outcome = xtask(folder.path(), &["bundle", "--solution", "mine.rs", "--lang", "c"]);
    let start = format!("error: a C file cannot take `{line}` (line 2 of mine.rs)");
    assert!(outcome.err.starts_with(&start) && outcome.err.lines().count() == 1, "{}", outcome.err);
}
