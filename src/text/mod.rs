//! Text files as people save them. Levels, saves and settings are all read through [`decode`].

mod decode;
mod offsets;
mod positions;
mod rows;

pub(crate) use decode::{Decoded, decode, unify_line_ends};
pub(crate) use offsets::Offsets;
pub(crate) use positions::Positions;
pub(crate) use rows::{columns, joined, rows, sentences};
