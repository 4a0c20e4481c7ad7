//! Text files as people save them. Levels, saves and settings are all read through [`decode`].

mod decode;

pub(crate) use decode::decode;
