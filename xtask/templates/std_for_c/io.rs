//! The three standard streams, from C's library. Everything else is the real `std::io`.

pub use real::io::*;

use crate::{c, fmt, string::String};
use core::marker::PhantomData;

/// This hides the real one, which would always fail.
#[allow(dead_code, hidden_glob_reexports)]
fn pipe() {}

/// C's own standard input.
struct Source;

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        // SAFETY: the import writes at most `len` bytes.
        Ok(unsafe { c::input(buffer.as_mut_ptr(), buffer.len()) })
    }
}

fn shared_reader() -> &'static mut BufReader<Source> {
    static mut READER: Option<BufReader<Source>> = None;
    // SAFETY: there is one thread, and the real `std` too allows only one lock at a time.
    unsafe { (*&raw mut READER).get_or_insert_with(|| BufReader::with_capacity(1 << 16, Source)) }
}

#[derive(Debug)]
pub struct Stdin;
#[derive(Debug)]
pub struct StdinLock<'a>(PhantomData<&'a ()>);

pub fn stdin() -> Stdin {
    Stdin
}

impl Stdin {
    pub fn lock(&self) -> StdinLock<'static> {
        StdinLock(PhantomData)
    }

    pub fn read_line(&self, text: &mut String) -> Result<usize> {
        self.lock().read_line(text)
    }

    pub fn lines(self) -> Lines<StdinLock<'static>> {
        self.lock().lines()
    }
}

impl BufRead for StdinLock<'_> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        shared_reader().fill_buf()
    }

    fn consume(&mut self, count: usize) {
        shared_reader().consume(count);
    }
}

#[derive(Debug)]
pub struct Stdout;
#[derive(Debug)]
pub struct StdoutLock<'a>(PhantomData<&'a ()>);
#[derive(Debug)]
pub struct Stderr;
#[derive(Debug)]
pub struct StderrLock<'a>(PhantomData<&'a ()>);

pub fn stdout() -> Stdout {
    Stdout
}

pub fn stderr() -> Stderr {
    Stderr
}

impl Stdout {
    pub fn lock(&self) -> StdoutLock<'static> {
        StdoutLock(PhantomData)
    }
}

impl Stderr {
    pub fn lock(&self) -> StderrLock<'static> {
        StderrLock(PhantomData)
    }
}

fn write_bytes(is_error: bool, bytes: &[u8]) {
    // SAFETY: the import reads `len` bytes.
    unsafe { c::output(is_error, bytes.as_ptr(), bytes.len()) };
}

/// A stream that takes text. It spares `print!` the code for `io::Error`, which is large.
struct Text {
    is_error: bool,
}

impl fmt::Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        write_bytes(self.is_error, text.as_bytes());
        Ok(())
    }
}

/// What the `print!` macros call.
pub fn print(is_error: bool, text: fmt::Arguments, end: &str) {
    fmt::write(&mut Text { is_error }, text).expect("a value can be printed");
    write_bytes(is_error, end.as_bytes());
}

/// C's library flushes when the program waits for input, and when it ends.
macro_rules! impl_write {
    ($($stream:ty: $is_error:expr),*) => {$(
        impl Write for $stream {
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                write_bytes($is_error, bytes);
                Ok(bytes.len())
            }

            fn flush(&mut self) -> Result<()> {
                Ok(())
            }
        }
    )*};
}

impl_write!(Stdout: false, &Stdout: false, StdoutLock<'_>: false);
impl_write!(Stderr: true, &Stderr: true, StderrLock<'_>: true);

macro_rules! impl_read {
    ($($stream:ty),*) => {$(
        impl Read for $stream {
            fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
                shared_reader().read(buffer)
            }
        }
    )*};
}

impl_read!(Stdin, &Stdin, StdinLock<'_>);
