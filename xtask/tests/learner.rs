//! A learner copies a `plain.rs`, edits it, checks it and hands it in.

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
        out.split_once('\n').unwrap().1.starts_with(&mine) && out.lines().count() < 500,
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

/// Bundles a problem's `contest.rs`, and returns the folder that holds the program `a`.
fn contest_program(problem: &str) -> tempfile::TempDir {
    let folder = folder_with(&[]);
    let outcome = xtask(folder.path(), &["bundle", problem, "-o", "a.rs"]);
    assert!(
        outcome.status == 0
            && outcome.err.contains("compiled, and passed")
            && !outcome.err.contains("warning"),
        "{}",
        outcome.err
    );
    assert!(Command::new("rustc").arg("a.rs").current_dir(&folder).status().unwrap().success());
    folder
}

#[rstest]
#[case("rescue", 350, "1\x0b3\x0crxa ", "3\n", &["201 1", "0 0", "1 2 aa", "2 1 a a", "1 2 rA", "2 3 r.\n.a.", "1 2 r.a", "1 2 r", "1 99999999999"])]
#[case("frogger", 400, "2\r0\t0\n1000 0 ", "Scenario #1\nFrog Distance = 1000.000\n\n", &["1 0 0", "201", "2 0 0 0 1001", "2 0 0 -1 0", "2 0 0 1.5 0", "2 0 0 0", "2 0 0 0 4294967296"])]
#[case("tempter", 700, &format!("7 7 48 S...... {}......D ", "....... ".repeat(5)), "YES\n", &["8 2 1", "1 2 1 SS", "1 3 1 SDD", "1 2 1 S.", "1 3 1 SDx", "1 2 -1 SD", "0 2 1"])]
fn a_contest_program_is_short_and_refuses_what_it_cannot_answer(
    #[case] problem: &str,
    #[case] max_lines: usize,
    #[case] good: &str,
    #[case] answer: &'static str,
    #[case] bad_cases: &[&str],
) {
    let folder = contest_program(problem);
    assert!(fs::read_to_string(folder.path().join("a.rs")).unwrap().lines().count() <= max_lines);
    let run = |input: String| {
        assert_cmd::Command::new(folder.path().join("a")).write_stdin(input).assert()
    };
    run(good.into()).success().stdout(answer);
    for bad in bad_cases {
        let refused = run(format!("{good}{bad}")).code(1).stdout(answer);
        let message = String::from_utf8_lossy(&refused.get_output().stderr);
        assert!(
            message.starts_with("error: line ") && message.lines().count() == 1,
            "{bad}: {message}"
        );
    }
}
