//! The floating-point instructions. A float is kept as its bits, in an integer of its size.
//!
//! `Fd` and `Ff` turn bits into a `double` and a `float`, and `Bd` and `Bf` turn them back. That
//! also rounds each result on a 32-bit processor, which computes with more digits.

use super::expression::{Expression, Shape, Type};
use wasmparser::Operator;

/// Replaces the operands on `stack` with the result. `None` if this is another kind of instruction.
pub(super) fn apply(operator: &Operator, stack: &mut Vec<Expression>) -> Option<()> {
    // A name such as `F64Add` or `I32TruncSatF64S` starts with a type.
    let name = format!("{operator:?}");
    let (own, action) = name.split_at_checked(3)?;
    let (mut ty, value, bits, sign) = match own {
        "F64" | "I64" => (Type::I64, "Fd(@)", "Bd", "(1ULL<<63)"),
        _ => (Type::I32, "Ff(@)", "Bf", "(1u<<31)"),
    };
    let source = if action.contains("F64") { "Fd(@)" } else { "Ff(@)" };
    let arithmetic = |sign: &str| format!("{bits}({value}{sign}{value})");
    let mut comparison = |sign: &str| {
        ty = Type::I32;
        format!("(u)({value}{sign}{value})")
    };
    let template = match (own, action) {
        (_, _) if action.starts_with("Reinterpret") => return Some(()),
        ("I32", "TruncSatF32S" | "TruncSatF64S") => format!("(u)Ts({source},2147483647)"),
        ("I64", "TruncSatF32S" | "TruncSatF64S") => format!("(U)Ts({source},~0ULL>>1)"),
        ("I32", "TruncSatF32U" | "TruncSatF64U") => format!("(u)Tu({source},~0u)"),
        ("I64", "TruncSatF32U" | "TruncSatF64U") => format!("Tu({source},~0ULL)"),
        _ if !own.starts_with('F') => return None,
        (_, "Add") => arithmetic("+"),
        (_, "Sub") => arithmetic("-"),
        (_, "Mul") => arithmetic("*"),
        (_, "Div") => arithmetic("/"),
        (_, "Eq") => comparison("=="),
        (_, "Ne") => comparison("!="),
        (_, "Lt") => comparison("<"),
        (_, "Le") => comparison("<="),
        (_, "Gt") => comparison(">"),
        (_, "Ge") => comparison(">="),
        (_, "Min") => format!("{bits}(Least({value},{value}))"),
        (_, "Max") => format!("{bits}(-Least(-{value},-{value}))"),
        (_, "Sqrt") => format!("{bits}(sqrt({value}))"),
        (_, "Floor") => format!("{bits}(floor({value}))"),
        (_, "Ceil") => format!("{bits}(ceil({value}))"),
        (_, "Trunc") => format!("{bits}(Whole({value}))"),
        (_, "Nearest") => format!("{bits}(Even({value}))"),
        (_, "Neg") => format!("(@^{sign})"),
        (_, "Abs") => format!("(@&~{sign})"),
        (_, "Copysign") => format!("((@&~{sign})|(@&{sign}))"),
        (_, "ConvertI32S") => format!("{bits}((int)@)"),
        (_, "ConvertI64S") => format!("{bits}((S)@)"),
        (_, "ConvertI32U" | "ConvertI64U") => format!("{bits}(@)"),
        (_, "PromoteF32" | "DemoteF64") => format!("{bits}({source})"),
        _ => return None,
    };
    let operands = stack.split_off(stack.len() - template.matches('@').count());
    let text = operands.iter().fold(template, |text, next| text.replacen('@', &next.unsigned(), 1));
    stack.push(Expression::new(text, ty, Shape::Tight, &Vec::from_iter(&operands)));
    Some(())
}
