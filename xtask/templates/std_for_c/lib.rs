//! The crate that a C submission is compiled with, under the name `std`. It is `core` and `alloc`,
//! with input, output and a few functions on floats from the C library.
#![no_std]

extern crate alloc as base;

mod floats;
mod hash_tables;
mod heap;
pub mod io;
pub mod word_size;

pub use base::{borrow, boxed, fmt, format, rc, slice, str, string, vec};
pub use core::*;
pub use floats::Printf;

mod c {
    #[link(wasm_import_module = "c")]
    unsafe extern "C" {
        pub fn input(buffer: *mut u8, len: usize) -> usize;
        pub fn output(is_error: bool, text: *const u8, len: usize);
        pub fn fixed(value: f64, places: usize, buffer: *mut u8) -> usize;
        pub safe fn stop(status: i32) -> !;
        pub safe fn root(value: f64) -> f64;
        pub safe fn down(value: f64) -> f64;
        pub safe fn hypotenuse(a: f64, b: f64) -> f64;
    }
}

pub mod prelude {
    pub mod v1 {
        pub use crate::floats::Float as _;
        pub use crate::{eprint, eprintln, print, println};
        pub use base::string::{String, ToString};
        pub use base::{borrow::ToOwned, boxed::Box, format, vec, vec::Vec};
        pub use core::prelude::rust_2021::*;
    }
    pub use {v1 as rust_2015, v1 as rust_2018, v1 as rust_2021, v1 as rust_2024};
}

pub mod collections {
    pub use crate::hash_tables::{HashMap, HashSet};
    pub use base::collections::*;

    pub mod hash_map {
        pub use crate::hash_tables::{Entry, HashMap};
    }
}

#[macro_export]
macro_rules! print {
    ($($all:tt)*) => { $crate::io::print(false, format_args!($($all)*), "") };
}

#[macro_export]
macro_rules! println {
    () => { $crate::println!("") };
    ($($all:tt)*) => { $crate::io::print(false, format_args!($($all)*), "\n") };
}

#[macro_export]
macro_rules! eprint {
    ($($all:tt)*) => { $crate::io::print(true, format_args!($($all)*), "") };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprintln!("") };
    ($($all:tt)*) => { $crate::io::print(true, format_args!($($all)*), "\n") };
}

pub mod process {
    pub fn exit(status: i32) -> ! {
        crate::c::stop(status)
    }

    pub struct ExitCode(u8);

    impl ExitCode {
        pub const SUCCESS: Self = Self(0);
        pub const FAILURE: Self = Self(1);
    }

    /// What `main` may return.
    pub trait Termination {
        fn report(self) -> ExitCode;
    }

    impl Termination for () {
        fn report(self) -> ExitCode {
            ExitCode::SUCCESS
        }
    }

    impl Termination for ExitCode {
        fn report(self) -> ExitCode {
            self
        }
    }

    impl<T: Termination, E> Termination for Result<T, E> {
        fn report(self) -> ExitCode {
            self.map_or_else(|_| crate::fail("`main` returned an error"), T::report)
        }
    }

    pub fn end(result: impl Termination) {
        exit(result.report().0.into())
    }
}

fn fail(message: &str) -> ! {
    for text in ["error: ", message, "\n"] {
        io::write_bytes(true, text.as_bytes());
    }
    process::exit(1)
}

/// A message with values in it is not shown, because the code that formats them is large.
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    match info.message().as_str() {
        Some(message) if message.ends_with("with overflow") => word_size::overflow(),
        message => fail(message.unwrap_or("the program panicked")),
    }
}
