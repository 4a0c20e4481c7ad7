//! The folder of levels that the player has made. A backend supplies `folder`, `list` and `read`.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;

pub(crate) use backend::{folder, list, read};
