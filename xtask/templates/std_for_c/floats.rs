//! The methods of floats that `core` lacks, and printing them with C's `printf`.

use crate::fmt::{self, Write};
use crate::{c, str, string::String, vec};

pub trait Float {
    fn sqrt(self) -> Self;
    fn hypot(self, other: Self) -> Self;
    fn floor(self) -> Self;
    fn ceil(self) -> Self;
    fn round(self) -> Self;
    fn powi(self, power: i32) -> Self;
}

/// An `f64` holds these results so exactly that an `f32` can be rounded from them.
macro_rules! impl_float {
    ($float:ty) => {
        impl Float for $float {
            fn sqrt(self) -> Self {
                c::root(self.into()) as Self
            }

            fn hypot(self, other: Self) -> Self {
                c::hypotenuse(self.into(), other.into()) as Self
            }

            fn floor(self) -> Self {
                c::down(self.into()) as Self
            }

            fn ceil(self) -> Self {
                -Float::floor(-self)
            }

            fn round(self) -> Self {
                let whole = Float::floor(self.abs());
                let rounded = if self.abs() - whole >= 0.5 { whole + 1.0 } else { whole };
                rounded.copysign(self)
            }

            /// Exponentiation by squaring, in the order of the real one, so that it rounds alike.
            fn powi(mut self, power: i32) -> Self {
                let mut result = 1.0;
                let mut rest = power.unsigned_abs();
                while rest > 0 {
                    if rest % 2 == 1 {
                        result *= self;
                    }
                    self *= self;
                    rest /= 2;
                }
                if power < 0 { 1.0 / result } else { result }
            }
        }
    };
}

impl_float!(f32);
impl_float!(f64);

/// The bundler wraps each value of a `{:.3}` in this. Rust's own code for floats is 20 KB.
pub struct Printf<'a>(pub &'a dyn WithPrecision);

impl fmt::Display for Printf<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.print(formatter)
    }
}

pub trait WithPrecision {
    fn print(&self, formatter: &mut fmt::Formatter) -> fmt::Result;
}

impl<T: WithPrecision + ?Sized> WithPrecision for &T {
    fn print(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        T::print(self, formatter)
    }
}

impl WithPrecision for str {
    fn print(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self)
    }
}

impl WithPrecision for String {
    fn print(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self)
    }
}

impl WithPrecision for f32 {
    fn print(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        f64::from(*self).print(formatter)
    }
}

impl WithPrecision for f64 {
    fn print(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let places = formatter.precision().unwrap_or(0);
        let mut buffer = vec![0; 320 + places];
        let digits = match self.abs() {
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
        formatter.pad_integral(self.is_sign_positive() || self.is_nan(), "", digits)
    }
}
