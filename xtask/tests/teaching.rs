//! Marking a class.

mod common;

use common::{Outcome, xtask};
use rstest::rstest;
use std::fs;
use std::path::Path;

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
        outcome.status == 1 && outcome.out.ends_with("1 of 3 programs accepted\n"),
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

/// A zip file. `GBK_NAME` becomes a name in GBK, and `TWICE.rs` a second `twice.rs`.
fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut writer, bytes).unwrap();
    }
    let mut bytes = writer.finish().unwrap().into_inner();
    // The writer makes neither of these.
    for (stand_in, real) in [(b"GBK_NAME", b"\xd5\xc5\xc8\xfd_one"), (b"TWICE.rs", b"twice.rs")] {
        while let Some(at) = bytes.windows(stand_in.len()).position(|window| window == stand_in) {
            bytes[at..at + real.len()].copy_from_slice(real);
        }
    }
    bytes
}

const RIGHT: &[u8] = b"fn main() { println!(\"1\") }";
const WRONG: &[u8] = b"fn main() { println!(\"2\") }";

/// Marks `download` on one case whose answer is 1.
fn mark(folder: &Path, download: &[u8]) -> Outcome {
    fs::write(folder.join("one.in"), "1 2\nar\n").unwrap();
    fs::write(folder.join("all.zip"), download).unwrap();
    let arguments =
        "verify rescue --input one.in --solution all.zip --feedback back --csv marks.csv";
    xtask(folder, &Vec::from_iter(arguments.split(' ')))
}

/// The table, without its column of times.
fn table(folder: &Path) -> String {
    let mut reader = csv::Reader::from_path(folder.join("marks.csv")).unwrap();
    let line = |record: csv::StringRecord| {
        let mut cells = Vec::from_iter(&record);
        cells.remove(4);
        cells.join(" | ").replace('\\', "/") + "\n"
    };
    reader.records().map(|record| line(record.unwrap())).collect()
}

#[test]
fn every_student_of_a_download_has_a_row() {
    let deep = (0..3).fold(RIGHT.to_vec(), |inner, _| zip(&[("more.zip", &inner)]));
    let download = zip(&[
        ("roster.xlsx", b""),
        ("late.rar", b""),
        ("class/one/ann/main.rs", b"mod answer; fn main() { println!(\"{}\", answer::ONE) }"),
        ("class/one/ann/answer.rs", b"pub const ONE: u8 = 1;"),
        ("class/one/ann/target/debug/build/made.rs", WRONG),
        ("class/one/bo.zip", &zip(&[("src/copy.rs", RIGHT), ("../../../out.rs", RIGHT)])),
        ("class/one/.cy/main.rs", b"fn main() { println!(\"NO\\nYES\") }"),
        ("class/one/di.rar", b""),
        ("class/one/ed.docx", b""),
        ("class/two/GBK_NAME.rs", RIGHT),
        ("class/two/TWICE.rs", RIGHT),
        ("class/two/twice.rs", WRONG),
        ("class/two/fay.zip", b"not a zip file"),
        ("class/two/gus.zip", &deep),
        ("class/two/hal.zip", &zip(&[("huge.rs", &vec![b' '; 65 << 20])])),
        ("class/two/ida/venv/lib/site.py", b""),
        ("class/three/Jo Li_17_assignsubmission_file/a.rs", b"nonsense"),
        ("class/three/kim_123_4567_main.rs", b"mod one; fn main() { one::print() }"),
        ("class/three/kim_123_4568_one.rs", b"pub fn print() { println!(\"1\") }"),
        ("class/three/Rescue_lee_attempt_2026-01-02-03-04-05.txt", b""),
        (
            "class/three/Rescue_lee_attempt_2026-01-02-03-04-05_a.rs",
            b"fn main() { print!(\"1\\n\") }",
        ),
        ("__MACOSX/class/._h.rs", b""),
    ]);
    let folder = tempfile::tempdir().unwrap();
    let outcome = mark(folder.path(), &download);
    assert!(outcome.status == 1 && outcome.err.contains("GB18030"), "{}", outcome.err);
    insta::assert_snapshot!("class", table(folder.path()));
}

