//! `HashMap` and `HashSet`, by *separate chaining*. As with the real ones, their order means nothing.

use crate::{borrow::Borrow, fmt, slice, vec, vec::Vec};
use core::hash::{Hash, Hasher};
use core::iter::Map;

/// Ends a chain.
const NONE: usize = usize::MAX;

#[derive(Clone)]
pub struct HashMap<K, V> {
    slots: Vec<Slot<K, V>>,
    /// The first slot of each chain. The length is 0 or a power of two.
    heads: Vec<usize>,
}

#[derive(Clone)]
pub struct Slot<K, V> {
    key: K,
    value: V,
    hash: usize,
    next: usize,
}

pub type Iter<'a, K, V, T> = Map<slice::Iter<'a, Slot<K, V>>, fn(&'a Slot<K, V>) -> T>;
pub type IterMut<'a, K, V, T> = Map<slice::IterMut<'a, Slot<K, V>>, fn(&'a mut Slot<K, V>) -> T>;
pub type IntoIter<K, V, T> = Map<vec::IntoIter<Slot<K, V>>, fn(Slot<K, V>) -> T>;

/// *Fibonacci hashing*: the high bits of the product depend on all the bytes.
struct Fibonacci(u64);

impl Hasher for Fibonacci {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    fn finish(&self) -> u64 {
        self.0 >> 32
    }
}

fn hash_of(key: &(impl Hash + ?Sized)) -> usize {
    let mut hasher = Fibonacci(1);
    key.hash(&mut hasher);
    hasher.finish() as usize
}

impl<K, V> HashMap<K, V> {
    pub fn new() -> Self {
        Self { slots: Vec::new(), heads: Vec::new() }
    }

    pub fn with_capacity(_: usize) -> Self {
        Self::new()
    }

    pub fn reserve(&mut self, _: usize) {}

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    pub fn clear(&mut self) {
        self.slots.clear();
        self.heads.clear();
    }

    pub fn iter(&self) -> Iter<'_, K, V, (&K, &V)> {
        self.slots.iter().map(|slot| (&slot.key, &slot.value))
    }

    pub fn iter_mut(&mut self) -> IterMut<'_, K, V, (&K, &mut V)> {
        self.slots.iter_mut().map(|slot| (&slot.key, &mut slot.value))
    }

    pub fn keys(&self) -> Iter<'_, K, V, &K> {
        self.slots.iter().map(|slot| &slot.key)
    }

    pub fn values(&self) -> Iter<'_, K, V, &V> {
        self.slots.iter().map(|slot| &slot.value)
    }

    pub fn values_mut(&mut self) -> IterMut<'_, K, V, &mut V> {
        self.slots.iter_mut().map(|slot| &mut slot.value)
    }

    pub fn into_keys(self) -> IntoIter<K, V, K> {
        self.slots.into_iter().map(|slot| slot.key)
    }

    pub fn into_values(self) -> IntoIter<K, V, V> {
        self.slots.into_iter().map(|slot| slot.value)
    }

    pub fn drain(&mut self) -> IntoIter<K, V, (K, V)> {
        core::mem::take(self).into_iter()
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&K, &mut V) -> bool) {
        self.slots.retain_mut(|slot| keep(&slot.key, &mut slot.value));
        self.link_all();
    }

    fn link_all(&mut self) {
        self.heads.clear();
        self.heads.resize((self.slots.len() + 1).next_power_of_two(), NONE);
        (0..self.slots.len()).for_each(|index| self.link(index));
    }

    fn link(&mut self, index: usize) {
        let chain = self.slots[index].hash & (self.heads.len() - 1);
        self.slots[index].next = core::mem::replace(&mut self.heads[chain], index);
    }

    fn unlink(&mut self, index: usize) {
        let chain = self.slots[index].hash & (self.heads.len() - 1);
        let next = self.slots[index].next;
        let mut at = self.heads[chain];
        if at == index {
            self.heads[chain] = next;
            return;
        }
        while self.slots[at].next != index {
            at = self.slots[at].next;
        }
        self.slots[at].next = next;
    }

    /// The last slot fills the gap.
    fn remove_slot(&mut self, index: usize) -> V {
        let last = self.slots.len() - 1;
        self.unlink(index);
        if index < last {
            self.unlink(last);
        }
        let removed = self.slots.swap_remove(index);
        if index < last {
            self.link(index);
        }
        removed.value
    }
}

