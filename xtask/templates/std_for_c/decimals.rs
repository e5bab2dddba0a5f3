//! Printing a float as in `{:.3}` with C's `printf`. Rust's own code for that is 20 KB of C.

use crate::fmt::{self, Write};
use crate::{c, str, vec};

/// The bundler wraps each value of a `{:.3}` in this. It does not know the value's type.
pub struct Printf<'a, T: ?Sized>(pub &'a T);

/// Anything but a float prints itself.
impl<T: fmt::Display + ?Sized> fmt::Display for Printf<'_, T> {
    default fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

macro_rules! impl_for_floats {
    ($($float:ty: [$($stars:tt)*]),*) => {$(
        impl fmt::Display for Printf<'_, $float> {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                print(f64::from($($stars)* self.0), formatter)
            }
        }
    )*};
}

impl_for_floats!(f32: [*], f64: [*], &f32: [**], &f64: [**], &&f32: [***], &&f64: [***]);

fn print(value: f64, formatter: &mut fmt::Formatter) -> fmt::Result {
    let places = formatter.precision().expect("only a value with decimals is wrapped");
    let mut buffer = vec![0; 320 + places];
    let digits = match value.abs() {
        // NaN gets no sign, even when one is asked for.
        size if size.is_nan() && formatter.sign_plus() => {
            let width = formatter.width().unwrap_or(0).saturating_sub(3);
            let (fill, before) = match formatter.align() {
                _ if formatter.sign_aware_zero_pad() => ('0', width),
                Some(fmt::Alignment::Left) => (formatter.fill(), 0),
                Some(fmt::Alignment::Center) => (formatter.fill(), width / 2),
                _ => (formatter.fill(), width),
            };
            (0..before).try_for_each(|_| formatter.write_char(fill))?;
            formatter.write_str("NaN")?;
            return (before..width).try_for_each(|_| formatter.write_char(fill));
        }
        size if size.is_nan() => "NaN",
        f64::INFINITY => "inf",
        // SAFETY: an f64 has at most 309 digits before its point, and they are ASCII.
        size => unsafe {
            let len = c::fixed(size, places, buffer.as_mut_ptr());
            str::from_utf8_unchecked(&buffer[..len])
        },
    };
    formatter.pad_integral(value.is_sign_positive() || value.is_nan(), "", digits)
}
