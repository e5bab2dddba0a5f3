//! Rust as contestants write it. A bundle prints what its program prints, or it stops.

#[allow(dead_code)]
#[path = "programs/rust/basics.rs"]
#[rustfmt::skip]
mod basics;
mod common;
#[allow(dead_code, clippy::all)]
#[path = "programs/rust/stand-ins.rs"]
#[rustfmt::skip]
mod stand_ins;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use common::{Outcome, folder_with, xtask};
use rstest::rstest;
use std::fs;
use std::path::Path;

const PROGRAMS: &str = "tests/programs";
/// The home judges may have 32-bit compilers, which compute floats with 80 bits.
const C_COMPILERS: [&str; 2] = ["cc -O2 -m32 -std=c89 -Wall -Werror", "cc -O2 -Wall -Werror"];

fn bundle(folder: impl AsRef<Path>, file: &str, lang: &str) -> Outcome {
    xtask(folder.as_ref(), &["bundle", "--solution", file, "--lang", lang])
}

/// Compiles a bundle alone in a new folder, and runs it.
fn run(bundle: &Outcome, compiler: &str, input: &str) -> Assert {
    assert_eq!(bundle.status, 0, "{}", bundle.err);
    let (file, libraries) =
        if compiler.starts_with("cc") { ("send.c", &["-lm"][..]) } else { ("send.rs", &[][..]) };
    let folder = folder_with(&[(file, &bundle.out)]);
    let words: Vec<&str> = compiler.split(' ').collect();
    Command::new(words[0])
        .args(&words[1..])
        .args([file, "-o", "send"])
        .args(libraries)
        .current_dir(&folder)
        .assert()
        .success();
    Command::new(folder.path().join("send")).write_stdin(input).assert()
}

fn complaint(run: &Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stderr).into()
}

#[rstest]
#[case("sibling-mod-with-library", "2\n")]
#[case("extern-crate", "2\n")]
#[case("comment-names-mod", "2\n")]
#[case("own-core-module", "2\n")]
#[case("smallvec-from", "2\n")]
#[case("moves-in-2015", "2\n")]
#[case("every-path", "2\n")]
#[case("method-through-macro", "7\n")]
fn valid_rust_bundles_in_every_edition(#[case] name: &str, #[case] printed: &'static str) {
    let bundle = bundle(PROGRAMS, &format!("rust/{name}.rs"), "rust");
    assert!(!bundle.out.contains("fn cheapest_path"), "unused code was kept:\n{}", bundle.out);
    for edition in [2015, 2018, 2021, 2024] {
        run(&bundle, &format!("rustc --edition={edition}"), "").stdout(printed);
    }
}

#[test]
fn a_bundle_names_the_edition_that_it_needs() {
    let bundle = bundle(PROGRAMS, "rust/edition-2024.rs", "rust");
    assert!(bundle.err.contains("it needs edition 2024"), "{}", bundle.err);
    run(&bundle, "rustc --edition=2024", "").stdout("2\n");
}

/// The test itself is built with the real crates.
#[rstest]
#[case("basics", basics::text())]
#[case("stand-ins", stand_ins::text())]
fn a_bundle_behaves_as_the_real_crates_do(#[case] name: &str, #[case] printed: String) {
    run(&bundle(PROGRAMS, &format!("rust/{name}.rs"), "rust"), "rustc --edition=2021", "")
        .stdout(printed);
}

#[rstest]
fn every_method_of_a_stand_in_is_compared(#[values("bitvec", "smallvec")] name: &str) {
    let stand_in = fs::read_to_string(format!("src/one_file/stand_ins/{name}.rs")).unwrap();
    for method in regex_lite::Regex::new(r"pub fn (\w+)").unwrap().captures_iter(&stand_in) {
        assert!(
            include_str!("programs/rust/stand-ins.rs").contains(&format!("{}(", &method[1])),
            "{}",
            &method[1]
        );
    }
}

#[test]
fn a_method_that_a_stand_in_lacks_is_refused() {
    let Outcome { status, err, .. } = bundle(PROGRAMS, "rust/smallvec-capacity.rs", "rust");
    assert!(
        status == 1
            && err.contains("stand-in for smallvec, which lacks")
            && err.contains("smallvec-capacity.rs:4"),
        "{err}"
    );
}

#[rstest]
#[case::in_a_module("pub fn two() -> usize {\n    \"2\"\n}", "--> helper.rs:2:5")]
#[case::missing_module("mod lost;", "--> helper.rs:1:1")]
fn an_error_names_the_user_s_file(#[case] helper: &str, #[case] place: &str) {
    let folder = folder_with(&[
        ("mine.rs", "mod helper;\nfn main() { grid_core::Cell::default(); }"),
        ("helper.rs", helper),
    ]);
    let Outcome { status, err, .. } = bundle(&folder, "mine.rs", "rust");
    assert!(status == 1 && err.contains(place) && !err.contains(".tmp"), "{err}");
}

#[test]
fn a_bundle_can_be_bundled_again() {
    let first = bundle(PROGRAMS, "rust/moves-in-2015.rs", "rust").out;
    run(&bundle(folder_with(&[("mine.rs", &first)]), "mine.rs", "rust"), "rustc", "").stdout("2\n");
}

