//! A stand-in for a little of the `bitvec` crate.

pub mod vec {
    /// Bits, packed from the lowest of each byte up.
    #[derive(Clone, Debug, Default)]
    pub struct BitVec<T = u8> {
        bytes: Vec<T>,
        len: usize,
    }

    impl BitVec<u8> {
        pub fn repeat(bit: bool, len: usize) -> Self {
            Self { bytes: vec![if bit { 0xff } else { 0 }; len.div_ceil(8)], len }
        }

        pub fn from_vec(bytes: Vec<u8>) -> Self {
            Self { len: 8 * bytes.len(), bytes }
        }

        pub fn into_vec(self) -> Vec<u8> {
            self.bytes
        }

        pub fn as_raw_slice(&self) -> &[u8] {
            &self.bytes
        }

        pub fn as_raw_mut_slice(&mut self) -> &mut [u8] {
            &mut self.bytes
        }

        pub fn set(&mut self, index: usize, bit: bool) {
            self.replace(index, bit);
        }

        pub fn replace(&mut self, index: usize, bit: bool) -> bool {
            let old = self[index];
            self.bytes[index / 8] ^= u8::from(old != bit) << (index % 8);
            old
        }
    }

    impl std::ops::Index<usize> for BitVec<u8> {
        type Output = bool;

        fn index(&self, index: usize) -> &bool {
            assert!(index < self.len, "the index is out of bounds");
            if (self.bytes[index / 8] >> (index % 8)) & 1 == 1 { &true } else { &false }
        }
    }
}