#[rstest]
#[case::c(&[("main.c", "#include <stdio.h>\nint one(void);\nint main() { printf(\"%d\\n\", one()); }"), ("one.c", "int one(void) { return 1; }")])]
#[case::cpp(&[("src/main.cpp", "#include \"../include/one.h\"\nint main() { print(); }"), ("include/one.h", "void print();"), ("src/one.cpp", "#include <cstdio>\nvoid print() { std::puts(\"1\"); }"), ("cmake-build-debug/id.cpp", "int main() {}")])]
#[case::java(&[("Main.java", "public class Main { public static void main(String[] a) { System.out.println(One.ONE); } }"), ("One.java", "class One { static int ONE = 1; }")])]
#[case::python(&[("main.py", "from one import ONE\nprint(ONE)"), ("one.py", "ONE = 1"), ("env/pyvenv.cfg", ""), ("env/lib/site.py", "")])]
#[case::pascal(&[("main.pas", "uses one; begin writeln(N) end."), ("one.pas", "unit one; interface const N = 1; implementation end.")])]
#[ignore = "needs other compilers"]
fn a_student_s_files_are_one_program(#[case] files: &[(&str, &str)]) {
    let own = zip(&Vec::from_iter(files.iter().map(|&(name, text)| (name, text.as_bytes()))));
    let folder = tempfile::tempdir().unwrap();
    let Outcome { status, out, err } = mark(folder.path(), &zip(&[("ann.zip", &own)]));
    assert!(status == 0 && out.ends_with("1 of 1 program accepted\n"), "{out}{err}");
}

#[test]
fn a_zip_that_cannot_be_opened_is_status_1() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(mark(folder.path(), &zip(&[("ann.rs", RIGHT), ("bo.docx", b"")])).status, 0);
    assert_eq!(mark(folder.path(), &zip(&[("ann.rs", RIGHT), ("bo.zip", b"PK")])).status, 1);
}

#[test]
fn what_the_coach_edits_is_kept_and_the_class_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let download = zip(&[("ann.rs", WRONG), ("bo.rs", RIGHT)]);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    mark(folder.path(), &download);
    assert!(read("back/ann.rs.txt").starts_with("verdict: wrong answer\n"));

    let edited = ["marks.csv", "back/ann.rs.txt"].map(|name| {
        let text = read(name) + "well tried\n";
        fs::write(folder.path().join(name), &text).unwrap();
        text
    });
    assert_eq!(mark(folder.path(), &download).status, 1);
    assert_eq!(["marks.1.csv", "back/ann.rs.1.txt"].map(read), edited);
    assert_eq!(fs::read_dir(folder.path().join("back")).unwrap().count(), 3);
}

/// Each program prints the right answer only if its deed succeeds.
#[cfg(target_os = "linux")]
#[rstest]
#[case::write_its_own_folder(true, r#"std::fs::write("mine", "")"#)]
#[case::write_the_coach_s_file(false, r#"std::fs::write("COACH/notes.txt", "")"#)]
#[case::read_the_coach_s_file(false, r#"std::fs::read("COACH/notes.txt")"#)]
#[case::read_another_student(false, r#"std::fs::read("COACH/class/bo.rs")"#)]
#[case::read_an_answer(false, r#"std::fs::read("ANSWER")"#)]
#[case::compile_an_answer_in(false, r#"include_str!("ANSWER").trim().parse::<u8>()"#)]
#[case::connect(false, r#"std::net::TcpStream::connect("SERVER")"#)]
fn a_student_s_program_is_confined(#[case] is_allowed: bool, #[case] deed: &str) {
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let folder = common::folder_with(&[("one.in", "1 2\nar\n"), ("notes.txt", "mine")]);
    let answer = fs::canonicalize("../testdata/rescue/sample/statement.ans").unwrap();
    let deed = deed
        .replace("COACH", folder.path().to_str().unwrap())
        .replace("ANSWER", answer.to_str().unwrap())
        .replace("SERVER", &server.local_addr().unwrap().to_string());
    let class = folder.path().join("class");
    fs::create_dir(&class).unwrap();
    fs::write(
        class.join("ann.rs"),
        format!("fn main() {{ if {deed}.is_ok() {{ println!(\"1\") }} }}"),
    )
    .unwrap();
    fs::write(class.join("bo.rs"), RIGHT).unwrap();

    let verify = |more: &[&str]| {
        xtask(
            folder.path(),
            &[&["verify", "rescue", "--input", "one.in", "--solution", "class"], more].concat(),
        )
    };
    let Outcome { out, err, .. } = verify(&[]);
    let accepted = 1 + u8::from(is_allowed);
    assert!(out.ends_with(&format!("{accepted} of 2 programs accepted\n")), "{out}{err}");
    assert_eq!(fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");
    assert_eq!(verify(&["--unconfined"]).status, 0);
}
