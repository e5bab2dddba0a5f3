//! In a C file, `usize` has 32 bits. The program must stop wherever 64 would give another result.
//!
//! rustc's overflow checks cover arithmetic. This adds the checks that they lack, as calls to
//! `templates/std_for_c/word_size.rs`: for casts, for left shifts, and for a few methods.

use crate::one_file::tokens;
use std::ops::Range;
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Token};

/// Their result depends on the size of the type, and they never count as an overflow.
const SIZED_METHODS: &str =
    "leading_zeros count_zeros reverse_bits swap_bytes wrapping_mul wrapping_pow wrapping_shl
    saturating_mul saturating_pow checked_mul checked_pow overflowing_mul";

/// Every line keeps its number.
pub(super) fn add_checks(text: &str) -> String {
    let mut checker = Checker {
        edits: Vec::new(),
        is_constant: false,
        asks_for_size: text.contains("size::BITS"),
    };
    if let Ok(file) = syn::parse_file(text) {
        checker.visit_file(&file);
    }
    tokens::edited(text, checker.edits)
}

struct Checker {
    edits: Vec<(Range<usize>, String)>,
    /// In a constant, only a `const fn` can be called.
    is_constant: bool,
    /// A program that uses `usize::BITS` counts its bits rightly at any size.
    asks_for_size: bool,
}

impl Checker {
    /// Puts text around `part`. An outer text comes before an inner one, and ends after it.
    fn wrap(&mut self, part: &Expr, before: &str, after: &str, inside: impl FnOnce(&mut Self)) {
        let Range { start, end } = part.span().byte_range();
        self.edits.push((start..start, before.into()));
        inside(self);
        self.edits.push((end..end, after.into()));
    }

    fn in_constant(&mut self, is_constant: bool, inside: impl FnOnce(&mut Self)) {
        let outer = self.is_constant;
        self.is_constant |= is_constant;
        inside(self);
        self.is_constant = outer;
    }
}

impl<'a> Visit<'a> for Checker {
    fn visit_expr(&mut self, expr: &'a Expr) {
        let inside = |checker: &mut Self| visit::visit_expr(checker, expr);
        match expr {
            Expr::Cast(cast) => {
                let (call, wide) = match cast.ty.span().source_text().as_deref() {
                    Some("usize") => ("std::word_size::usize_of(", "u64"),
                    Some("isize") => ("std::word_size::isize_of(", "i64"),
                    _ => return inside(self),
                };
                self.edits.push((cast.ty.span().byte_range(), wide.into()));
                self.wrap(expr, call, ")", inside);
            }
            Expr::Binary(binary) if !self.is_constant => {
                let call = match binary.op {
                    BinOp::Shl(_) => "(std::shift_left!(",
                    BinOp::ShlAssign(_) => "(std::shift_left!(in_place ",
                    _ => return inside(self),
                };
                self.edits.push((binary.op.span().byte_range(), ",".into()));
                self.wrap(expr, call, "))", inside);
            }
            Expr::MethodCall(call)
                if !self.is_constant
                    && !self.asks_for_size
                    && SIZED_METHODS.split_whitespace().any(|name| call.method == name) =>
            {
                self.wrap(&call.receiver, "(*std::word_size::not_a_word(&", "))", |checker| {
                    checker.visit_expr(&call.receiver)
                });
                call.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            Expr::Repeat(array) => {
                self.visit_expr(&array.expr);
                self.in_constant(true, |checker| checker.visit_expr(&array.len));
            }
            _ => self.in_constant(matches!(expr, Expr::Const(_)), inside),
        }
    }

    fn visit_item(&mut self, item: &'a syn::Item) {
        let is_constant = match item {
            syn::Item::Fn(function) => function.sig.constness.is_some(),
            _ => !matches!(item, syn::Item::Mod(_) | syn::Item::Impl(_) | syn::Item::Trait(_)),
        };
        self.in_constant(is_constant, |checker| visit::visit_item(checker, item));
    }

    fn visit_impl_item(&mut self, item: &'a syn::ImplItem) {
        let runs_later =
            matches!(item, syn::ImplItem::Fn(function) if function.sig.constness.is_none());
        self.in_constant(!runs_later, |checker| visit::visit_impl_item(checker, item));
    }

    fn visit_trait_item_const(&mut self, _: &'a syn::TraitItemConst) {}

    fn visit_generic_argument(&mut self, _: &'a syn::GenericArgument) {}

    fn visit_type(&mut self, _: &'a syn::Type) {}

    /// The arguments of `println!` and `vec!` are expressions. Another macro's may mean anything.
    fn visit_macro(&mut self, call: &'a syn::Macro) {
        let is_known = |name: &syn::Ident| {
            super::printf::MACROS.iter().chain(&["vec"]).any(|known| name == known)
        };
        if call.path.get_ident().is_some_and(is_known) {
            for argument in arguments.parse2(call.tokens.clone()).unwrap_or_default() {
                self.visit_expr(&argument);
            }
        }
    }
}

fn arguments(input: ParseStream) -> syn::Result<Vec<Expr>> {
    let mut arguments = Vec::new();
    while !input.is_empty() {
        arguments.push(input.parse()?);
        input.parse::<Option<Token![,]>>()?;
        input.parse::<Option<Token![;]>>()?;
    }
    Ok(arguments)
}
