//! The allocator. A large block is a run of pages, and it grows in place if it can. A small block
//! has one of a few sizes, and when it is freed it waits in a list for the next request of its size.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::UnsafeCell;
use core::ptr;

const PAGE: usize = 1 << 12;
/// All the memory of a C file. The linker puts the stack and the `static` values first.
const PAGES: usize = match usize::from_str_radix(env!("MEMORY_BYTES"), 10) {
    Ok(bytes) => bytes / PAGE,
    Err(_) => panic!("the bundler gives a number"),
};
const MAX_SMALL: usize = 4 * PAGE;
/// Small blocks are cut from runs of this size.
const RUN: usize = 32 * PAGE;

unsafe extern "C" {
    static __heap_base: u8;
}

struct State {
    is_used: [bool; PAGES],
    /// By the size of the blocks, divided by 16.
    free: [*mut u8; MAX_SMALL / 16 + 1],
    /// What is left of the latest run.
    rest: core::ops::Range<usize>,
}

struct Heap(UnsafeCell<State>);

// SAFETY: there is only one thread.
unsafe impl Sync for Heap {}

#[global_allocator]
static HEAP: Heap = Heap(UnsafeCell::new(State {
    is_used: [false; PAGES],
    free: [ptr::null_mut(); MAX_SMALL / 16 + 1],
    rest: 0..0,
}));

/// The size of a small block is a multiple of 16, with eight sizes from one power of two to the next.
fn small_size(layout: Layout) -> Option<usize> {
    let step = (layout.size().next_power_of_two() / 16).max(16);
    (layout.size() <= MAX_SMALL && layout.align() <= 16)
        .then(|| (layout.size() + step - 1) & !(step - 1))
}

impl State {
    /// Takes the first run of free pages that is long enough (*first fit*). The runs for small
    /// blocks come `from_top`, where they do not stand in the way of a large block that grows.
    #[inline(never)]
    fn take(&mut self, bytes: usize, from_top: bool) -> usize {
        let lowest = (&raw const __heap_base as usize).div_ceil(PAGE);
        let mut free = 0;
        for count in 0..PAGES - lowest {
            let page = if from_top { PAGES - 1 - count } else { lowest + count };
            free = if self.is_used[page] { 0 } else { free + 1 };
            if free * PAGE >= bytes {
                let first = if from_top { page } else { page + 1 - free };
                self.mark(first * PAGE, bytes, true);
                return first * PAGE;
            }
        }
        crate::c::full()
    }

    #[inline(never)]
    fn mark(&mut self, start: usize, bytes: usize, is_used: bool) {
        for page in self.is_used.iter_mut().skip(start / PAGE).take(bytes.div_ceil(PAGE)) {
            *page = is_used;
        }
    }
}

// SAFETY: a byte is in one block at most. A free small block starts with the address of the next.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let state = unsafe { &mut *self.0.get() };
        let Some(size) = small_size(layout) else {
            return state.take(layout.size(), false) as *mut u8;
        };
        let head = &mut state.free[size / 16];
        if !head.is_null() {
            let next = unsafe { *(*head).cast() };
            return core::mem::replace(head, next);
        }
        if state.rest.len() < size {
            let start = state.take(RUN, true);
            state.rest = start..start + RUN;
        }
        state.rest.end -= size;
        state.rest.end as *mut u8
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let state = unsafe { &mut *self.0.get() };
        match small_size(layout) {
            Some(size) => unsafe {
                *block.cast() = core::mem::replace(&mut state.free[size / 16], block)
            },
            None => state.mark(block as usize, layout.size(), false),
        }
    }

    /// Freeing pages does not touch them. So they are freed first, and the new block may overlap them.
    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        unsafe {
            let is_large = small_size(layout).is_none();
            if is_large {
                self.dealloc(block, layout);
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(new_size, layout.align()));
            ptr::copy(block, moved, layout.size().min(new_size));
            if !is_large {
                self.dealloc(block, layout);
            }
            moved
        }
    }
}
