//! The fonts and the atlas's pixels, as the program holds them. A browser has to download them,
//! so there they are packed more tightly.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;

pub(super) use backend::{SPARE_AND_MONO, body_font, unpack_picture};

type Font = fn() -> &'static [u8];
