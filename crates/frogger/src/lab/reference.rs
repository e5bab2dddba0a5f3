//! The plain solver: Kruskal, which joins pairs from the shortest up until the two frogs are joined.

use crate::Stone;

pub(super) fn answer(stones: &[Stone], case_number: u64) -> String {
    let thousandths = (4_000_000 * u128::from(squared_distance(stones))).isqrt().div_ceil(2);
    format!(
        "Scenario #{case_number}\nFrog Distance = {}.{:03}\n\n",
        thousandths / 1000,
        thousandths % 1000
    )
}

pub(crate) fn squared_distance(stones: &[Stone]) -> u64 {
    let mut pairs = Vec::new();
    for (i, a) in stones.iter().enumerate() {
        for (j, b) in stones[..i].iter().enumerate() {
            pairs.push((
                u64::from(a.x.abs_diff(b.x)).pow(2) + u64::from(a.y.abs_diff(b.y)).pow(2),
                i,
                j,
            ));
        }
    }
    pairs.sort_unstable();
    let mut group: Vec<usize> = (0..stones.len()).collect();
    for (squared, i, j) in pairs {
        let (old, new) = (group[i], group[j]);
        if old != new {
            group.iter_mut().filter(|group| **group == old).for_each(|group| *group = new);
        }
        if group[0] == group[1] {
            return squared;
        }
    }
    unreachable!("the first two stones are a pair themselves")
}
