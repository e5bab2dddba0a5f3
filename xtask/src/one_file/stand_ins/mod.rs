//! Small replacements for the two crates that a submission's code may use.

/// Each crate's name, and the source that takes its place.
pub(super) const SOURCES: [(&str, &str); 2] =
    [("bitvec", include_str!("bitvec.rs")), ("smallvec", include_str!("smallvec.rs"))];

#[cfg(test)]
#[allow(dead_code)]
mod bitvec;

#[cfg(test)]
mod tests {
    use grid_core::lab::Rng;
    use rstest::rstest;

    #[rstest]
    fn bit_vectors_behave_like_the_real_ones(
        #[values(false, true)] fill: bool,
        #[values(8, 64, 200)] len: usize,
    ) {
        let mut real = ::bitvec::vec::BitVec::<u8>::repeat(fill, len);
        let mut stand_in = super::bitvec::vec::BitVec::<u8>::repeat(fill, len);
        let mut rng = Rng::new(1);
        for _ in 0..1000 {
            let (index, bit) = (rng.below(len), rng.percent(50));
            assert_eq!(stand_in.replace(index, bit), real.replace(index, bit));
            assert_eq!(stand_in.as_raw_slice(), real.as_raw_slice());
            assert_eq!(stand_in.as_raw_mut_slice(), real.as_raw_mut_slice());
            // Each takes over the other's bytes.
            (real, stand_in) = (
                ::bitvec::vec::BitVec::from_vec(stand_in.into_vec()),
                super::bitvec::vec::BitVec::from_vec(real.into_vec()),
            );
        }
    }
}
