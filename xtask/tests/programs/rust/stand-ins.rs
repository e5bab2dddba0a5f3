// Uses every method of both stand-ins.

use bitvec::vec::BitVec;
use smallvec::{SmallVec, smallvec};
use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

type List = SmallVec<[u8; 2]>;

struct Bytes(Vec<u8>);

impl Hasher for Bytes {
    fn write(&mut self, bytes: &[u8]) { self.0.extend(bytes); }
    fn finish(&self) -> u64 { 0 }
}

fn lists() -> String {
    let changes: [fn(&mut List); 17] = [
        |list| list.push(7),
        |list| list.reserve(9),
        |list| { let last = list.pop(); list.extend(last.map(|last| last + 1)); },
        |list| list.insert(0, 7),
        |list| list.resize(5, 5),
        |list| list.dedup(),
        |list| list.extend_from_slice(&[1, 2, 3, 4]),
        |list| { let old = list.remove(1); list.as_mut_slice()[0] += old; },
        |list| { let old = list.swap_remove(0); list[1] += old; },
        |list| { let mut other = SmallVec::<[u8; 4]>::from_slice(&[9, 8]); list.append(&mut other); list.push(other.len() as u8); },
        |list| { let sum: u8 = list.drain(1..3).sum(); list.push(sum); },
        |list| list.retain(|item| { *item += 1; *item % 3 > 0 }),
        |list| for item in list { *item *= 2; },
        |list| list.sort(),
        |list| *list = list.clone().into_iter().rev().collect(),
        |list| list.truncate(1),
        |list| list.clear(),
    ];
    let starts: [List; 9] = [
        List::new(), List::default(), List::with_capacity(9), List::from_vec(vec![1, 1, 2]),
        List::from([4, 5]), List::from(vec![3]), List::from(&[6, 6, 6][..]), smallvec![2; 3], smallvec![1, 2,],
    ];
    let mut text = format!("{:?}\n", starts.iter().collect::<BTreeSet<_>>());
    for mut list in starts.iter().cloned() {
        for change in changes {
            change(&mut list);
            let mut hashed = Bytes(Vec::new());
            list.hash(&mut hashed);
            let compared = (list == starts[3], list < starts[3], (&list).into_iter().count());
            text += &format!("{list:?} {:?} {:?} {compared:?} {:?}\n", list.as_slice(), list.clone().into_vec(), hashed.0);
        }
    }
    text
}

fn bits() -> String {
    let mut text = format!("{:?}", BitVec::<u8>::default().into_vec());
    for (fill, len) in [(false, 11), (true, 11), (true, 16)] {
        let mut bits = BitVec::<u8>::repeat(fill, len);
        bits.set(9, !fill);
        bits.as_raw_mut_slice()[0] ^= 2;
        let old = (bits.replace(1, true), bits.replace(10, false));
        let again = BitVec::<u8>::from_vec(bits.clone().into_vec());
        text += &format!("{old:?} {:?} {} {}\n", bits.as_raw_slice(), again[9], again[10]);
    }
    text
}

pub fn text() -> String {
    lists() + &bits()
}

fn main() {
    print!("{}", text());
}
