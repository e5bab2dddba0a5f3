//! Configuring source as the compiler would with no feature on and no tests.

use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Expr, Meta, Token, parse_quote};

/// Drops what is configured out, and the attributes that a submission has no use for.
pub(super) struct Configure;

/// The value of a condition, unless it depends on where the submission is built.
fn evaluate(condition: &Meta) -> Option<bool> {
    let Meta::List(list) = condition else {
        if condition.path().is_ident("submission") {
            return Some(true);
        }
        return ["feature", "test", "doc"]
            .iter()
            .any(|name| condition.path().is_ident(name))
            .then_some(false);
    };
    let values: Vec<Option<bool>> = arguments(list)?.iter().map(evaluate).collect();
    let decided_by = |value| {
        if values.contains(&Some(value)) {
            Some(value)
        } else {
            (!values.contains(&None)).then_some(!value)
        }
    };
    match list.path.get_ident()?.to_string().as_str() {
        "not" => values.first()?.map(|value| !value),
        "all" => decided_by(false),
        "any" => decided_by(true),
        _ => None,
    }
}

fn arguments(list: &syn::MetaList) -> Option<Vec<Meta>> {
    Some(
        list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            .ok()?
            .into_iter()
            .collect(),
    )
}

/// The condition of a `cfg` or `cfg_attr` if it is known, and the attributes that depend on it.
fn condition(attribute: &Attribute, name: &str) -> Option<(bool, Vec<Meta>)> {
    let mut arguments =
        arguments(attribute.meta.require_list().ok().filter(|list| list.path.is_ident(name))?)?;
    Some((evaluate(arguments.first()?)?, arguments.split_off(1)))
}

/// Whether a node stays. syn has no common way to a node's attributes, but they are the first
/// thing that it prints.
pub(super) fn is_enabled(node: &impl quote::ToTokens) -> bool {
    let leading = |input: syn::parse::ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<proc_macro2::TokenStream>().map(|_| attributes)
    };
    let attributes =
        syn::parse::Parser::parse2(leading, node.to_token_stream()).unwrap_or_default();
    !attributes.iter().any(|attribute| matches!(condition(attribute, "cfg"), Some((false, _))))
}

fn retain<T: quote::ToTokens, P: Default>(list: &mut Punctuated<T, P>) {
    *list = std::mem::take(list).into_iter().filter(is_enabled).collect();
}

/// The value that `if cfg!(..) { a } else { b }` has come down to.
fn known_branch(expression: &Expr) -> Option<Expr> {
    let Expr::If(choice) = expression else { return None };
    let Expr::Block(otherwise) = &*choice.else_branch.as_ref()?.1 else { return None };
    match (&*choice.cond, &otherwise.block.stmts[..]) {
        (
            Expr::Lit(syn::ExprLit { lit: syn::Lit::Bool(condition), .. }),
            [syn::Stmt::Expr(value @ Expr::Lit(_), None)],
        ) if !condition.value => Some(value.clone()),
        _ => None,
    }
}

/// A line of documentation; `None` for another attribute.
fn doc_line(attribute: &Attribute) -> Option<String> {
    let value =
        &attribute.meta.require_name_value().ok().filter(|pair| pair.path.is_ident("doc"))?.value;
    // An included file is the crate's editorial, which counts as the blank line that ends a summary.
    Some(if let Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) = value {
        text.value()
    } else {
        String::new()
    })
}

impl VisitMut for Configure {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        let mut is_past_summary = false;
        for attribute in std::mem::take(attributes) {
            if let Some(line) = doc_line(&attribute) {
                is_past_summary |= line.trim().is_empty();
                attributes.extend((!is_past_summary).then_some(attribute));
            } else if let Some((holds, dependents)) = condition(&attribute, "cfg_attr") {
                attributes.extend(
                    dependents
                        .into_iter()
                        .filter(|_| holds)
                        .map(|meta| Attribute { meta, ..attribute.clone() }),
                );
            } else if condition(&attribute, "cfg").is_none() {
                attributes.push(attribute);
            }
        }
        // The file as a whole allows dead code.
        attributes.retain(|attribute| {
            !attribute.meta.require_list().is_ok_and(|list| {
                list.path.is_ident("allow") && list.tokens.to_string() == "dead_code"
            })
        });
    }

    fn visit_file_mut(&mut self, file: &mut syn::File) {
        file.items.retain(is_enabled);
        visit_mut::visit_file_mut(self, file);
    }

    fn visit_item_mod_mut(&mut self, module: &mut syn::ItemMod) {
        module.content.iter_mut().for_each(|(_, items)| items.retain(is_enabled));
        visit_mut::visit_item_mod_mut(self, module);
    }

    fn visit_item_impl_mut(&mut self, block: &mut syn::ItemImpl) {
        block.items.retain(is_enabled);
        visit_mut::visit_item_impl_mut(self, block);
    }

    fn visit_item_trait_mut(&mut self, definition: &mut syn::ItemTrait) {
        definition.items.retain(is_enabled);
        visit_mut::visit_item_trait_mut(self, definition);
    }

    fn visit_item_enum_mut(&mut self, definition: &mut syn::ItemEnum) {
        retain(&mut definition.variants);
        visit_mut::visit_item_enum_mut(self, definition);
    }

    fn visit_fields_named_mut(&mut self, fields: &mut syn::FieldsNamed) {
        retain(&mut fields.named);
        visit_mut::visit_fields_named_mut(self, fields);
    }

    fn visit_block_mut(&mut self, block: &mut syn::Block) {
        block.stmts.retain(is_enabled);
        visit_mut::visit_block_mut(self, block);
    }

    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        match expression {
            Expr::Match(choice) => choice.arms.retain(is_enabled),
            Expr::Struct(literal) => {
                retain(&mut literal.fields);
                if literal.rest.is_some() && !literal.fields.empty_or_trailing() {
                    literal.fields.push_punct(Default::default());
                }
            }
            Expr::Macro(call) if call.mac.path.is_ident("cfg") => {
                if let Some(value) = call.mac.parse_body().ok().as_ref().and_then(evaluate) {
                    *expression = parse_quote!(#value);
                }
            }
            _ => {}
        }
        visit_mut::visit_expr_mut(self, expression);
        if let Some(branch) = known_branch(expression) {
            *expression = branch;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_what_a_build_without_features_would() {
        let mut file: syn::File = parse_quote! {
            /// The summary.
            ///
            /// The rest.
            #[cfg_attr(not(feature = "a"), derive(Clone))]
            #[cfg_attr(test, derive(Debug))]
            struct Kept { #[cfg(feature = "a")] gone: u8, kept: u8 }
            #[cfg(all(unix, test))]
            fn gone() {}
            #[cfg(any(unix, test))]
            fn undecided() {}
            #[cfg(not(feature = "a"))]
            fn kept() -> Kept {
                #[cfg(test)]
                if true { gone() }
                match cfg!(feature = "a") {
                    #[cfg(test)] true => gone(),
                    _ => Kept { #[cfg(feature = "a")] gone: 1, kept: 2, ..base },
                }
            }
        };
        Configure.visit_file_mut(&mut file);
        insta::assert_snapshot!(prettyplease::unparse(&file));
    }
}
