//! What to tell a program that uses a crate which a submission does not get.

use crate::support::pattern;

/// One sentence in place of rustc's `errors`, if they are about such crates.
pub(crate) fn complaint(errors: &str) -> Option<String> {
    let missing = pattern(r"(?:unlinked crate|undeclared crate or module|find crate for) `(\w+)`");
    // Then the name is a slip, or it only lacks its `use`.
    let has_cure = pattern(
        r"help: (consider importing|there is a crate or module|a similar path|to make use)",
    );
    let mut names = Vec::new();
    for error in errors.split("\nerror").filter(|error| !has_cure.is_match(error)) {
        let name = missing.captures(error).map(|found| format!("`{}`", &found[1]));
        names.extend(name.filter(|name| !names.contains(name)));
    }
    (!names.is_empty()).then(|| {
        format!(
            "The program has no module {}, and a submission gets no crates but std, grid_core, smallvec and bitvec.\n",
            names.join(" or ")
        )
    })
}
