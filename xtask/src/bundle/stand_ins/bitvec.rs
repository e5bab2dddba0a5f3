//! A stand-in for the little of the `bitvec` crate that is used here.

pub mod vec {
    use alloc::vec::Vec;

    /// Bits, packed from the lowest of each byte up.
    #[derive(Clone, Debug, Default)]
    pub struct BitVec<T = u8> {
        bytes: Vec<u8>,
        storage: core::marker::PhantomData<T>,
    }

    impl<T> BitVec<T> {
        pub fn repeat(bit: bool, len: usize) -> Self {
            Self::from_vec(alloc::vec![if bit { 0xff } else { 0 }; len.div_ceil(8)])
        }

        pub fn from_vec(bytes: Vec<u8>) -> Self {
            Self { bytes, storage: core::marker::PhantomData }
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

        pub fn replace(&mut self, index: usize, bit: bool) -> bool {
            let old = self[index];
            self.bytes[index / 8] ^= u8::from(old != bit) << (index % 8);
            old
        }
    }

    impl<T> core::ops::Index<usize> for BitVec<T> {
        type Output = bool;

        fn index(&self, index: usize) -> &bool {
            if (self.bytes[index / 8] >> (index % 8)) & 1 == 1 { &true } else { &false }
        }
    }
}
