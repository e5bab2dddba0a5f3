//! Running a task as a user does.
#![allow(dead_code)]

use std::fs;
use std::path::Path;
use tempfile::TempDir;

pub const XTASK: &str = env!("CARGO_BIN_EXE_xtask");

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn xtask(folder: &Path, arguments: &[&str]) -> Outcome {
    xtask_with(folder, arguments, &[])
}

pub fn xtask_with(folder: &Path, arguments: &[&str], variables: &[(&str, &str)]) -> Outcome {
    let output = assert_cmd::Command::new(XTASK)
        .args(arguments)
        .envs(variables.iter().copied())
        .current_dir(folder)
        .env("NO_COLOR", "1")
        .env("RUST_BACKTRACE", "0")
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}