impl<K: Hash + Eq, V> HashMap<K, V> {
    fn find<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<usize>
    where
        K: Borrow<Q>,
    {
        let mut at = *self.heads.get(hash_of(key) & self.heads.len().wrapping_sub(1))?;
        while self.slots.get(at)?.key.borrow() != key {
            at = self.slots[at].next;
        }
        Some(at)
    }

    pub fn get<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.find(key).map(|index| &self.slots[index].value)
    }

    pub fn get_mut<Q: Hash + Eq + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        self.find(key).map(|index| &mut self.slots[index].value)
    }

    pub fn contains_key<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.find(key).is_some()
    }

    pub fn remove<Q: Hash + Eq + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        self.find(key).map(|index| self.remove_slot(index))
    }

    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        match self.entry(key) {
            Entry::Occupied(mut entry) => Some(entry.insert(value)),
            Entry::Vacant(entry) => {
                entry.insert(value);
                None
            }
        }
    }

    pub fn entry(&mut self, key: K) -> Entry<'_, K, V> {
        match self.find(&key) {
            Some(index) => Entry::Occupied(OccupiedEntry { map: self, index }),
            None => Entry::Vacant(VacantEntry { map: self, hash: hash_of(&key), key }),
        }
    }
}

pub enum Entry<'a, K, V> {
    Occupied(OccupiedEntry<'a, K, V>),
    Vacant(VacantEntry<'a, K, V>),
}

pub struct OccupiedEntry<'a, K, V> {
    map: &'a mut HashMap<K, V>,
    index: usize,
}

pub struct VacantEntry<'a, K, V> {
    map: &'a mut HashMap<K, V>,
    key: K,
    hash: usize,
}

impl<'a, K, V> Entry<'a, K, V> {
    pub fn or_insert_with(self, make: impl FnOnce() -> V) -> &'a mut V {
        match self {
            Self::Occupied(entry) => entry.into_mut(),
            Self::Vacant(entry) => entry.insert(make()),
        }
    }

    pub fn or_insert(self, value: V) -> &'a mut V {
        self.or_insert_with(|| value)
    }

    pub fn or_default(self) -> &'a mut V
    where
        V: Default,
    {
        self.or_insert_with(V::default)
    }

    pub fn and_modify(mut self, change: impl FnOnce(&mut V)) -> Self {
        if let Self::Occupied(entry) = &mut self {
            change(entry.get_mut());
        }
        self
    }
}

impl<'a, K, V> OccupiedEntry<'a, K, V> {
    pub fn get(&self) -> &V {
        &self.map.slots[self.index].value
    }

    pub fn get_mut(&mut self) -> &mut V {
        &mut self.map.slots[self.index].value
    }

    pub fn into_mut(self) -> &'a mut V {
        &mut self.map.slots[self.index].value
    }

    pub fn insert(&mut self, value: V) -> V {
        core::mem::replace(self.get_mut(), value)
    }

    pub fn remove(self) -> V {
        self.map.remove_slot(self.index)
    }
}

impl<'a, K, V> VacantEntry<'a, K, V> {
    pub fn insert(self, value: V) -> &'a mut V {
        let Self { map, key, hash } = self;
        let index = map.slots.len();
        map.slots.push(Slot { key, value, hash, next: NONE });
        if index >= map.heads.len() {
            map.link_all();
        } else {
            map.link(index);
        }
        &mut map.slots[index].value
    }
}

impl<K, V> Default for HashMap<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Hash + Eq + Borrow<Q>, Q: Hash + Eq + ?Sized, V> core::ops::Index<&Q> for HashMap<K, V> {
    type Output = V;

    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the key is not in the map")
    }
}

impl<K: Hash + Eq, V> Extend<(K, V)> for HashMap<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, pairs: I) {
        for (key, value) in pairs {
            self.insert(key, value);
        }
    }
}

