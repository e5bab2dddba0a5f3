//! Input as people paste it: with the page or the source comment around the cases.
//!
//! ```text
//! /**                   margins   makes the marks of a comment or a quotation blank
//!  * Sample Input       lines     tells a title from a row; the reader skips it between cases
//!  * 1 3
//!  * rxa
//!  * Sample Output      output    compares what follows with our answers
//!  * 3
//!  */
//! ```
//!
//! Clean input starts with a digit, and so does each of its cases. It passes all three untouched.

mod lines;
mod margins;
mod output;

pub(crate) use lines::Line;
pub(crate) use margins::Margins;
pub(crate) use output::Comparison;
