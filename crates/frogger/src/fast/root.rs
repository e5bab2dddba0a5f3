//! The one square root, rounded exactly, by the *digit-by-digit method*.
//!
//! For the root of 2, the digits 1, 4, 1, 4, 2 are each the largest that keeps the square within 2.
//! That gives 1.4142, which rounds to 1.414. It is slower than a float, but exact at any size.

/// The square root of `squared` in thousandths, rounded to the nearest.
///
/// A root is a whole number or irrational, so it is never halfway between two thousandths.
pub(crate) fn thousandths(squared: u64) -> u64 {
    // The schoolbook method: first in binary for the whole part...
    let (mut root, mut rest) = (0, squared);
    let mut bit = 1 << ((squared | 1).ilog2() & !1);
    while bit != 0 {
        let fits = u64::from(rest >= root + bit);
        rest -= fits * (root + bit);
        root = root / 2 + fits * bit;
        bit /= 4;
    }
    // ...then in decimal for four more digits, which keeps everything within 64 bits.
    for _ in 0..4 {
        (root, rest) = (10 * root, 100 * rest);
        let digit = (1..10).filter(|digit| (2 * root + digit) * digit <= rest).count() as u64;
        rest -= (2 * root + digit) * digit;
        root += digit;
    }
    (root + 5) / 10
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_f64_rounds_every_distance_of_the_statement_in_the_same_way() {
        for squared in 0..=2_000_000 {
            let exact = thousandths(squared);
            let printed = format!("{:.3}", (squared as f64).sqrt());
            assert_eq!(printed, format!("{}.{:03}", exact / 1000, exact % 1000));
        }
    }

    #[test]
    fn is_within_half_a_thousandth() {
        let near_squares =
            (1..2_828_427_124u64).step_by(100_003).flat_map(|n| [n * n - 1, n * n, n * n + n]);
        for squared in (0..=2_000_000).chain(near_squares).chain([8 * 10u64.pow(18)]) {
            let (doubled, target) =
                (2 * u128::from(thousandths(squared)), 4_000_000 * u128::from(squared));
            assert!(
                doubled.saturating_sub(1).pow(2) <= target && target < (doubled + 1).pow(2),
                "{squared}"
            );
        }
    }
}
