//! The entry point of a Rust submission. `Solver` is the problem's type.

struct Stdin;

impl grid_core::Source for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> usize {
        std::io::Read::read(&mut std::io::stdin(), buffer).unwrap_or_else(|error| give_up(&error))
    }
}

fn give_up(reason: &dyn std::fmt::Display) -> ! {
    eprintln!("error: {}", reason);
    std::process::exit(1)
}

pub fn main() {
    use std::io::Write;
    let mut print = |text: &[u8]| {
        let mut out = std::io::stdout();
        out.write_all(text).and_then(|()| out.flush()).unwrap_or_else(|error| give_up(&error))
    };
    if let Err(error) = grid_core::answer_all::<Solver>(&mut Stdin, &mut print) {
        give_up(&format_args!("line {}: malformed, or too large for this file", error.line()));
    }
}
