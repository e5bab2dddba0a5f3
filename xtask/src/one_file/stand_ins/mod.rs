//! Small replacements for the two crates that a submission's code may use.

/// Each crate's name, and the source that takes its place.
pub(super) const SOURCES: [(&str, &str); 2] =
    [("bitvec", include_str!("bitvec.rs")), ("smallvec", include_str!("smallvec.rs"))];

/// A note for a compiler's message, if that is about something which a stand-in lacks.
pub(crate) fn note_on(errors: &str) -> Option<String> {
    let lack = crate::support::pattern(r"(?i)error\[E0(277|369|4\d\d|599)\].*?(smallvec|bitvec)");
    let name = lack.captures(errors)?[2].to_lowercase();
    Some(format!(
        "note: a submission gets a small stand-in for {name}, which lacks this. Use a `Vec` in its place, or see xtask/src/one_file/stand_ins/{name}.rs for what it has.\n"
    ))
}
