use crate::basics::*;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

const PRICES: [Option<Weight>; 4] =
    [Some(Weight::Zero), Some(Weight::One), Some(Weight::Two), None];

/// Checks the search against textbook Dijkstra, and replays its route.
fn check(size: Size, sources: &[Cell], goal: Cell, weight: impl Fn(Cell, Cell) -> Option<Weight>) {
    let mut costs = BTreeMap::new();
    let mut heap: BinaryHeap<_> = sources.iter().map(|s| Reverse((0, s.row, s.col))).collect();
    while let Some(Reverse((cost, row, col))) = heap.pop() {
        if costs.contains_key(&(row, col)) {
            continue;
        }
        costs.insert((row, col), cost);
        let from = Cell::new(row, col);
        for to in size.cells().filter(|to| to.distance(from) == 1) {
            heap.extend(weight(from, to).map(|w| Reverse((cost + w as u64, to.row, to.col))));
        }
    }
    let cost_of = |cell: Cell| costs.get(&(cell.row, cell.col)).copied();

    match shortest_route(size, sources.iter().copied(), &weight, |cell| cell == goal) {
        Search::Found(Route { cost, cells }) => {
            assert_eq!(Some(cost), cost_of(goal));
            assert!(sources.contains(&cells[0]) && cells.last() == Some(&goal));
            assert!(cells.windows(2).all(|step| step[0].distance(step[1]) == 1));
            let paid = cells.windows(2).map(|step| weight(step[0], step[1]).unwrap() as u64);
            assert_eq!(paid.sum::<u64>(), cost);
        }
        Search::Exhausted(reached) => {
            assert_eq!(cost_of(goal), None);
            assert!(size.cells().all(|c| reached.contains(c) == cost_of(c).is_some()));
        }
    }
}

#[test]
fn agrees_with_dijkstra_on_every_tiny_grid() {
    for code in 0..1 << 12 {
        let weight = |_, to: Cell| PRICES[(code >> (2 * (to.row * 3 + to.col))) & 3];
        check(Size::new(2, 3), &[Cell::new(0, 0)], Cell::new(0, 2), weight);
    }
}

#[test]
fn agrees_with_dijkstra_when_each_step_has_its_own_weight() {
    let mut rng = SplitMix64::seed_from_u64(1);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    for _ in 0..2000 {
        let size = Size::new(1 + below(9), 1 + below(9));
        let codes = Grid::from_fn(size, |_| below(256));
        let [goal, sources @ ..] = [(); 4].map(|()| Cell::new(below(size.rows), below(size.cols)));
        let weight = |from: Cell, to| {
            let side = Direction::ALL.iter().position(|&d| from.step(d) == to).unwrap();
            PRICES[(codes[from] >> (2 * side)) & 3]
        };
        check(size, &sources[..below(4)], goal, weight);
    }
}
