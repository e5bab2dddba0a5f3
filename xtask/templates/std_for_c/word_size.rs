//! Checks that stop a program where a `usize` of 32 bits gives another result than one of 64.

use core::any::type_name;

#[inline(never)]
pub fn overflow() -> ! {
    crate::fail("a number overflowed. In this C file, usize and isize have 32 bits: use u64 or i64")
}

/// A small negative number may pass, as in `(row - 1) as usize < rows`. It is huge in both sizes.
#[inline]
pub const fn usize_of(value: u64) -> usize {
    assert!(value as i64 >= i32::MIN as i64 && value as i64 <= u32::MAX as i64, "with overflow");
    value as usize
}

#[inline]
pub const fn isize_of(value: i64) -> isize {
    assert!(value as isize as i64 == value, "with overflow");
    value as isize
}

/// Stops if the value is a `usize` or an `isize`.
#[inline(always)]
pub fn not_a_word<T>(value: &T) -> &T {
    if matches!(type_name::<T>(), "usize" | "isize" | "&usize" | "&isize") {
        crate::fail(
            "a method depends on the size of usize, which has 32 bits in this C file: use u64",
        );
    }
    value
}

/// For a `usize` or an `isize`, what a left shift must keep: the number of ones, and the sign.
#[inline(always)]
pub fn ones<T>(value: &T) -> Option<(u32, bool)> {
    let place = core::ptr::from_ref(value);
    // SAFETY: the name says which type the value has.
    let value = unsafe {
        match type_name::<T>() {
            "usize" => *place.cast::<usize>() as i64,
            "&usize" => **place.cast::<&usize>() as i64,
            "isize" => *place.cast::<isize>() as i64,
            "&isize" => **place.cast::<&isize>() as i64,
            _ => return None,
        }
    };
    Some((value.unsigned_abs().count_ones(), value < 0))
}

/// `<<` and `<<=`. It is a macro, so that the types are inferred as they are for the operator.
#[macro_export]
macro_rules! shift_left {
    (in_place $place:expr, $distance:expr) => {{
        let distance = $distance;
        let place = &mut $place;
        let before = $crate::word_size::ones(&*place);
        *place <<= distance;
        if before != $crate::word_size::ones(&*place) {
            $crate::word_size::overflow();
        }
    }};
    ($value:expr, $distance:expr) => {
        match $value {
            value => {
                let before = $crate::word_size::ones(&value);
                let shifted = value << $distance;
                if before != $crate::word_size::ones(&shifted) {
                    $crate::word_size::overflow();
                }
                shifted
            }
        }
    };
}
