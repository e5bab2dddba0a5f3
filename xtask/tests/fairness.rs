//! The tasks harm nothing, and blame only what is to blame. Shell commands stand in for programs.
#![cfg(unix)]

mod common;

use common::{Outcome, XTASK, folder_with, xtask};
use rstest::rstest;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

/// Runs `verify rescue` on one case whose answer is 1.
fn verify_one(command: &str) -> Outcome {
    let folder = folder_with(&[("one.in", "1 2\nar\n")]);
    xtask(
        folder.path(),
        &["verify", "rescue", "--input", "one.in", "--time-limit", "0.2", "--command", command],
    )
}

#[rstest]
#[case(&["stress", "rescue", "--command", "true", "-o", "mine.zip"])]
#[case(&["bundle", "rescue", "--plain", "-o", "mine.zip"])]
#[case(&["export", "rescue", "-o", "mine.zip"])]
fn a_file_of_the_user_s_is_replaced_only_by_force(#[case] arguments: &[&str]) {
    const MINE: &str = "1 2\nra\n";
    let folder = folder_with(&[("mine.zip", MINE)]);
    let path = folder.path().join("mine.zip");
    fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
    let is_kept = || fs::read(&path).unwrap() == MINE.as_bytes();
    let refused = xtask(folder.path(), arguments);
    assert!(refused.status == 2 && refused.err.contains("--force") && is_kept(), "{}", refused.err);
    xtask(folder.path(), &[arguments, &["--force"]].concat());
    assert!(!is_kept());
    assert_ne!(xtask(folder.path(), arguments).status, 2, "a task may replace its own file");
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    let edited = [fs::read(&path).unwrap(), b"\n".into()].concat();
    fs::write(&path, &edited).unwrap();
    assert_eq!(xtask(folder.path(), arguments).status, 2);
    assert!(fs::read(&path).unwrap() == edited);
}

#[rstest]
fn an_interrupted_task_leaves_no_folder(#[values("INT", "TERM", "HUP")] signal: &str) {
    let folder = tempfile::tempdir().unwrap();
    // The program's parent is the supervisor, whose parent is the task.
    let command = format!("kill -{signal} $(ps -o ppid= -p $PPID); sleep 60");
    let mut task = Command::new(XTASK);
    task.args(["verify", "rescue", "--time-limit", "60", "--command", &command]);
    let output = task.env("TMPDIR", folder.path()).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(130), &b""[..]));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn names_and_output_cannot_control_the_terminal() {
    let name = "a\u{1b}[2J\u{202e}.in";
    let folder = folder_with(&[(name, "title\n1 2\nar\n")]);
    let shouts = "printf '\\033[2J\\342\\200\\256\\r'; printf '\\342\\200\\256' >&2; exit 1";
    for arguments in [
        &["verify", "rescue", "--input", name, "--command", shouts][..],
        &["validate", "rescue", name],
    ] {
        let Outcome { out, err, .. } = xtask(folder.path(), arguments);
        let all = out + &err;
        assert!(
            all.contains("a\\x1b[2J\\u{202e}.in") && !all.contains(['\u{1b}', '\u{202e}', '\r']),
            "{all:?}"
        );
    }
}

#[test]
fn a_time_limit_needs_a_second_run() {
    let outcome =
        verify_one("if [ -e seen ]; then echo 1; else touch seen; while :; do :; done; fi");
    assert_eq!(outcome.status, 0, "{}", outcome.out);
}

#[test]
fn only_a_right_answer_with_more_time_is_right_but_too_slow() {
    let folder = folder_with(&[("one.in", &format!("1 40\nar{}\n", ".".repeat(38)))]);
    let verify = |command| {
        let arguments =
            ["verify", "rescue", "--input", "one.in", "--time-limit", "0.2", "--command", command];
        xtask(folder.path(), &arguments).out
    };
    let slow = "(ulimit -t 1; while :; do :; done) 2>/dev/null; echo 1";
    assert!(verify(slow).ends_with("time limit (right but too slow)\n"));
    assert!(verify("while :; do :; done").ends_with("verdict: time limit\n"));
}

#[test]
fn a_stop_by_the_wall_clock_is_called_that() {
    assert!(verify_one("sleep 60").out.contains("stopped by the wall clock"));
    assert!(!verify_one("while :; do :; done").out.contains("wall clock"));
}

#[test]
fn a_wrong_answer_is_reported_ahead_of_an_earlier_time_limit() {
    let command = "read header; while [ \"$header\" = '7 8' ]; do :; done; echo 0";
    let outcome = xtask(
        folder_with(&[]).path(),
        &["verify", "rescue", "--time-limit", "0.2", "--command", command],
    );
    assert!(outcome.out.lines().nth(1).unwrap().ends_with("time limit"), "{}", outcome.out);
    assert!(
        outcome.out.contains("traps/walled-in") && outcome.out.ends_with("verdict: wrong answer\n")
    );
}

#[rstest]
#[case::cleaned("My test\n2,2,1\ns d\n. .", "2 2 1\nSD\n..\n0 0 0\n")]
#[case::saved_by_stress("2 2 1\r\nSD\r\n..\r\n0 0 0\r\n", "2 2 1\r\nSD\r\n..\r\n0 0 0\r\n")]
fn an_input_is_sent_as_a_judge_would(#[case] file: &str, #[case] sent: &str) {
    let folder = folder_with(&[("a.in", file)]);
    let outcome = xtask(
        folder.path(),
        &["verify", "tempter", "--input", "a.in", "--command", "cat >sent; echo YES"],
    );
    assert_eq!(
        (outcome.status, &*fs::read_to_string(folder.path().join("sent")).unwrap()),
        (0, sent)
    );
}

#[test]
fn stress_keeps_to_its_time_and_claims_nothing_without_a_result() {
    let arguments =
        ["stress", "rescue", "--seconds", "0.1", "--time-limit", "9999", "--command", "sleep 9999"];
    let outcome = xtask(folder_with(&[]).path(), &arguments);
    assert!(outcome.status == 1 && outcome.err.contains("nothing is known"), "{}", outcome.err);
}
