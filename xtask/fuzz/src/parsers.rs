//! Fuzzes the problem named in `PROBLEM`. docs/input.md has the command.
#![no_main]

use grid_core::lab::{self, Lab};
use std::io::Read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match std::env::var("PROBLEM").as_deref() {
    Ok("rescue") => check::<rescue::Rescue>(bytes, 2000),
    Ok("frogger") => check::<frogger::Frogger>(bytes, 400),
    Ok("tempter") => check::<tempter::Solver>(bytes, 36),
    _ => panic!("set PROBLEM to rescue, frogger or tempter"),
});

/// Cases of up to `quick_len` bytes are solved and checked too.
fn check<P: Lab>(bytes: &[u8], quick_len: usize) {
    // The same text inside a comment reaches the code for pasted input on every run.
    let commented: Vec<u8> = bytes
        .split_inclusive(|&byte| byte == b'\n')
        .flat_map(|line| [b"// ", line].concat())
        .collect();
    check_text::<P>(bytes, quick_len);
    check_text::<P>(&commented, quick_len);
}

fn check_text<P: Lab>(bytes: &[u8], quick_len: usize) {
    if let Ok(cases) = lab::split::<P>("fuzz", bytes) {
        if cases.iter().any(|case| case.len() > quick_len) {
            return;
        }
        for case in &cases {
            lab::assert_agrees::<P>(case, |case| P::default().solve(case));
        }
    }
    let (front, back) = bytes
        .split_at(bytes.iter().map(|&byte| usize::from(byte)).sum::<usize>() % (bytes.len() + 1));
    let (whole, split) = (lab::transcript::<P>(bytes), lab::transcript::<P>(front.chain(back)));
    assert_eq!((&whole.out, whole.status), (&split.out, split.status));
    assert!(whole.status == 0 || whole.err == split.err);
}
