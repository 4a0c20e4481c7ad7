//! Everything that touches the system. What differs in a browser is split into a `desktop.rs`
//! and a `web.rs` that supply the same few items.

pub(crate) mod clock;
pub(crate) mod custom_levels;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod display;
pub(crate) mod downloads;
pub(crate) mod dropped;
pub(crate) mod files;
#[cfg(not(target_arch = "wasm32"))]
mod folders;
pub(crate) mod fonts;
pub(crate) mod gamepads;
pub(crate) mod keyboard;
#[cfg(target_arch = "wasm32")]
pub(crate) mod page;
pub(crate) mod speaker;
pub(crate) mod storage;
pub(crate) mod watch;
pub(crate) mod window;
