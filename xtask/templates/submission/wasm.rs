struct Stdin;

impl grid_core::Source for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> usize {
        // SAFETY: the import writes at most `len` bytes.
        unsafe { input(buffer.as_mut_ptr(), buffer.len()) }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn main() {
    // SAFETY: the import reads `len` bytes.
    let mut print = |text: &[u8]| unsafe { output(text.as_ptr(), text.len()) };
    if let Err(error) = grid_core::answer_all::<Solver>(&mut Stdin, &mut print) {
        let mut message = grid_core::Output::default();
        message.text("error: line ").number(error.line());
        give_up(message.text(": malformed, or too large for this file\n").as_bytes());
    }
}
