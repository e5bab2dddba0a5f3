//! A hash table with *linear probing*. It gives each state a number, which a `HashMap` does not.

/// Gives each different state a number, counted from 0.
pub(crate) struct StateTable<S> {
    pub(crate) states: Vec<S>,
    /// A state's number plus 1, or 0 in a free slot. The length is a power of two.
    slots: Vec<u32>,
}

impl<S: Eq + std::hash::Hash> StateTable<S> {
    pub(crate) fn new() -> Self {
        Self { states: Vec::new(), slots: vec![0; 64] }
    }

    /// The number of `state`. A new state gets the next number.
    #[inline]
    pub(crate) fn number_of(&mut self, state: S) -> usize {
        // In a table that is at most half full, a free slot is always near.
        if 2 * self.states.len() >= self.slots.len() {
            self.slots = vec![0; 4 * self.slots.len()];
            for (number, state) in self.states.iter().enumerate() {
                let slot = self.slot_of(state);
                self.slots[slot] = number as u32 + 1;
            }
        }
        let slot = self.slot_of(&state);
        if self.slots[slot] == 0 {
            assert!(self.states.len() < u32::MAX as usize, "there are too many states");
            self.states.push(state);
            self.slots[slot] = self.states.len() as u32;
        }
        self.slots[slot] as usize - 1
    }

    /// The slot that holds `state`, or the free slot where it belongs.
    #[inline]
    fn slot_of(&self, state: &S) -> usize {
        let mut hasher = FibonacciHasher(0);
        state.hash(&mut hasher);
        let mut slot = (hasher.0 >> (64 - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != 0 && self.states[self.slots[slot] as usize - 1] != *state {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}

/// Multiplies by 2^64 divided by the golden ratio, which mixes every bit into the highest ones.
struct FibonacciHasher(u64);

impl std::hash::Hasher for FibonacciHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = (self.0.rotate_left(23) ^ u64::from_le_bytes(word))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
