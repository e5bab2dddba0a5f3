//! The tasks, run as a user runs them. Nothing here needs more than Rust.

mod common;

use common::{Outcome, XTASK, xtask};
use rstest::rstest;
use std::fs;
use std::path::{Path, PathBuf};
use xtask::{Workspace, verify};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../testdata/rescue/sample/statement.in");

/// Frogger for a careless student: the direct jump, whatever other stones there are.
const DIRECT_JUMP: &str = r#"
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<f64>().unwrap());
    for case in 1.. {
        let count = numbers.next().unwrap() as usize;
        if count == 0 { break; }
        let v: Vec<f64> = numbers.by_ref().take(2 * count).collect();
        println!("Scenario #{case}\nFrog Distance = {:.3}\n", (v[0] - v[2]).hypot(v[1] - v[3]));
    }
}"#;

/// Runs a task in a new folder that holds `source` as `mine.rs`.
fn with_solution(source: &str, arguments: &[&str]) -> (Outcome, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.rs"), source).unwrap();
    (xtask(folder.path(), &[arguments, &["--solution", "mine.rs"]].concat()), folder)
}

fn verify_with(testdata: Option<PathBuf>) -> anyhow::Result<(bool, String)> {
    let mut workspace = Workspace::new(XTASK.into());
    workspace.testdata = testdata.unwrap_or(workspace.testdata);
    let mut report = Vec::new();
    let passed = verify::run(&workspace, &verify::Args::default(), &mut report)?;
    Ok((passed, anstream::adapter::strip_str(&String::from_utf8(report)?).to_string()))
}

#[test]
fn the_solvers_pass_all_the_test_data() {
    let (passed, report) = verify_with(None).unwrap();
    assert!(passed, "{report}");
}

#[test]
fn verify_fails_without_tests_and_on_a_wrong_answer_file() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        verify_with(Some(folder.path().into()))
            .unwrap_err()
            .to_string()
            .starts_with("no test files")
    );

    for problem in fs::read_dir(Workspace::new(XTASK.into()).testdata).unwrap().map(Result::unwrap)
    {
        let sample = folder.path().join(problem.file_name()).join("sample");
        fs::create_dir_all(&sample).unwrap();
        for file in fs::read_dir(problem.path().join("sample")).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), sample.join(file.file_name())).unwrap();
        }
    }
    fs::write(folder.path().join("tempter/sample/statement.ans"), "NO\nYES \n").unwrap();
    let (passed, report) = verify_with(Some(folder.path().into())).unwrap();
    assert!(!passed);
    assert!(
        report.contains("statement.in, case 2 of 2") && report.contains("- YES·↵\n    + YES↵"),
        "{report}"
    );
}

#[rstest]
#[case::wrong(r#"println!("12")"#, "wrong answer")]
#[case::spacing(r#"print!("13 ")"#, "presentation error")]
#[case::panics("panic!()", "run-time error")]
#[case::spins("loop { std::hint::spin_loop() }", "time limit")]
#[case::sleeps("std::thread::sleep(std::time::Duration::MAX)", "time limit")]
#[case::floods(r#"loop { println!("{:9999}", 1) }"#, "output limit")]
#[case::hoards("std::hint::black_box(vec![1u8; 64 << 20]);", "memory limit")]
#[case::does_not_compile("nonsense", "compile error")]
fn judges_a_solution(#[case] body: &str, #[case] verdict: &str) {
    let (outcome, _) =
        with_solution(&format!("fn main() {{ {body} }}"), &["verify", "rescue", "--input", SAMPLE]);
    assert_eq!(
        (outcome.status, outcome.out.lines().last()),
        (1, Some(&*format!("verdict: {verdict}")))
    );
}

#[test]
fn verify_shows_the_failing_case() {
    let (outcome, _) = with_solution(DIRECT_JUMP, &["verify", "frogger"]);
    insta::assert_snapshot!(outcome.out.split_once("\n\n").unwrap().1.replace('\\', "/"));
}

