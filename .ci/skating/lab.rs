//! A generator and a reference solver for Skating.

use alloc::{format, string::String};
use core::time::Duration;
use grid_core::lab::{self, Family, Lab, Limits, Rng};
use grid_core::{Cell, Grid, Size};

impl Lab for crate::Skating {
    const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mib: 32 };
    const FAMILIES: &'static [Family] = &[Family { name: "random", about: "any pond", generate }];
    const REFERENCE: Option<fn(&Grid<u8>, u64) -> String> = Some(bellman_ford);
}

fn generate(rng: &mut Rng, side: usize) -> String {
    let size = Size::new(rng.within(2..=side), rng.within(1..=side));
    let mut pond = Grid::from_fn(size, |_| rng.pick(b"#~~.*"));
    pond[Cell::new(0, rng.below(size.cols))] = b'S';
    pond[Cell::new(size.rows - 1, rng.below(size.cols))] = b'G';
    format!("{} {}\n{}", size.rows, size.cols, lab::board_text(&pond))
}

fn bellman_ford(pond: &Grid<u8>, _case_number: u64) -> String {
    let size = pond.size();
    let mut times = Grid::from_fn(size, |cell| (pond[cell] == b'S').then_some(0));
    for _ in 0..size.area() {
        for cell in size.cells().filter(|&cell| pond[cell] != b'#') {
            let price = u64::from(pond[cell] != b'~') + u64::from(pond[cell] == b'*');
            let via = size.moves(cell).into_iter().filter_map(|way| times[cell.step(way)]);
            times[cell] = via.map(|time| time + price).chain(times[cell]).min();
        }
    }
    let goal = size.cells().find(|&cell| pond[cell] == b'G');
    goal.and_then(|goal| times[goal]).map_or("stuck\n".into(), |time| format!("{time}\n"))
}
