//! How a C file divides its memory. It is one array, with the stack first.

use crate::run::MIB;

/// The largest array that compilers take is a little under this.
const MAX_LIMIT: u64 = 2048 * MIB;
/// For the program's code, C's library and C's own stack.
const RESERVE: u64 = 4 * MIB;
/// As large as a Linux judge's stack.
const STACK: u64 = 8 * MIB;

#[derive(Clone, Copy)]
pub(crate) struct Memory {
    /// The judge's limit.
    pub(super) limit_mib: u64,
    /// The whole array.
    pub(super) bytes: u64,
    /// Its part for local arrays and other local values.
    pub(super) stack_bytes: u64,
}

impl Memory {
    /// The most that stays within a judge's limit.
    pub(crate) fn within(limit_mib: u64) -> Self {
        let limit = limit_mib.saturating_mul(MIB).min(MAX_LIMIT);
        Self {
            limit_mib: limit / MIB,
            bytes: limit - RESERVE.min(limit / 4),
            stack_bytes: STACK.min(limit / 4),
        }
    }

    /// What to tell the user when it is too small.
    pub(super) fn advice(self) -> String {
        format!("it was made for {} MiB; give bundle a larger --memory-limit", self.limit_mib)
    }
}
