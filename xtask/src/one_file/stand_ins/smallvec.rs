//! A stand-in for the `smallvec` crate: a plain vector, with the methods that then give the same.

pub trait Array {
    type Item;
}

impl<T, const N: usize> Array for [T; N] {
    type Item = T;
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SmallVec<A: Array>(Vec<A::Item>);

#[macro_export]
macro_rules! small_vec_of {
    ($($items:tt)*) => { $crate::smallvec::SmallVec::from_vec(vec![$($items)*]) };
}
pub use crate::small_vec_of as smallvec;

impl<A: Array> SmallVec<A> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    pub fn from_vec(items: Vec<A::Item>) -> Self {
        Self(items)
    }

    pub fn from_slice(items: &[A::Item]) -> Self
    where
        A::Item: Clone,
    {
        Self(items.to_vec())
    }

    pub fn into_vec(self) -> Vec<A::Item> {
        self.0
    }

    pub fn as_slice(&self) -> &[A::Item] {
        &self.0
    }

    pub fn as_mut_slice(&mut self) -> &mut [A::Item] {
        &mut self.0
    }

    pub fn reserve(&mut self, more: usize) {
        self.0.reserve(more);
    }

    pub fn push(&mut self, item: A::Item) {
        self.0.push(item);
    }

    pub fn pop(&mut self) -> Option<A::Item> {
        self.0.pop()
    }

    pub fn insert(&mut self, index: usize, item: A::Item) {
        self.0.insert(index, item);
    }

    pub fn remove(&mut self, index: usize) -> A::Item {
        self.0.remove(index)
    }

    pub fn swap_remove(&mut self, index: usize) -> A::Item {
        self.0.swap_remove(index)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    pub fn resize(&mut self, len: usize, item: A::Item)
    where
        A::Item: Clone,
    {
        self.0.resize(len, item);
    }

    pub fn extend_from_slice(&mut self, items: &[A::Item])
    where
        A::Item: Clone,
    {
        self.0.extend_from_slice(items);
    }

    pub fn append<B: Array<Item = A::Item>>(&mut self, other: &mut SmallVec<B>) {
        self.0.append(&mut other.0);
    }

    pub fn drain(
        &mut self,
        range: impl std::ops::RangeBounds<usize>,
    ) -> std::vec::Drain<'_, A::Item> {
        self.0.drain(range)
    }

    pub fn dedup(&mut self)
    where
        A::Item: PartialEq,
    {
        self.0.dedup();
    }

    pub fn retain(&mut self, keep: impl FnMut(&mut A::Item) -> bool) {
        self.0.retain_mut(keep);
    }
}

impl<A: Array> Default for SmallVec<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const N: usize> From<[T; N]> for SmallVec<[T; N]> {
    fn from(items: [T; N]) -> Self {
        Self(items.into())
    }
}

impl<T, const N: usize> From<Vec<T>> for SmallVec<[T; N]> {
    fn from(items: Vec<T>) -> Self {
        Self(items)
    }
}

impl<T: Clone, const N: usize> From<&[T]> for SmallVec<[T; N]> {
    fn from(items: &[T]) -> Self {
        Self(items.to_vec())
    }
}

impl<A: Array> std::fmt::Debug for SmallVec<A>
where
    A::Item: std::fmt::Debug,
{
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<A: Array> std::ops::Deref for SmallVec<A> {
    type Target = [A::Item];

    fn deref(&self) -> &[A::Item] {
        &self.0
    }
}

impl<A: Array> std::ops::DerefMut for SmallVec<A> {
    fn deref_mut(&mut self) -> &mut [A::Item] {
        &mut self.0
    }
}

impl<A: Array> Extend<A::Item> for SmallVec<A> {
    fn extend<I: IntoIterator<Item = A::Item>>(&mut self, items: I) {
        self.0.extend(items);
    }
}

impl<A: Array> std::iter::FromIterator<A::Item> for SmallVec<A> {
    fn from_iter<I: IntoIterator<Item = A::Item>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<A: Array> IntoIterator for SmallVec<A> {
    type Item = A::Item;
    type IntoIter = std::vec::IntoIter<A::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, A: Array> IntoIterator for &'a SmallVec<A> {
    type Item = &'a A::Item;
    type IntoIter = std::slice::Iter<'a, A::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl<'a, A: Array> IntoIterator for &'a mut SmallVec<A> {
    type Item = &'a mut A::Item;
    type IntoIter = std::slice::IterMut<'a, A::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter_mut()
    }
}
