//! A stand-in for the `smallvec` crate: a plain vector, which differs only in speed.

use std::fmt;

pub trait Array {
    type Item;
}

impl<T, const N: usize> Array for [T; N] {
    type Item = T;
}

pub type SmallVec<A> = List<A, <A as Array>::Item>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct List<A, T>(Vec<T>, std::marker::PhantomData<A>);

#[macro_export]
macro_rules! small_vec_of {
    ($($items:tt)*) => { $crate::smallvec::List::from_vec(vec![$($items)*]) };
}
pub use crate::small_vec_of as smallvec;

impl<A, T> List<A, T> {
    pub fn new() -> Self {
        Self::from_vec(Vec::new())
    }

    pub fn with_capacity(capacity: usize) -> Self {
        Self::from_vec(Vec::with_capacity(capacity))
    }

    pub fn from_vec(items: Vec<T>) -> Self {
        Self(items, std::marker::PhantomData)
    }

    pub fn from_slice(items: &[T]) -> Self
    where
        T: Clone,
    {
        Self::from_vec(items.to_vec())
    }

    pub fn into_vec(self) -> Vec<T> {
        self.0
    }

    pub fn retain(&mut self, keep: impl FnMut(&mut T) -> bool) {
        self.0.retain_mut(keep);
    }
}

impl<A, T> Default for List<A, T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<A, T: fmt::Debug> fmt::Debug for List<A, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<A, T> std::ops::Deref for List<A, T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<A, T> std::ops::DerefMut for List<A, T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

impl<A, T> std::iter::FromIterator<T> for List<A, T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::from_vec(items.into_iter().collect())
    }
}

impl<A, T> IntoIterator for List<A, T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, A, T> IntoIterator for &'a List<A, T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl<'a, A, T> IntoIterator for &'a mut List<A, T> {
    type Item = &'a mut T;
    type IntoIter = std::slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter_mut()
    }
}
