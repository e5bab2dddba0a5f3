//! Exporting a problem for a course judge.

mod common;

use common::xtask;
use rstest::rstest;
use std::fs;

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
    let export = || {
        xtask(
            folder.path(),
            &["export", "rescue", "--format", "flat", "--seed", "1", "-o", "tests"],
        )
        .status
    };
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

#[test]
fn a_second_export_leaves_the_new_package_and_the_coach_s_files() {
    let folder = tempfile::tempdir().unwrap();
    let export = |more: &[&str]| xtask(folder.path(), &[&["export", "tempter"], more].concat());
    let names = |name: &str| {
        let files =
            walkdir::WalkDir::new(folder.path().join(name)).min_depth(1).sort_by_file_name();
        Vec::from_iter(files.into_iter().map(|file| file.unwrap().file_name().to_owned()))
    };
    assert!(
        export(&["-o", "used", "--strict", "--memory-limit", "32"]).err.contains("turns Java off")
    );
    for name in ["used", "fresh"] {
        fs::create_dir_all(folder.path().join(name)).unwrap();
        fs::write(folder.path().join(name).join("notes.txt"), "mine").unwrap();
        assert!(export(&["-o", name, "--seed", "2"]).err.contains("kept 1 other file"));
    }
    assert_eq!(names("used"), names("fresh"));

    let read = |name| fs::read_to_string(folder.path().join("used").join(name)).unwrap();
    assert!(
        read("problem.yaml").contains("memory: 256")
            && read("domjudge-problem.ini") == "timelimit=1\n"
    );
    insta::assert_snapshot!("statement", read("problem.txt") + &read("problem_en.md"));
}

#[test]
fn an_export_is_secret_and_names_the_seed_that_repeats_it() {
    let folder = tempfile::tempdir().unwrap();
    let export = |more: &[&str]| {
        let arguments = [&["export", "frogger", "--format", "dmoj", "-o", "a.zip"], more].concat();
        let notes = xtask(folder.path(), &arguments).err;
        (fs::read(folder.path().join("a.zip")).unwrap(), notes)
    };
    let (first, notes) = export(&[]);
    assert!(notes.contains("1 s for each test, and 256 MiB"), "{notes}");
    let seed = notes.split(' ').skip_while(|&word| word != "--seed").nth(1).unwrap();
    assert!(export(&[]).0 != first);
    assert!(export(&["--seed", seed]).0 == first);
}

#[test]
fn a_list_of_the_user_s_is_not_taken_for_ours() {
    let folder = common::folder_with(&[("exported.txt", "what I exported last year\n")]);
    let outcome = xtask(folder.path(), &["export", "rescue", "-o", "."]);
    assert_eq!((outcome.status, fs::read_dir(folder.path()).unwrap().count()), (2, 1));
}

/// This list has no seal of its own. Each checksum is the CRC-32 of the file.
#[test]
fn a_folder_of_an_earlier_release_takes_a_second_export() {
    let list = "cbf43926 1.in\ncbf43926 999.in\n";
    let folder = common::folder_with(&[
        ("1.in", "123456789"),
        ("999.in", "123456789"),
        ("exported.txt", list),
    ]);
    let outcome = xtask(folder.path(), &["export", "rescue", "--format", "flat", "-o", "."]);
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    assert!(!folder.path().join("999.in").exists());
}
