//! A priority queue for steps of any cost: a *radix heap*.
//!
//! Dijkstra's algorithm never pushes a priority below the one that it popped last. So an item can
//! be filed by the highest bit in which its priority differs from that one:
//!
//! ```text
//! last popped   8 = 1000
//! priority      8 = 1000   no bit differs   bucket 0, which is due now
//!               9 = 1001   the first bit    bucket 1
//!              13 = 1101   the third bit    bucket 3
//! ```
//!
//! When bucket 0 is empty, the first bucket that has items is filed again, by its own least
//! priority. Items only move to lower buckets, so each one moves at most 64 times.

/// A priority queue whose priorities never go below the one that was popped last.
///
/// ```
/// let mut queue = grid_core::RadixQueue::default();
/// queue.push(700, "late");
/// queue.push(3, "early");
/// assert_eq!(queue.pop(), Some((3, "early")));
/// assert_eq!(queue.pop(), Some((700, "late")));
/// ```
#[derive(Clone, Debug)]
pub struct RadixQueue<T> {
    last: u64,
    buckets: [Vec<(u64, T)>; 65],
}

impl<T> Default for RadixQueue<T> {
    fn default() -> Self {
        Self { last: 0, buckets: std::array::from_fn(|_| Vec::new()) }
    }
}

impl<T> RadixQueue<T> {
    /// Adds an item.
    ///
    /// # Panics
    /// If `priority` is below the one that was popped last.
    #[inline]
    pub fn push(&mut self, priority: u64, item: T) {
        assert!(priority >= self.last, "the priority is in the past");
        let bucket = 64 - (priority ^ self.last).leading_zeros() as usize;
        self.buckets[bucket].push((priority, item));
    }

    /// Takes an item of the least priority.
    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        if self.buckets[0].is_empty() {
            let first = self.buckets.iter().position(|bucket| !bucket.is_empty())?;
            let mut items = std::mem::take(&mut self.buckets[first]);
            self.last = items.iter().map(|item| item.0).min()?;
            for (priority, item) in items.drain(..) {
                self.push(priority, item);
            }
            // The empty list goes back, to keep its memory.
            self.buckets[first] = items;
        }
        self.buckets[0].pop()
    }
}
