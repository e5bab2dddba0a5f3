//! Asking how much memory a search may plan to use.

use std::cell::Cell;

std::thread_local! {
    static IS_PROBING: Cell<bool> = const { Cell::new(false) };
}

/// The most bytes that the system would give now: `wanted`, or its half, its quarter, and so on.
pub fn available_memory(wanted: usize) -> usize {
    // The memory is reserved and never touched, so asking costs almost nothing.
    let can_have = |&bytes: &usize| {
        let mut block = Vec::<u8>::new();
        let is_given = block.try_reserve_exact(bytes).is_ok();
        std::hint::black_box(block);
        is_given
    };
    IS_PROBING.set(true);
    let bytes = std::iter::successors(Some(wanted), |bytes| Some(bytes / 2)).find(can_have);
    IS_PROBING.set(false);
    bytes.unwrap_or(0)
}

/// Whether a failed allocation is only the answer to [`available_memory`].
#[cfg(feature = "cli")]
pub(crate) fn is_probing() -> bool {
    IS_PROBING.get()
}
