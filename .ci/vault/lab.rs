//! A generator, a reference solver, a shrinker and a checker for Vault.

use crate::plain::enter;
use grid_core::lab::{self, Checker, Family, Lab, Limits, Rng};
use grid_core::{Cell, Grid, Path, Size};
use std::collections::{BTreeSet, HashSet};
use std::str::SplitWhitespace;
use std::time::Duration;

impl Lab for crate::Vault {
    const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mib: 32 };
    const FAMILIES: &'static [Family] = &[Family { name: "random", about: "any vault", generate }];
    const REFERENCE: Option<fn(&Grid<u8>, u64) -> String> = Some(reference);
    const CHECKER: Option<Checker<Grid<u8>>> = Some(check);

    fn case_text(vault: &Grid<u8>) -> String {
        text(vault)
    }

    fn shrink(vault: &Grid<u8>) -> Vec<String> {
        lab::smaller_boards(vault).iter().map(text).collect()
    }
}

fn text(vault: &Grid<u8>) -> String {
    format!("{} {}\n{}", vault.size().rows, vault.size().cols, lab::board_text(vault))
}

fn generate(rng: &mut Rng, side: usize) -> String {
    let size = Size::new(rng.within(2..=side), rng.within(1..=side));
    let mut vault = Grid::from_fn(size, |_| rng.pick(b"....###~~~ajAAJJ"));
    vault[Cell::new(0, rng.below(size.cols))] = b'@';
    vault[Cell::new(size.rows - 1, rng.below(size.cols))] = b'$';
    text(&vault)
}

/// Dijkstra's algorithm on a sorted set of whole routes.
fn reference(vault: &Grid<u8>, _case_number: u64) -> String {
    let start = (vault.find(b'@').expect("the reader checks it"), 0);
    let (mut routes, mut done) = (BTreeSet::from([(0, vec![start])]), HashSet::new());
    let mut best = None;
    while let Some((cost, states)) = routes.pop_first().filter(|_| best.is_none()) {
        let (cell, keys) = states[states.len() - 1];
        if vault[cell] == b'$' {
            best = Some(Path { cost, states });
        } else if done.insert((cell, keys)) {
            let steps = vault
                .size()
                .eight_neighbours(cell)
                .into_iter()
                .filter_map(|next| enter(vault, keys, next));
            routes.extend(steps.map(|(next, step)| (cost + step, [&states[..], &[next]].concat())));
        }
    }
    crate::plain::answer(&best) + "\n"
}

/// The cost must be the least, and the route must be legal and have that cost.
fn check(vault: &Grid<u8>, right: &str, output: &mut SplitWhitespace) -> Result<(), String> {
    let least = right.split_whitespace().next().unwrap_or_default();
    if output.next() != Some(least) {
        return Err(format!("the least cost is {least}"));
    }
    let (mut state, mut cost) = ((vault.find(b'@').expect("the reader checks it"), 0), 0);
    while least != "-1" && vault[state.0] != b'$' {
        let mut number =
            || output.next().and_then(|word| word.parse().ok()).ok_or("the route is cut short");
        let next = Cell::new(number()?, number()?);
        let is_near = vault.size().eight_neighbours(state.0).contains(&next);
        let step = is_near
            .then(|| enter(vault, state.1, next))
            .flatten()
            .ok_or("a step is not allowed")?;
        (state, cost) = (step.0, cost + step.1);
    }
    if least == "-1" || cost.to_string() == least {
        Ok(())
    } else {
        Err(format!("the route costs {cost}"))
    }
}
