//! The crate that a C submission is compiled with, under the name `std`. It is `core` and `alloc`,
//! with input, output and square roots from the C library.
#![no_std]

extern crate alloc as heap;

pub use core::*;
pub use heap::{borrow, boxed, collections, fmt, format, rc, slice, str, string, vec};

mod c {
    #[link(wasm_import_module = "c")]
    unsafe extern "C" {
        pub fn input(buffer: *mut u8, len: usize, last_byte: i32) -> usize;
        pub fn output(is_error: bool, text: *const u8, len: usize);
        pub fn fixed(value: f64, places: usize, buffer: *mut u8) -> usize;
        pub safe fn stop(status: i32) -> !;
        pub safe fn root(value: f64) -> f64;
    }
}

pub mod prelude {
    pub mod rust_2021 {
        pub use crate::{SquareRoot as _, eprint, eprintln, print, println};
        pub use core::prelude::rust_2021::*;
        pub use heap::string::{String, ToString};
        pub use heap::{borrow::ToOwned, boxed::Box, format, vec, vec::Vec};
    }
}

#[macro_export]
macro_rules! print {
    ($($all:tt)*) => { $crate::io::stdout().print(format_args!($($all)*), "") };
}

#[macro_export]
macro_rules! println {
    () => { $crate::println!("") };
    ($($all:tt)*) => { $crate::io::stdout().print(format_args!($($all)*), "\n") };
}

#[macro_export]
macro_rules! eprint {
    ($($all:tt)*) => { $crate::io::stderr().print(format_args!($($all)*), "") };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprintln!("") };
    ($($all:tt)*) => { $crate::io::stderr().print(format_args!($($all)*), "\n") };
}

pub mod process {
    pub fn exit(status: i32) -> ! {
        crate::c::stop(status)
    }
}

pub mod io {
    use crate::{c, fmt, string::String, vec::Vec};

    pub type Result<T> = core::result::Result<T, fmt::Error>;
    pub struct Stdin;
    pub struct Stream(bool);

    pub fn stdin() -> Stdin {
        Stdin
    }

    pub fn stdout() -> Stream {
        Stream(false)
    }

    pub fn stderr() -> Stream {
        Stream(true)
    }

    pub fn read_to_string(mut input: Stdin) -> Result<String> {
        let mut text = String::new();
        input.read_to_string(&mut text).map(|_| text)
    }

    impl Stdin {
        pub fn lock(&self) -> Self {
            Self
        }

        pub fn read_line(&self, text: &mut String) -> Result<usize> {
            let (mut line, mut piece) = (Vec::new(), [0; 256]);
            while line.last() != Some(&b'\n') {
                // SAFETY: the import writes at most `len` bytes.
                match unsafe { c::input(piece.as_mut_ptr(), piece.len(), b'\n'.into()) } {
                    0 => break,
                    count => line.extend_from_slice(&piece[..count]),
                }
            }
            text.push_str(core::str::from_utf8(&line).map_err(|_| fmt::Error)?);
            Ok(line.len())
        }
    }

    pub trait BufRead {
        fn read_line(&mut self, text: &mut String) -> Result<usize> {
            Stdin::read_line(&Stdin, text)
        }
    }

    pub trait Read {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
            // SAFETY: as above.
            Ok(unsafe { c::input(buffer.as_mut_ptr(), buffer.len(), -1) })
        }

        fn read_to_string(&mut self, text: &mut String) -> Result<usize> {
            let before = text.len();
            while Stdin::read_line(&Stdin, text)? > 0 {}
            Ok(text.len() - before)
        }
    }

    impl BufRead for Stdin {}
    impl Read for Stdin {}

    pub trait Write {
        fn write_all(&mut self, bytes: &[u8]) -> Result<()>;
    }

    impl Write for Stream {
        fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
            // SAFETY: the import reads `len` bytes.
            unsafe { c::output(self.0, bytes.as_ptr(), bytes.len()) };
            Ok(())
        }
    }

    impl fmt::Write for Stream {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.write_all(text.as_bytes())
        }
    }

    impl Stream {
        pub fn print(mut self, text: fmt::Arguments, end: &str) {
            let _ = fmt::write(&mut self, text).and(self.write_all(end.as_bytes()));
        }
    }
}

