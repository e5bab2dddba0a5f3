//! The usual ways to read standard input and to write standard output.

use crate::{boxed::Box, c, fmt, string::String, vec, vec::Vec};
use core::marker::PhantomData;

pub mod prelude {
    pub use super::{BufRead, Read, Write};
}

/// The only error is text that is not UTF-8, or input that ends too early.
#[derive(Debug)]
pub struct Error;

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("cannot read the input")
    }
}

impl core::error::Error for Error {}

pub type Result<T> = core::result::Result<T, Error>;

pub trait Read {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;

    fn read_exact(&mut self, mut buffer: &mut [u8]) -> Result<()> {
        while !buffer.is_empty() {
            match self.read(buffer)? {
                0 => return Err(Error),
                count => buffer = &mut buffer[count..],
            }
        }
        Ok(())
    }

    fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize> {
        let before = bytes.len();
        let mut piece = [0; 4096];
        while let count @ 1.. = self.read(&mut piece)? {
            bytes.extend_from_slice(&piece[..count]);
        }
        Ok(bytes.len() - before)
    }

    fn read_to_string(&mut self, text: &mut String) -> Result<usize> {
        append_text(text, |bytes| self.read_to_end(bytes))
    }

    fn bytes(self) -> Bytes<Self>
    where
        Self: Sized,
    {
        Bytes(self)
    }

    fn by_ref(&mut self) -> &mut Self
    where
        Self: Sized,
    {
        self
    }
}

pub trait BufRead: Read {
    fn fill_buf(&mut self) -> Result<&[u8]>;
    fn consume(&mut self, count: usize);

    fn read_until(&mut self, last: u8, bytes: &mut Vec<u8>) -> Result<usize> {
        let before = bytes.len();
        loop {
            let arrived = self.fill_buf()?;
            let end = arrived.iter().position(|&byte| byte == last);
            let count = end.map_or(arrived.len(), |end| end + 1);
            bytes.extend_from_slice(&arrived[..count]);
            self.consume(count);
            if end.is_some() || count == 0 {
                return Ok(bytes.len() - before);
            }
        }
    }

    fn read_line(&mut self, text: &mut String) -> Result<usize> {
        append_text(text, |bytes| self.read_until(b'\n', bytes))
    }

    fn lines(self) -> Lines<Self>
    where
        Self: Sized,
    {
        Lines(self)
    }
}

fn append_text(
    text: &mut String,
    read: impl FnOnce(&mut Vec<u8>) -> Result<usize>,
) -> Result<usize> {
    // SAFETY: the new bytes are taken off again unless they are UTF-8.
    let bytes = unsafe { text.as_mut_vec() };
    let before = bytes.len();
    let result = read(bytes);
    if core::str::from_utf8(&bytes[before..]).is_err() {
        bytes.truncate(before);
        return Err(Error);
    }
    result
}

pub fn read_to_string(mut input: impl Read) -> Result<String> {
    let mut text = String::new();
    input.read_to_string(&mut text)?;
    Ok(text)
}

pub struct Bytes<R>(R);

impl<R: Read> Iterator for Bytes<R> {
    type Item = Result<u8>;

    fn next(&mut self) -> Option<Result<u8>> {
        let mut byte = [0];
        self.0.read(&mut byte).map(|count| (count > 0).then_some(byte[0])).transpose()
    }
}

pub struct Lines<R>(R);

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        let mut line = String::new();
        let count = self.0.read_line(&mut line);
        let without_end =
            line.strip_suffix('\n').map(|rest| rest.strip_suffix('\r').unwrap_or(rest));
        line.truncate(without_end.map_or(line.len(), str::len));
        count.map(|count| (count > 0).then_some(line)).transpose()
    }
}

pub struct BufReader<R> {
    inner: R,
    buffer: Vec<u8>,
    at: usize,
    end: usize,
}

impl<R: Read> BufReader<R> {
    pub fn new(inner: R) -> Self {
        Self::with_capacity(8192, inner)
    }

