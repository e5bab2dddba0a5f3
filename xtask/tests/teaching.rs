//! What a coach does: mark a class, and export a problem. Nothing here needs more than Rust.

mod common;

use common::xtask;
use rstest::rstest;
use std::fs;

#[test]
fn marks_every_file_of_a_class() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    write("one.in", "1 2\nar\n");
    write("class/=1+1.rs", "nonsense");
    write("class/hangs.rs", "fn main() { loop { std::hint::spin_loop() } }");
    write("class/张三, 2班.RS", "fn main() { println!(\"1\") }");
    let outcome = xtask(
        folder.path(),
        &["verify", "rescue", "--input", "one.in", "--solution", "class", "--csv", "marks.csv"],
    );
    assert!(
        outcome.status == 1 && outcome.out.ends_with("1 of 3 files accepted\n"),
        "{}{}",
        outcome.out,
        outcome.err
    );

    let table = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    let starts = [
        "\u{feff}file,verdict,passed,",
        "'=1+1.rs,compile error,0,1,",
        "hangs.rs,time limit,0,1,",
        "\"张三, 2班.RS\",accepted,1,1,",
    ];
    assert_eq!(table.matches("\r\n").count(), starts.len());
    assert!(table.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{table}");
}

#[rstest]
fn the_same_seed_exports_the_same_bytes(#[values("rescue", "frogger", "tempter")] problem: &str) {
    let folder = tempfile::tempdir().unwrap();
    let export = |seed| {
        let outcome = xtask(folder.path(), &["export", problem, "--seed", seed, "-o", "a.zip"]);
        assert_eq!(outcome.status, 0, "{}", outcome.err);
        fs::read(folder.path().join("a.zip")).unwrap()
    };
    let first = export("1");
    assert!(first == export("1") && first != export("2"));
}

#[test]
fn a_flat_export_is_numbered_pairs_and_spares_an_edited_file() {
    let folder = tempfile::tempdir().unwrap();
    let export =
        || xtask(folder.path(), &["export", "rescue", "--format", "flat", "-o", "tests"]).status;
    let answer = folder.path().join("tests/1.out");
    assert_eq!((export(), export(), &*fs::read_to_string(&answer).unwrap()), (0, 0, "13\n"));
    assert_eq!(
        xtask(folder.path(), &["validate", "rescue", "tests/1.in", "tests/17.in"]).status,
        0
    );
    assert_eq!(
        xtask(folder.path(), &["validate", "rescue", "tests/1.in", "tests/1.out"]).status,
        1
    );
    fs::write(&answer, "mine").unwrap();
    assert_eq!((export(), &*fs::read_to_string(&answer).unwrap()), (2, "mine"));
}
