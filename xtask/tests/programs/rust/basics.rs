// Uses all the basics of grid-core and much of what a C file can take, as a learner might.

use grid_core::{BitGrid, Cell, Direction, Grid, RadixQueue, Search, Size, Weight};
use smallvec::{SmallVec, smallvec};
use std::collections::{BTreeMap, BinaryHeap, VecDeque};

mod helper {
    pub fn corner(size: grid_core::Size) -> grid_core::Cell {
        grid_core::Cell::new(size.rows - 1, size.cols - 1)
    }
}

/// The same name as a type of grid-core.
struct Output(f64);

#[allow(dead_code)]
fn never_called(set: &mut BitGrid) {
    set.remove(Cell::default());
}

fn grids() -> String {
    let size = Size::new(3, 4);
    let mut heights = Grid::from_fn(size, |cell| cell.row * cell.col);
    heights[Cell::new(0, 1)] = 7;
    let high = heights.map(|&height| height > 2);
    let mut set = BitGrid::from_fn(size, |cell| high[cell]);
    let (len, cells) = (set.len(), set.iter().map(|cell| cell.col).collect::<Vec<_>>());
    set.clear();
    let weight = |_, to| (!high[to] || to.row == 2).then_some(Weight::Two);
    let goal = helper::corner(size);
    let Search::Found(route) = grid_core::shortest_route(size, [Cell::default()], weight, |at| at == goal)
    else {
        return "no route".into();
    };
    format!("{len} {cells:?} {} {:?} {}", set.is_empty(), heights.get(goal), route.cost)
}

fn lists() -> String {
    let mut moves = Size::new(2, 2).moves(Cell::new(0, 0)).clone();
    moves.retain(|way| *way != Direction::Down);
    let mut small: SmallVec<[u8; 2]> = smallvec![3, 1, 2];
    small.extend(SmallVec::<[u8; 4]>::from_slice(&[9]));
    for item in &mut small {
        *item += 1;
    }
    let mut queue = RadixQueue::default();
    queue.push(5, 'q');
    let path = grid_core::cheapest_path([1], |&n| [(n + 1, 3), (n * 2, 4)], |&n| n == 10);
    let heap: BinaryHeap<u8> = small.iter().copied().collect();
    let counts: BTreeMap<_, _> = VecDeque::from(heap.into_sorted_vec()).into_iter().zip(0..).collect();
    format!("{moves:?} {small:?} {:?} {:?} {counts:?}", queue.pop(), path.map(|path| path.cost))
}

fn floats() -> String {
    let line = |value: &f64| {
        let (root, narrow) = (Output(value.abs().sqrt()), *value as f32 * 0.5 - 1.0);
        let whole = (*value as i32, *value as u64, (-*value) as i64, narrow as u32, narrow < 2.0);
        let mixed = whole.0 as f64 / 3.0 + whole.1 as f64 - f64::from(narrow).max(0.25);
        format!("{value:.3}|{:>+12.1}|{mixed:<9.0}|{narrow:08.2}|{whole:?}|{:.2}\n", root.0, "text")
    };
    let values = [0.0, -0.0004, 2.5, -81.7435, 0.125, 4e9, 1e20, f64::INFINITY, f64::NAN];
    std::hint::black_box(values).iter().map(line).collect()
}

pub fn text() -> String {
    [grids(), lists(), floats()].join("\n")
}

fn main() {
    eprintln!("a note");
    print!("{}", text());
}
