//! Families of lakes. Each layout puts `count` stones within `0..=span`.

use super::JUDGE_SPAN;
use crate::Stone;
use grid_core::lab::{Family, Rng};
use std::fmt::Write;

pub(crate) type Layout = fn(&mut Rng, usize, usize) -> Vec<Stone>;

pub(super) const FAMILIES: &[Family] = &[
    Family {
        name: "random",
        about: "stones anywhere in a small or a large square",
        generate: |rng, most| any(rng, most, uniform),
    },
    Family {
        name: "ties",
        about: "stones on a lattice, so that many jumps are equally long",
        generate: |rng, most| any(rng, most, lattice),
    },
    Family {
        name: "collinear",
        about: "stones on one line, with the frogs at its ends",
        generate: |rng, most| any(rng, most, line),
    },
    Family {
        name: "duplicates",
        about: "many stones on the same few spots",
        generate: |rng, most| any(rng, most, heaps),
    },
    Family {
        name: "clusters",
        about: "tight groups far apart",
        generate: |rng, most| any(rng, most, clusters),
    },
    Family {
        name: "circle",
        about: "stones around a circle",
        generate: |rng, most| any(rng, most, circle),
    },
    Family {
        name: "largest",
        about: "every stone allowed, over the whole lake",
        generate: |rng, most| case_text(&uniform(rng, most, JUDGE_SPAN)),
    },
];

pub(crate) fn case_text(stones: &[Stone]) -> String {
    let mut text = format!("{}\n", stones.len());
    for Stone { x, y } in stones {
        writeln!(text, "{x} {y}").expect("a string takes any text");
    }
    text
}

fn any(rng: &mut Rng, most: usize, layout: Layout) -> String {
    let (count, span) = (rng.within((most / 2).max(2)..=most), rng.pick(&[4, 20, 100, JUDGE_SPAN]));
    case_text(&layout(rng, count, span))
}

fn stone(x: usize, y: usize) -> Stone {
    Stone { x: x as i32, y: y as i32 }
}

pub(crate) fn uniform(rng: &mut Rng, count: usize, span: usize) -> Vec<Stone> {
    (0..count).map(|_| stone(rng.within(0..=span), rng.within(0..=span))).collect()
}

pub(crate) fn lattice(rng: &mut Rng, count: usize, span: usize) -> Vec<Stone> {
    let side = (count + count / 4).isqrt() + 1;
    let step = (span / side).max(1);
    let mut stones: Vec<Stone> = (0..side * side)
        .map(|spot| stone((spot % side * step).min(span), (spot / side * step).min(span)))
        .collect();
    rng.shuffle(&mut stones);
    stones.truncate(count);
    stones
}

pub(crate) fn line(rng: &mut Rng, count: usize, span: usize) -> Vec<Stone> {
    let direction = rng.pick(&[[1, 0], [0, 1], [1, 1], [2, 1]]);
    line_along(rng, count, span, direction)
}

pub(crate) fn line_along(
    rng: &mut Rng,
    count: usize,
    span: usize,
    direction: [usize; 2],
) -> Vec<Stone> {
    let [across, up] = direction;
    let end = span / across.max(up);
    let spots = [0, end].into_iter().chain((2..count).map(|_| rng.within(0..=end)));
    spots.map(|spot| stone(spot * across, spot * up)).collect()
}

pub(crate) fn heaps(rng: &mut Rng, count: usize, span: usize) -> Vec<Stone> {
    let spots = uniform(rng, count.isqrt() + 1, span);
    (0..count).map(|_| rng.pick(&spots)).collect()
}

/// Up to 200 bell-shaped groups, from a thirtieth of the span down to a ten-thousandth.
pub(crate) fn clusters(rng: &mut Rng, count: usize, span: usize) -> Vec<Stone> {
    const DIVISORS: [usize; 11] = [32, 56, 100, 178, 316, 562, 1000, 1778, 3162, 5623, 10_000];
    let centres = uniform(rng, (count.isqrt() + 1).min(200), span);
    let groups: Vec<(Stone, usize)> =
        centres.into_iter().map(|centre| (centre, span / rng.pick(&DIVISORS) + 1)).collect();
    let near = |rng: &mut Rng, centre: i32, deviation: usize| {
        // The sum of twelve uniform values is close to normal, with their range as its deviation.
        let offset =
            (0..12).map(|_| rng.within(0..=deviation) as i64).sum::<i64>() - 6 * deviation as i64;
        (i64::from(centre) + offset).clamp(0, span as i64) as i32
    };
    let one = |_| {
        let (centre, deviation) = rng.pick(&groups);
        Stone { x: near(rng, centre.x, deviation), y: near(rng, centre.y, deviation) }
    };
    (0..count).map(one).collect()
}

pub(crate) fn circle(rng: &mut Rng, count: usize, span: usize) -> Vec<Stone> {
    let radius = span / 2;
    let one = |_| {
        let a = rng.within(0..=radius / 7 * 5 + radius % 7);
        let b = ((radius as u64).pow(2) - (a as u64).pow(2)).isqrt() as usize;
        let (dx, dy) = if rng.percent(50) { (a, b) } else { (b, a) };
        stone(rng.pick(&[radius - dx, radius + dx]), rng.pick(&[radius - dy, radius + dy]))
    };
    (0..count).map(one).collect()
}

/// A dense patch, and the goal far away from it.
pub(crate) fn outlier(rng: &mut Rng, count: usize, span: usize) -> Vec<Stone> {
    let mut stones = uniform(rng, count, span / 1000);
    stones[1] = stone(span, span);
    stones
}

/// Two parallel diagonals with a frog on each, where bounding boxes say little about distance.
pub(crate) fn rails(rng: &mut Rng, count: usize, span: usize) -> Vec<Stone> {
    let one = |index: usize| {
        let (spot, apart) = (rng.within(0..=span / 2), span / 2);
        if index % 2 == 0 { stone(spot + apart, spot) } else { stone(spot, spot + apart) }
    };
    (0..count).map(one).collect()
}