pub trait SquareRoot {
    fn sqrt(self) -> Self;
}

impl SquareRoot for f64 {
    fn sqrt(self) -> Self {
        c::root(self)
    }
}

/// The bundler wraps each value of a `{:.3}` in this. Rust's own code for floats is 20 KB.
pub struct Printf<'a>(pub &'a dyn WithPrecision);

impl fmt::Display for Printf<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.print(formatter)
    }
}

pub trait WithPrecision {
    fn print(&self, formatter: &mut fmt::Formatter) -> fmt::Result;
}

impl<T: WithPrecision + ?Sized> WithPrecision for &T {
    fn print(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        T::print(self, formatter)
    }
}

impl WithPrecision for str {
    fn print(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self)
    }
}

impl WithPrecision for f32 {
    fn print(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        f64::from(*self).print(formatter)
    }
}

impl WithPrecision for f64 {
    fn print(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let places = formatter.precision().unwrap_or(0);
        let mut buffer = vec![0; 320 + places];
        let digits = match self.abs() {
            // NaN gets no sign, even when one is asked for.
            size if size.is_nan() && formatter.sign_plus() => {
                return write!(formatter, "{:>1$}", "NaN", formatter.width().unwrap_or(0));
            }
            size if size.is_nan() => "NaN",
            f64::INFINITY => "inf",
            // SAFETY: an f64 has at most 309 digits before its point, and they are ASCII.
            size => unsafe {
                let len = c::fixed(size, places, buffer.as_mut_ptr());
                str::from_utf8_unchecked(&buffer[..len])
            },
        };
        formatter.pad_integral(self.is_sign_positive() || self.is_nan(), "", digits)
    }
}

/// Ignoring the message lets the optimiser drop all formatting code.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// Blocks come in powers of two, and a freed one waits in a list for the next request of its size.
struct Heap {
    free: core::cell::UnsafeCell<[*mut u8; 33]>,
}

#[global_allocator]
static HEAP: Heap = Heap { free: core::cell::UnsafeCell::new([core::ptr::null_mut(); 33]) };

// SAFETY: there is only one thread.
unsafe impl Sync for Heap {}

impl Heap {
    const PAGE: usize = 1 << 16;

    /// The size of the block for `layout`, and the head of its list.
    fn class(&self, layout: core::alloc::Layout) -> (usize, *mut *mut u8) {
        let size = layout.size().max(layout.align()).max(8).next_power_of_two();
        (size, self.free.get().cast::<*mut u8>().wrapping_add(size.trailing_zeros() as usize))
    }
}

// SAFETY: a block is aligned to its size or to a page, and is either in use or in one list.
unsafe impl core::alloc::GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: core::alloc::Layout) -> *mut u8 {
        let (size, head) = self.class(layout);
        // SAFETY: `head` is in the table, and a free block starts with the address of the next.
        unsafe {
            if (*head).is_null() {
                let pages = size.div_ceil(Self::PAGE);
                let first = core::arch::wasm32::memory_grow::<0>(pages);
                if first == usize::MAX {
                    let _ = io::Write::write_all(&mut io::stderr(), b"error: out of memory\n");
                    process::exit(1);
                }
                for offset in 0..pages * Self::PAGE / size {
                    self.dealloc((first * Self::PAGE + offset * size) as *mut u8, layout);
                }
            }
            core::mem::replace(&mut *head, *(*head).cast())
        }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: core::alloc::Layout) {
        let (_, head) = self.class(layout);
        // SAFETY: as above, and the caller has given the block up.
        unsafe { *block.cast() = core::mem::replace(&mut *head, block) }
    }
}
