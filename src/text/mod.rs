//! Text files as people save them, places in a text, and where text wraps.
//!
//! Levels, saves and settings are all read through [`decode`].

mod decode;
mod offsets;
mod positions;
mod spans;
mod wrap;

pub(crate) use decode::{Decoded, decode, unify_line_ends};
pub(crate) use offsets::Offsets;
pub(crate) use positions::Positions;
pub(crate) use spans::{line_starts, span_of};
pub(crate) use wrap::{columns, joined, rows, sentences};
