//! The reference solver, which the tests compare with. It shares no search code with the others.

/// The square of the frog distance, by Dijkstra's algorithm from stone 2 with `max` in place of `+`.
pub(crate) fn squared_frog_distance(stones: &[[i64; 2]]) -> u64 {
    let first_guess = |index| (if index == 1 { 0 } else { u64::MAX }, index);
    let mut open: Vec<(u64, usize)> = (0..stones.len()).map(first_guess).collect();
    loop {
        let (longest, from) = *open.iter().min().expect("the search ends at stone 1");
        if from == 0 {
            return longest;
        }
        open.retain(|&(_, index)| index != from);
        for (best, to) in &mut open {
            let square = |axis: usize| stones[from][axis].abs_diff(stones[*to][axis]).pow(2);
            *best = longest.max(square(0) + square(1)).min(*best);
        }
    }
}
