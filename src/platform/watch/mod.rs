//! Notices when a file is saved. A backend supplies `FileWatcher`, with `new` and `changed`.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;

pub(crate) use backend::FileWatcher;
