#[unsafe(no_mangle)]
pub extern "C" fn main() {
    // Nothing has been allocated yet, so the new pages follow each other and hold the whole input.
    let (start, mut len) = (core::arch::wasm32::memory_size::<0>() * Heap::PAGE, 0);
    while core::arch::wasm32::memory_grow::<0>(1) != usize::MAX {
        // SAFETY: the import writes at most one page, and that page is new.
        let count = unsafe { input((start + len) as *mut u8, Heap::PAGE) };
        len += count;
        if count < Heap::PAGE {
            break;
        }
    }
    // SAFETY: these bytes were just written, and the heap never gets their pages.
    let bytes = unsafe { core::slice::from_raw_parts(start as *const u8, len) };
    let mut answers = crate::Output::default();
    let is_fine = bytes.iter().all(u8::is_ascii) && {
        // SAFETY: ASCII is valid UTF-8.
        let text = unsafe { core::str::from_utf8_unchecked(bytes) };
        crate::answer_all::<Solver>(text, &mut answers).is_ok()
    };
    // SAFETY: the import reads `len` bytes.
    unsafe { output(answers.0.as_ptr(), answers.0.len()) };
    if !is_fine {
        give_up(b"error: the input is not as the statement says\n");
    }
}
