//! Handing `{:.3}` to C's `printf`, by wrapping its value in `std::Printf`.

use crate::one_file::tokens::{self, Tokens};
use crate::support::pattern;
use proc_macro2::TokenStream;
use std::collections::BTreeMap;
use std::ops::Range;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Expr, ExprLit, Lit, Token};

/// Every line keeps its number.
pub(super) fn wrap_decimals(text: &str) -> String {
    let mut edits = Vec::new();
    Tokens::of(text).walk(&mut |all, at| {
        let place_of_format = match (&*all.near(at, -2), &*all.near(at, -1)) {
            ("print" | "println" | "eprint" | "eprintln" | "format", "!") => 0,
            ("write" | "writeln", "!") => 1,
            _ => return,
        };
        let inside = TokenStream::from_iter(all.inside(at).0);
        // What is not understood here is left to Rust's own code, which is only larger.
        if let Ok(arguments) = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(inside) {
            edits.extend(edits_for(&Vec::from_iter(arguments.iter().skip(place_of_format))));
        }
    });
    tokens::edited(text, edits)
}

/// `arguments` are a format and its values.
fn edits_for(arguments: &[&Expr]) -> Vec<(Range<usize>, String)> {
    let [Expr::Lit(ExprLit { lit: Lit::Str(format), .. }), values @ ..] = arguments else {
        return Vec::new();
    };
    let (names, values): (Vec<_>, Vec<_>) = values.iter().map(|value| split_name(value)).unzip();
    let mut edits = Vec::new();
    let mut captured = String::new();
    for name in only_with_decimals(&format.value(), &names) {
        match name.parse().ok().and_then(|position: usize| values.get(position)) {
            Some(value) => {
                let Range { start, end } = value.span().byte_range();
                edits.push((start..start, "std::Printf(&(".into()));
                edits.push((end..end, "))".into()));
            }
            None => captured += &format!(", {name} = std::Printf(&{name})"),
        }
    }
    let end = arguments[arguments.len() - 1].span().byte_range().end;
    edits.push((end..end, captured));
    edits
}

/// The two sides of `name = value`.
fn split_name(argument: &Expr) -> (Option<String>, &Expr) {
    match argument {
        Expr::Assign(named) => (named.left.span().source_text(), &named.right),
        value => (None, value),
    }
}

/// The values that `format` prints only with a number of decimals. Each is given by its position
/// among the `names`, or by its own name if the format takes it straight from a variable.
fn only_with_decimals(format: &str, names: &[Option<String>]) -> Vec<String> {
    let mut values = BTreeMap::new();
    let mut note = |name: &str, has_decimals: bool| {
        let position = names.iter().position(|other| other.as_deref() == Some(name));
        let key = position.map_or(name.into(), |position| position.to_string());
        *values.entry(key).or_insert(true) &= has_decimals;
    };
    let mut positions = (0..).map(|position: usize| position.to_string());
    let mut next_position = || positions.next().unwrap_or_default();
    let placeholder = pattern(r"\{\{|\{\s*([^\s:{}]*)\s*(?::((?:.[<^>])?[^}]*))?\}");
    for found in placeholder.captures_iter(format) {
        let Some(name) = found.get(1).map(|name| name.as_str()) else { continue };
        let options = found.get(2).map_or("", |options| options.as_str());
        // In `.*` and `name$`, a value is the number of decimals or the width.
        if options.contains(".*") {
            note(&next_position(), false);
        }
        for count in pattern(r"(\w+)\$").captures_iter(options) {
            note(&count[1], false);
        }
        let name = if name.is_empty() { next_position() } else { name.into() };
        note(&name, pattern(r"\.(\d+|\w+\$|\*)$").is_match(options));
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
    #[case(r#"print!("{:.2}", f::<A, B>(x))"#, r#"print!("{:.2}", std::Printf(&(f::<A, B>(x))))"#)]
    #[case(
        r#"print!("{ } {:.2}", |a, b| a, x)"#,
        r#"print!("{ } {:.2}", |a, b| a, std::Printf(&(x)))"#
    )]
    #[case(r#"print!("{} {y:.2}", y = x)"#, r#"print!("{} {y:.2}", y = x)"#)]
    #[case(r#"print!("{n:.n$}")"#, r#"print!("{n:.n$}")"#)]
    fn wraps_what_has_decimals(#[case] before: &str, #[case] after: &str) {
        assert_eq!(super::wrap_decimals(before), after);
    }
}