#[test]
fn stress_shrinks_saves_and_replays() {
    let (outcome, folder) = with_solution(DIRECT_JUMP, &["stress", "frogger", "-o", "small.in"]);
    assert_eq!(outcome.status, 1);
    insta::assert_snapshot!(outcome.out);
    assert!(fs::read_to_string(folder.path().join("small.in")).unwrap().starts_with("3\n"));

    let replay =
        outcome.out.lines().find_map(|line| line.strip_prefix("replay: cargo xtask ")).unwrap();
    assert!(
        xtask(folder.path(), &replay.split(' ').collect::<Vec<_>>())
            .out
            .ends_with("verdict: wrong answer\n")
    );
}

#[rstest]
fn stress_finds_nothing_in_our_solvers(#[values("rescue", "frogger", "tempter")] problem: &str) {
    // A busy machine needs longer to get there.
    let reaches_largest_size = |seconds| {
        let Outcome { status, out, err } =
            xtask(Path::new("."), &["stress", problem, "--seconds", seconds]);
        assert!(status == 0 && out.starts_with("no failure found"), "{out}{err}");
        err.contains("the cases went up to the largest size")
    };
    assert!(["9", "30", "120"].into_iter().any(reaches_largest_size));
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_outlives_the_runner() {
    let folder = tempfile::tempdir().unwrap();
    let escape = "setsid sh -c 'echo $$ >> pids; exec sleep 60' & until [ -s pids ]; do :; done";
    assert_eq!(xtask(folder.path(), &["verify", "rescue", "--command", escape]).status, 1);
    for pid in fs::read_to_string(folder.path().join("pids")).unwrap().lines() {
        // A zombie has no command line.
        assert_eq!(fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default(), b"");
    }
}

#[rstest]
fn a_seed_gives_the_same_cases_everywhere(#[values("rescue", "frogger", "tempter")] problem: &str) {
    let run =
        |arguments: &[&str]| xtask(Path::new("."), &[&["gen", problem], arguments].concat()).out;
    insta::assert_snapshot!(
        format!("gen_{problem}"),
        run(&["--list"]) + "\n" + &run(&["--seed", "7", "--cases", "2", "--size", "5"])
    );
}

#[rstest]
#[case(&["verify", "chess"])]
#[case(&["verify", "--solution", "a.cpp"])]
#[case(&["verify", "rescue", "--solution", "Cargo.toml"])]
#[case(&["verify", "rescue", "--matrix", "--command", "true"])]
#[case(&["stress", "rescue", "--time-limit", "1"])]
#[case(&["gen", "rescue", "no-such-family"])]
#[case(&["gen", "rescue", "--size", "201"])]
#[case(&["bench", "--workload", "nothing"])]
#[case(&["new", "../escape"])]
#[case(&["new", "match"])]
#[case(&["new", "grid"])]
fn bad_usage_exits_with_2(#[case] arguments: &[&str]) {
    assert_eq!(xtask(Path::new("."), arguments).status, 2);
}

#[test]
fn help() {
    let tasks = ["verify", "run", "stress", "gen", "validate", "export", "bundle", "bench", "new"]
        .map(|task| xtask(Path::new("."), &[task, "-h"]).out);
    insta::assert_snapshot!(xtask(Path::new("."), &["-h"]).out + "\n" + &tasks.join("\n"));
}

#[test]
fn verify_also_runs_the_tests_that_export_generates() {
    let plain = fs::read_to_string("../crates/rescue/src/plain.rs").unwrap();
    let folder = tempfile::tempdir().unwrap();
    xtask(folder.path(), &["export", "rescue", "--format", "flat", "--seed", "1", "-o", "."]);
    let last = (1..)
        .map_while(|test| fs::read_to_string(folder.path().join(format!("{test}.in"))).ok())
        .last();
    // It crashes on the last exported test, and on no other.
    let picky = format!(
        "let text = std::io::read_to_string(std::io::stdin()).unwrap();
        assert!(text != {:?});
        let mut input = Words::new(text.as_bytes());",
        last.unwrap()
    );
    let mine = plain.replace("let mut input = Words::from_stdin();", &picky);
    let report = with_solution(&mine, &["verify", "rescue"]).0.out;
    assert!(report.contains("run-time error on generated/"), "{report}");
}
