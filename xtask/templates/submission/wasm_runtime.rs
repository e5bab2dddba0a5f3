//! What a C submission needs on its way through wasm32, in place of `std`.
//! The three imports become calls to the C library.

#[link(wasm_import_module = "c")]
unsafe extern "C" {
    fn input(buffer: *mut u8, len: usize) -> usize;
    fn output(text: *const u8, len: usize);
    fn complain(text: *const u8, len: usize) -> !;
}

fn give_up(message: &[u8]) -> ! {
    // SAFETY: the import reads `len` bytes.
    unsafe { complain(message.as_ptr(), message.len()) }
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
                    give_up(b"error: out of memory\n");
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
