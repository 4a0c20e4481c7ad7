//! Errors and warnings: collecting them, wording them, and printing them as a compiler does.

mod diagnostic;
mod excerpt;
mod problems;
mod render;
mod report;
mod wording;

pub use diagnostic::{Diagnostic, Severity};
pub(crate) use diagnostic::{Edit, Fix};
pub(super) use problems::Problems;
pub use report::Report;
pub(crate) use wording::{closest, counted, is_printable, printable, quoted};
pub(super) use wording::{listed, shortened};
