//! The names of the art and sounds in `assets/`. One that has no file does not compile.

mod sprites;

pub(crate) use sprites::{Sprite, sprite};

// The enum `Sound`, with a variant for each table in `assets/sounds/`.
include!(concat!(env!("OUT_DIR"), "/sounds.rs"));
