use crate::Words;
use rstest::rstest;

#[rstest]
fn any_ascii_white_space_separates_words(
    #[values(" ", "\t", "\r\n", "\r", "\x0b", "\x0c\n\n")] space: &str,
) {
    let text = ["", "-7", "a.#", "é"].join(space);
    let mut input = Words::new(text.as_bytes());
    assert_eq!(input.number::<i8>(), -7);
    assert_eq!(input.row(3), b"a.#");
    assert_eq!(input.word(), "é");
    assert_eq!(input.next_word(), None);
}