    pub fn with_capacity(capacity: usize, inner: R) -> Self {
        Self { inner, buffer: vec![0; capacity], at: 0, end: 0 }
    }
}

impl<R: Read> Read for BufReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl<R: Read> BufRead for BufReader<R> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        if self.at >= self.end {
            self.end = self.inner.read(&mut self.buffer)?;
            self.at = 0;
        }
        Ok(&self.buffer[self.at..self.end])
    }

    fn consume(&mut self, count: usize) {
        self.at += count;
    }
}

impl Read for &[u8] {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let count = self.len().min(buffer.len());
        buffer[..count].copy_from_slice(&self[..count]);
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for &[u8] {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(self)
    }

    fn consume(&mut self, count: usize) {
        *self = &self[count..];
    }
}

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

pub struct Stdin;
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

pub trait Write {
    fn write(&mut self, bytes: &[u8]) -> Result<usize>;
    fn flush(&mut self) -> Result<()>;

    fn write_all(&mut self, mut bytes: &[u8]) -> Result<()> {
        while !bytes.is_empty() {
            bytes = &bytes[self.write(bytes)?..];
        }
        Ok(())
    }

    fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
        fmt::write(&mut AsText(self), text).map_err(|_| Error)
    }
}

struct AsText<'a, W: ?Sized>(&'a mut W);

impl<W: Write + ?Sized> fmt::Write for AsText<'_, W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_all(text.as_bytes()).map_err(|_| fmt::Error)
    }
}

impl Write for Vec<u8> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

/// It holds text back just as the real one does, so that a `println!` overtakes the same lines.
pub struct BufWriter<W: Write> {
    inner: W,
    buffer: Vec<u8>,
}

impl<W: Write> BufWriter<W> {
    pub fn new(inner: W) -> Self {
        Self::with_capacity(8192, inner)
    }

    pub fn with_capacity(capacity: usize, inner: W) -> Self {
        Self { inner, buffer: Vec::with_capacity(capacity) }
    }
}

impl<W: Write> Write for BufWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        if bytes.len() > self.buffer.capacity() - self.buffer.len() {
            self.flush()?;
        }
        if bytes.len() >= self.buffer.capacity() {
            self.inner.write(bytes)
        } else {
            self.buffer.write(bytes)
        }
    }

    fn flush(&mut self) -> Result<()> {
        self.inner.write_all(&self.buffer)?;
        self.buffer.clear();
        self.inner.flush()
    }
}

impl<W: Write> Drop for BufWriter<W> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}

pub struct Stdout;
pub struct StdoutLock<'a>(PhantomData<&'a ()>);
/// It is its own lock.
pub struct Stderr;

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
    pub fn lock(&self) -> Self {
        Self
    }
}

pub(crate) fn write_bytes(is_error: bool, bytes: &[u8]) {
    // SAFETY: the import reads `len` bytes.
    unsafe { c::output(is_error, bytes.as_ptr(), bytes.len()) };
}

/// What the `print!` macros call.
pub fn print(is_error: bool, text: fmt::Arguments, end: &str) {
    let _ = if is_error { Stderr.write_fmt(text) } else { Stdout.write_fmt(text) };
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

impl_write!(Stdout: false, &Stdout: false, StdoutLock<'_>: false, Stderr: true);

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

/// A pointer to a reader is a reader, and so on.
macro_rules! impl_through {
    ($($pointer:ty),*) => {$(
        impl<T: Read + ?Sized> Read for $pointer {
            fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
                T::read(self, buffer)
            }
        }

        impl<T: BufRead + ?Sized> BufRead for $pointer {
            fn fill_buf(&mut self) -> Result<&[u8]> {
                T::fill_buf(self)
            }

            fn consume(&mut self, count: usize) {
                T::consume(self, count);
            }
        }

        impl<T: Write + ?Sized> Write for $pointer {
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                T::write(self, bytes)
            }

            fn flush(&mut self) -> Result<()> {
                T::flush(self)
            }
        }
    )*};
}

impl_through!(&mut T, Box<T>);
