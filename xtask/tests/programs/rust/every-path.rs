#!/usr/bin/env rust-script
// Names the libraries and its own modules in every way.
#[macro_use]
extern crate smallvec;
extern crate grid_core as library;

use grid_core::{self, BitGrid, Cell};

macro_rules! origin {
    () => { grid_core::Cell::new(0, 0) };
}

#[path = "parts/renamed.rs"]
pub(crate) mod other;
mod parts;
include!("helper.rs");

fn main() {
    let far: ::grid_core::Cell = library::Cell::new(1, 1);
    let list: smallvec::SmallVec<[Cell; 2]> = smallvec![far, parts::deep::origin()];
    assert_eq!((other::count(), two()), (2, 2));
    println!("{}", list[0].distance(list[1]));
}
