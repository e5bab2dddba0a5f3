//! What exists only because it was released. Nothing else in the crate uses it.

use crate::raw::Vector;
use crate::{BitGrid, Cell, InputError, Scanner, Size, Symbol};

/// Up to 64 neighbouring cells of one row.
#[derive(Clone, Copy, Debug)]
pub struct Run<const N: usize> {
    /// The first cell. Its column is a multiple of 64.
    pub start: Cell,
    /// For each symbol, the cells that hold it: bit `i` is `i` columns right of `start`.
    pub masks: [u64; N],
}

impl Scanner<'_> {
    /// Reads a grid of `size`, and hands it to `sink` in reading order without storing it.
    #[doc(hidden)]
    pub fn cells<const N: usize>(
        &mut self,
        _vector: Vector,
        size: Size,
        symbols: &'static [Symbol; N],
        mut sink: impl FnMut(Run<N>),
    ) -> Result<(), InputError> {
        let mut masks = [0; N];
        self.each_cell(size, symbols, |Cell { row, col }, kind, _| {
            masks[kind] |= 1 << (col % 64);
            if col % 64 == 63 || col + 1 == size.cols {
                let masks = core::mem::replace(&mut masks, [0; N]);
                sink(Run { start: Cell::new(row, col / 64 * 64), masks });
            }
        })
    }
}

/// Builds `K` sets on one grid from the runs of `Scanner::cells`.
pub struct Filler<const K: usize> {
    size: Size,
    sets: [BitGrid; K],
}

impl<const K: usize> Filler<K> {
    /// Starts on a grid of `size`, in the memory of the `old` sets.
    pub fn new(size: Size, mut old: [BitGrid; K]) -> Self {
        old.iter_mut().for_each(|set| set.reshape(size, 0).fill(0));
        Self { size, sets: old }
    }

    /// Gives each set its members from `start` on, lowest bit first.
    pub fn push(&mut self, start: Cell, members: [u64; K]) {
        for (set, members) in self.sets.iter_mut().zip(members) {
            let index = set.index(start);
            let bytes = set.reshape(self.size, index + 64)[index / 8..].iter_mut();
            bytes.zip((members << (index % 8)).to_le_bytes()).for_each(|(old, new)| *old |= new);
        }
    }

    /// The sets, once every run is in.
    pub fn finish(self) -> [BitGrid; K] {
        self.sets
    }
}

impl Vector {
    /// One step of Prim's algorithm, with the rank in one 32-bit number.
    ///
    /// Each `nearest[i]` is lowered to the squared distance from `from` to point `i`, where
    /// differences wrap at 16 bits. The point's rank is then `max(nearest[i], floor) + bias[i]`,
    /// which wraps at 32.
    #[doc(hidden)]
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

/// The operands of `Vector::relax`, in groups of eight. The shortest slice sets the length.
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

/// The result of `Vector::relax`.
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

    #[rstest::rstest]
    fn runs_fill_a_set_that_was_in_use(#[values(1, 3, 7, 8, 63, 64, 65, 128)] cols: usize) {
        const SYMBOLS: [Symbol; 2] = [Symbol::any(b'.', ""), Symbol::any(b'#', "")];
        let (size, is_wall) =
            (Size::new(9, cols), |at: Cell| (at.row * 7 + at.col * at.col) % 3 == 1);
        let spell = |at: Cell| {
            [[".", "#"][usize::from(is_wall(at))], ["", "\n"][usize::from(at.col + 1 == cols)]]
        };
        let text: String = size.cells().flat_map(spell).collect();
        let mut filler = Filler::new(size, [BitGrid::from_fn(Size::new(3, 99), |_| true)]);
        let push = |run: Run<2>| filler.push(run.start, [run.masks[1]]);
        Scanner::new(&mut text.as_bytes()).cells(Vector::PORTABLE, size, &SYMBOLS, push).unwrap();
        assert_eq!(filler.finish()[0].bytes(), BitGrid::from_fn(size, is_wall).bytes());
    }

    #[test]
    fn relaxes_as_documented() {
        let points = [[[9, 9], [3, 4], [0, 1], [1, 0], [9, 9], [9, 9], [9, 9], [9, 9]]];
        let (mut nearest, bias) = ([[99; 8]], [[0, 0, 30, 5, 0, 0, 0, 0]]);
        let step = Relaxation {
            points: &points,
            from: [0, 0],
            nearest: &mut nearest,
            floor: 2,
            bias: &bias,
        };
        assert_eq!(Vector::PORTABLE.relax(step), Least { rank: 7, lane: 3 });
        assert_eq!(nearest, [[99, 25, 1, 1, 99, 99, 99, 99]]);
    }
}
