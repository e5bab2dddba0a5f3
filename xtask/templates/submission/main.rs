fn main() {
    use std::io::{Read, Write};

    fn give_up(message: &[u8]) -> ! {
        let _ = std::io::stderr().write_all(message);
        std::process::exit(1)
    }

    struct Stdin;

    impl grid_core::Source for Stdin {
        fn read(&mut self, buffer: &mut [u8]) -> usize {
            std::io::stdin().read(buffer).unwrap_or_else(|_| give_up(b"error: cannot read\n"))
        }
    }

    let mut print = |text: &[u8]| {
        std::io::stdout().write_all(text).unwrap_or_else(|_| give_up(b"error: cannot write\n"))
    };
    if let Err(error) = grid_core::answer_all::<Solver>(&mut Stdin, &mut print) {
        let mut message = grid_core::Output::default();
        message.text("error: line ").number(error.line());
        give_up(message.text(": malformed, or too large for this file\n").as_bytes());
    }
}
