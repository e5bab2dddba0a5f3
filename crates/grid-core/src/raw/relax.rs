//! An older form of [`Vector::prim_step`], kept for the programs that call it.

use super::Vector;

impl Vector {
    /// One step of Prim's algorithm, with the rank in one 32-bit number.
    ///
    /// Each `nearest[i]` is lowered to the squared distance from `from` to point `i`, where
    /// differences wrap at 16 bits. The point's rank is then `max(nearest[i], floor) + bias[i]`,
    /// which wraps at 32.
    pub fn relax(self, step: Relaxation) -> Least {
        let mut least = [u32::MAX; 8];
        for ((points, nearest), bias) in step.points.iter().zip(step.nearest).zip(step.bias) {
            for lane in 0..8 {
                let square = |axis: usize| {
                    i32::from(points[lane][axis].wrapping_sub(step.from[axis])).pow(2) as u32
                };
                nearest[lane] = nearest[lane].min(square(0) + square(1));
                least[lane] =
                    least[lane].min(nearest[lane].max(step.floor).wrapping_add(bias[lane]));
            }
        }
        let lane = (0..8).min_by_key(|&lane| least[lane]).unwrap_or(0);
        Least { rank: least[lane], lane }
    }
}

/// The operands of [`Vector::relax`], in groups of eight. The shortest slice sets the length.
pub struct Relaxation<'a> {
    /// The points, as x and y.
    pub points: &'a [[[i16; 2]; 8]],
    /// The point to measure from.
    pub from: [i16; 2],
    /// Each point's least squared distance so far.
    pub nearest: &'a mut [[u32; 8]],
    /// A smaller squared distance ranks as this.
    pub floor: u32,
    /// What each point adds to its rank.
    pub bias: &'a [[u32; 8]],
}

/// The result of [`Vector::relax`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Least {
    /// The least rank.
    pub rank: u32,
    /// The first place within a group, from 0 to 7, at which some point has it.
    pub lane: usize,
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{RngCore, SeedableRng};

    #[test]
    fn relaxes_as_documented() {
        let mut rng = SplitMix64::seed_from_u64(2);
        let mut next = || rng.next_u32();
        for _ in 0..5000 {
            let points = [(); 3].map(|()| [(); 8].map(|()| [next() as i16, next() as i16]));
            let mut nearest = [(); 3].map(|()| [(); 8].map(|()| next()));
            // Few values, so that there are ties.
            let bias = [(); 3].map(|()| [(); 8].map(|()| (next() % 4) << 30));
            let (from, floor) = ([next() as i16, next() as i16], next() / 4);
            let lowered: Vec<u32> = (0..24)
                .map(|i| {
                    let square = |axis: usize| {
                        i64::from(points[i / 8][i % 8][axis].wrapping_sub(from[axis])).pow(2)
                    };
                    nearest[i / 8][i % 8].min((square(0) + square(1)) as u32)
                })
                .collect();
            let least = (0..24)
                .map(|i| (lowered[i].max(floor).wrapping_add(bias[i / 8][i % 8]), i % 8))
                .min()
                .map(|(rank, lane)| Least { rank, lane });
            let step =
                Relaxation { points: &points, from, nearest: &mut nearest, floor, bias: &bias };
            assert_eq!(Some(Vector::PORTABLE.relax(step)), least);
            assert_eq!(nearest.as_flattened(), lowered);
        }
    }
}
