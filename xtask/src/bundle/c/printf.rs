//! Handing `{:.3}` to C's `printf`, by wrapping its value in `std::Printf`.

use crate::judge::pattern;
use crate::one_file::tokens::{self, Tokens};
use std::collections::BTreeMap;

pub(super) const MACROS: [&str; 7] =
    ["print", "println", "eprint", "eprintln", "format", "write", "writeln"];

/// Every line keeps its number.
pub(super) fn wrap_floats(text: &str) -> String {
    let mut edits = Vec::new();
    Tokens::of(text).walk(&mut |all, at| {
        if all.near(at, -1) != "!" || !MACROS.contains(&&*all.near(at, -2)) {
            return;
        }
        let list = all.inside(at);
        let indices: Vec<usize> = (0..list.0.len()).collect();
        let arguments = indices.split(|&at| list.word(at) == ",").filter(|part| !part.is_empty());
        let arguments: Vec<_> =
            arguments.skip(all.near(at, -2).starts_with("write").into()).collect();
        let Some((format, values)) = arguments.split_first() else { return };
        let end_of = |part: &[usize]| list.place(part[part.len() - 1]).end;
        let mut insert = |at: usize, text: String| edits.push((at..at, text));

        let mut captured = String::new();
        for name in with_decimals(&list.word(format[0])) {
            let named = values
                .iter()
                .find(|value| list.word(value[0]) == name && list.near(value[0], 1) == "=");
            match name
                .parse()
                .map_or(named.map(|value| &value[2..]), |index: usize| values.get(index).copied())
            {
                Some(value) => {
                    insert(list.place(value[0]).start, "std::Printf(&(".into());
                    insert(end_of(value), "))".into());
                }
                None => captured += &format!(", {name} = std::Printf(&{name})"),
            }
        }
        insert(end_of(arguments[arguments.len() - 1]), captured);
    });
    tokens::edited(text, edits)
}

/// The names or positions of the values that `format` prints only with a number of decimals.
fn with_decimals(format: &str) -> Vec<String> {
    let (mut values, mut position) = (BTreeMap::new(), 0);
    for found in pattern(r"\{\{|\\u\{|\{(\w*)(?::([^}]*))?\}").captures_iter(format) {
        let Some(name) = found.get(1).map(|name| name.as_str()) else { continue };
        let options = found.get(2).map_or("", |options| options.as_str());
        // `.*` takes the number of decimals from the next position.
        position += usize::from(options.contains(".*"));
        let key = if name.is_empty() { position.to_string() } else { name.into() };
        position += usize::from(name.is_empty());
        *values.entry(key).or_insert(true) &= pattern(r"\.(\d+|\w+\$|\*)$").is_match(options);
    }
    values.into_iter().filter_map(|(name, has_decimals)| has_decimals.then_some(name)).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case(
        r#"println!("{} {:.3}", n, a + b,)"#,
        r#"println!("{} {:.3}", n, std::Printf(&(a + b)),)"#
    )]
    #[case(r#"format!("{{x:.1}} {x:8.1}")"#, r#"format!("{{x:.1}} {x:8.1}", x = std::Printf(&x))"#)]
    #[case(r#"write!(f, "{:.*}", 2, x)"#, r#"write!(f, "{:.*}", 2, std::Printf(&(x)))"#)]
    #[case(r#"print!("{y:.n$}", y = x)"#, r#"print!("{y:.n$}", y = std::Printf(&(x)))"#)]
    #[case(r#"print!("{x:.1} {x} {y:.1e}")"#, r#"print!("{x:.1} {x} {y:.1e}")"#)]
    fn wraps_what_has_decimals(#[case] before: &str, #[case] after: &str) {
        assert_eq!(super::wrap_floats(before), after);
    }
}
