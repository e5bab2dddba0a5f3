//! A priority queue for steps that cost 0, 1 or 2.

/// What a step costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// A free step.
    Zero,
    /// An ordinary step.
    One,
    /// A slow step.
    Two,
}

/// A priority queue whose items fall due 0, 1 or 2 ticks after they are pushed.
///
/// Only three times can be pending, so three lists replace a heap. This is a
/// [bucket queue](https://en.wikipedia.org/wiki/Bucket_queue). Items due at the same time come out
/// in no promised order.
///
/// # Complexity
/// Every operation takes constant time (amortised).
///
/// ```
/// use grid_core::{BucketQueue, Weight};
/// let mut queue = BucketQueue::default();
/// queue.push(Weight::Two, "late");
/// queue.push(Weight::Zero, "early");
/// assert_eq!((queue.pop(), queue.time()), (Some("early"), 0));
/// assert_eq!((queue.pop(), queue.time()), (Some("late"), 2));
/// assert_eq!(queue.pop(), None);
/// ```
#[derive(Clone, Debug)]
pub struct BucketQueue<T> {
    time: u64,
    /// Indexed by the ticks left to wait.
    buckets: [Vec<T>; 3],
}

impl<T> Default for BucketQueue<T> {
    fn default() -> Self {
        Self { time: 0, buckets: Default::default() }
    }
}

impl<T> BucketQueue<T> {
    /// Adds an item that falls due `weight` after the current time.
    #[inline]
    pub fn push(&mut self, weight: Weight, item: T) {
        self.buckets[weight as usize].push(item);
    }

    /// Takes an earliest item, and moves the clock on to its time.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.advance();
        self.buckets[0].pop()
    }

    /// Moves the clock on until an item is due. Returns `false` if the queue is empty.
    #[inline]
    pub fn advance(&mut self) -> bool {
        while self.buckets[0].is_empty() && self.buckets[1].len() + self.buckets[2].len() > 0 {
            self.buckets.swap(0, 1);
            self.buckets.swap(1, 2);
            self.time += 1;
        }
        !self.buckets[0].is_empty()
    }

    /// The current time, which starts at 0.
    pub fn time(&self) -> u64 {
        self.time
    }
}
