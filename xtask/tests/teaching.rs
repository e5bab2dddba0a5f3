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

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut writer, bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn every_student_of_a_download_has_a_row() {
    const RIGHT: &[u8] = b"fn main() { println!(\"1\") }";
    let deep = (0..3).fold(RIGHT.to_vec(), |inner, _| zip(&[("more.zip", &inner)]));
    let download = zip(&[
        ("class/a/mine.rs", RIGHT),
        ("class/a/notes.txt", b""),
        ("class/b/work.zip", &zip(&[("src/copy.rs", RIGHT), ("../../../out.rs", RIGHT)])),
        ("class/c/mine.docx", b""),
        ("class/d.txt", b""),
        ("class/e.zip", b"not a zip file"),
        ("class/f.zip", &deep),
        ("class/g.zip", &zip(&[("huge.rs", &vec![b' '; 65 << 20])])),
        ("class/h.rs", b"fn main() { println!(\"NO\\nYES\") }"),
        ("__MACOSX/class/._h.rs", b""),
    ]);
    let folder = common::folder_with(&[("one.in", "1 2\nar\n")]);
    fs::write(folder.path().join("all.zip"), download).unwrap();
    let verify = |csv| {
        let arguments = "verify rescue --input one.in --solution all.zip --feedback back --csv";
        xtask(folder.path(), &Vec::from_iter(arguments.split(' ').chain([csv])))
    };
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();

    let refused = verify("one.in/marks.csv");
    assert!(refused.err.contains("cannot write") && !folder.path().join("back").exists());
    assert_eq!(verify("marks.csv").status, 1);
    let first = read("marks.csv");
    let without_times =
        regex_lite::Regex::new(r",1,\d+,([^,]*,[^,]*\r)").unwrap().replace_all(&first, ",1,,$1");
    insta::assert_snapshot!(
        "class",
        without_times.trim_start_matches('\u{feff}').replace('\\', "/")
    );
    assert!(read("back/class/h.rs.txt").ends_with("verdict: wrong answer\n"));

    let edited = first.clone() + "late.cpp,accepted\r\n";
    fs::write(folder.path().join("marks.csv"), &edited).unwrap();
    assert!(verify("marks.csv").err.contains("kept the earlier table as marks.1.csv"));
    assert_eq!(read("marks.1.csv"), edited);
}
