pub fn count() -> usize {
    let list: smallvec::SmallVec<[u8; 2]> = smallvec![0; 2];
    list.len()
}
