//! Running out of memory ends a solver with a message and status 1, where Rust would abort.
//!
//! An allocator is the one place that every allocation passes, so none can be forgotten.
#![allow(unsafe_code)]

use crate::raw::memory::is_probing;
use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

/// The system's allocator, with a clear ending when it fails. A solver's `main.rs` names it:
///
/// ```
/// #[global_allocator]
/// static ALLOCATOR: grid_core::cli::Allocator = grid_core::cli::Allocator;
/// ```
pub struct Allocator;

/// The earlier answers are safe, because they are printed before each read and each long search.
#[inline]
fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() && !is_probing() {
        // Standard error has no buffer, so this allocates nothing.
        let _ = std::io::stderr().write_all(
            b"error: out of memory: the next case is too large for the memory that is available\n",
        );
        std::process::exit(1);
    }
    block
}

// SAFETY: each method passes its arguments to `System`, and returns what `System` gave.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the contract, which is the same for both allocators.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.realloc(block, layout, new_size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}