#[test]
#[ignore = "needs Rust 1.75 in OLD_RUST"]
fn all_the_basics_build_in_every_edition() {
    let folder =
        folder_with(&[("mine.rs", "#![allow(warnings)]\nuse grid_core::Cell;\nfn main() {}")]);
    // With no warnings from the compiler, nothing is known to be unused.
    let bundle = bundle(&folder, "mine.rs", "rust");
    assert!(bundle.out.contains("fn cheapest_path") && bundle.out.contains("fn dedup"));
    let old = std::env::var("OLD_RUST").unwrap() + "/bin/rustc";
    for edition in [2015, 2018, 2021] {
        run(&bundle, &format!("{old} --edition={edition}"), "").success();
    }
    for edition in [2015, 2018, 2021, 2024] {
        run(&bundle, &format!("rustc --edition={edition}"), "").success();
    }
}

#[rstest]
#[case("rust-to-c/float-times", "10", "7\n")]
#[case("rust-to-c/bufwriter", "", "7\n")]
#[case("rust-to-c/main-result", "", "7\n")]
#[case("rust-to-c/lines", "a\nb\n", "2\n")]
#[case("rust-to-c/f32-sqrt", "4", "2.000\n")]
#[case("rust-to-c/hypot-powi", "3", "5.000\n5.000\n")]
#[case("rust-to-c/float-min", "5", "5.000\n")]
#[case("rust-to-c/growing-vec", "2000000", "1999999000000\n")]
#[case("rust-to-c/usize-product", "60000", "3600000000\n")]
#[case("rust/edition-2024", "", "2\n")]
#[case("rust/every-path", "", "2\n")]
#[case("rust/basics", "", &basics::text())]
#[ignore = "needs the wasm32 target and a C compiler"]
fn the_c_file_prints_the_same(#[case] name: &str, #[case] input: &str, #[case] printed: &str) {
    let bundle = bundle(PROGRAMS, &format!("{name}.rs"), "c");
    for compiler in C_COMPILERS {
        run(&bundle, compiler, input).success().stdout(printed.to_owned());
    }
}

#[test]
#[ignore = "needs the wasm32 target and a C compiler"]
fn the_c_file_takes_the_usual_ways() {
    const INPUT: &str = "5\nxé\r\n\nlast";
    let rust = run(&bundle(PROGRAMS, "rust/usual-ways.rs", "rust"), "rustc --edition=2021", INPUT)
        .success();
    let bundle = bundle(PROGRAMS, "rust/usual-ways.rs", "c");
    for compiler in C_COMPILERS {
        run(&bundle, compiler, INPUT)
            .success()
            .stdout(String::from_utf8_lossy(&rust.get_output().stdout).into_owned());
    }
}

#[rstest]
#[case("n * n")]
#[case("n << 20")]
#[case("{ let mut m = n; m <<= 20; m }")]
#[case("1usize << (n / 2500)")]
#[case("vec![n; n].iter().sum::<usize>()")]
#[case("n.pow(2)")]
#[case("(n as u64 * n as u64) as usize")]
#[case("(n as f64 * 1e9) as isize")]
#[case("64 - n.leading_zeros()")]
#[ignore = "needs the wasm32 target and a C compiler"]
fn a_usize_that_needs_64_bits_stops_the_c_file(#[case] value: &str) {
    let text = include_str!("programs/rust-to-c/usize-product.rs").replace("n * n", value);
    let bundle = bundle(folder_with(&[("mine.rs", &text)]), "mine.rs", "c");
    let message = complaint(&run(&bundle, C_COMPILERS[1], "100000").code(1).stdout(""));
    assert!(message.contains("32 bits") && message.contains("use u64"), "{message}");
}

#[test]
#[ignore = "needs the wasm32 target and a C compiler"]
fn bundle_says_when_only_the_c_file_fails() {
    let plain = fs::read_to_string("../crates/rescue/src/plain.rs").unwrap();
    let text = plain.replace(
        "let cols = input.number();",
        "let cols: usize = input.number();\nstd::hint::black_box(cols.pow(5));",
    );
    let folder = folder_with(&[("mine.rs", &text)]);
    let Outcome { status, out, err } =
        xtask(folder.path(), &["bundle", "rescue", "--solution", "mine.rs", "--lang", "c"]);
    assert!(
        status == 1
            && out.is_empty()
            && err.contains("The Rust file passes the tests, and the C file does not"),
        "{err}"
    );
}

#[test]
#[ignore = "needs the wasm32 target and a C compiler"]
fn a_large_c_file_gives_the_usual_cause() {
    let Outcome { out, err, .. } = bundle(PROGRAMS, "rust-to-c/frogger-reads-f64.rs", "c");
    assert!(
        out.len() <= 65_536 || (err.contains("over HDU's") && err.contains("Read whole numbers")),
        "{err}"
    );
}

#[test]
#[ignore = "needs the wasm32 target"]
fn every_obstacle_to_c_is_named_in_one_run() {
    let main = "use std::time::Instant;\nmod wave;\nfn main() {\n    let start = Instant::now();\n    std::thread::spawn(|| wave::height(1.0)).join().unwrap();\n    println!(\"{:?}\", (start, std::fs::read(\"a\").is_ok()));\n}";
    let folder = folder_with(&[
        ("mine.rs", main),
        ("wave.rs", "pub fn height(x: f64) -> f64 {\n    x.sin() + 1.0\n}"),
    ]);
    insta::assert_snapshot!(bundle(&folder, "mine.rs", "c").err);
}
