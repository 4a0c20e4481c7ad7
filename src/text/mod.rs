//! Text files as people save them. Levels, saves and settings are all read through [`decode`].

mod decode;
mod offsets;

pub(crate) use decode::{Decoded, decode};
pub(crate) use offsets::Offsets;