impl<K: Hash + Eq, V> FromIterator<(K, V)> for HashMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let mut map = Self::new();
        map.extend(pairs);
        map
    }
}

impl<K: Hash + Eq, V, const N: usize> From<[(K, V); N]> for HashMap<K, V> {
    fn from(pairs: [(K, V); N]) -> Self {
        Self::from_iter(pairs)
    }
}

impl<K: Hash + Eq, V: PartialEq> PartialEq for HashMap<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().all(|(key, value)| other.get(key) == Some(value))
    }
}

impl<K: Hash + Eq, V: Eq> Eq for HashMap<K, V> {}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for HashMap<K, V> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_map().entries(self).finish()
    }
}

impl<K, V> IntoIterator for HashMap<K, V> {
    type Item = (K, V);
    type IntoIter = IntoIter<K, V, Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.slots.into_iter().map(|slot| (slot.key, slot.value))
    }
}

impl<'a, K, V> IntoIterator for &'a HashMap<K, V> {
    type Item = (&'a K, &'a V);
    type IntoIter = Iter<'a, K, V, Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, K, V> IntoIterator for &'a mut HashMap<K, V> {
    type Item = (&'a K, &'a mut V);
    type IntoIter = IterMut<'a, K, V, Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

#[derive(Clone)]
pub struct HashSet<K>(HashMap<K, ()>);

impl<K> HashSet<K> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    pub fn with_capacity(_: usize) -> Self {
        Self::new()
    }

    pub fn reserve(&mut self, _: usize) {}

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn iter(&self) -> Iter<'_, K, (), &K> {
        self.0.keys()
    }

    pub fn drain(&mut self) -> IntoIter<K, (), K> {
        core::mem::take(self).into_iter()
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&K) -> bool) {
        self.0.retain(|key, ()| keep(key));
    }
}

impl<K: Hash + Eq> HashSet<K> {
    pub fn insert(&mut self, key: K) -> bool {
        self.0.insert(key, ()).is_none()
    }

    pub fn contains<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.0.contains_key(key)
    }

    pub fn get<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<&K>
    where
        K: Borrow<Q>,
    {
        self.0.find(key).map(|index| &self.0.slots[index].key)
    }

    pub fn remove<Q: Hash + Eq + ?Sized>(&mut self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.0.remove(key).is_some()
    }

    pub fn intersection<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a K> {
        self.iter().filter(|&key| other.contains(key))
    }

    pub fn difference<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a K> {
        self.iter().filter(|&key| !other.contains(key))
    }

    pub fn union<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a K> {
        self.iter().chain(other.difference(self))
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.difference(other).next().is_none()
    }
}

impl<K> Default for HashSet<K> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Hash + Eq> Extend<K> for HashSet<K> {
    fn extend<I: IntoIterator<Item = K>>(&mut self, keys: I) {
        self.0.extend(keys.into_iter().map(|key| (key, ())));
    }
}

impl<'a, K: Hash + Eq + Copy> Extend<&'a K> for HashSet<K> {
    fn extend<I: IntoIterator<Item = &'a K>>(&mut self, keys: I) {
        self.extend(keys.into_iter().copied());
    }
}

impl<K: Hash + Eq> FromIterator<K> for HashSet<K> {
    fn from_iter<I: IntoIterator<Item = K>>(keys: I) -> Self {
        Self(keys.into_iter().map(|key| (key, ())).collect())
    }
}

impl<K: Hash + Eq, const N: usize> From<[K; N]> for HashSet<K> {
    fn from(keys: [K; N]) -> Self {
        Self::from_iter(keys)
    }
}

impl<K: Hash + Eq> PartialEq for HashSet<K> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<K: Hash + Eq> Eq for HashSet<K> {}

impl<K: fmt::Debug> fmt::Debug for HashSet<K> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self).finish()
    }
}

impl<K> IntoIterator for HashSet<K> {
    type Item = K;
    type IntoIter = IntoIter<K, (), K>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_keys()
    }
}

impl<'a, K> IntoIterator for &'a HashSet<K> {
    type Item = &'a K;
    type IntoIter = Iter<'a, K, (), &'a K>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
