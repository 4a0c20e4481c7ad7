//! Whether a window can be opened. A backend supplies `available`.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;

pub(crate) use backend::available;
