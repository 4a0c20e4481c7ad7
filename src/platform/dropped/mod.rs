//! Files that are dropped on the window. A backend supplies `take`.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;

use std::path::PathBuf;

pub(crate) use backend::*;

pub(crate) const ONLY_THE_FIRST: &str =
    "Only the first file was opened. To play several levels in turn, put them in a zip.";

pub(crate) struct Dropped {
    /// `None` if there is nothing to open.
    pub path: Option<PathBuf>,
    /// What the player should know of it.
    pub notice: Option<String>,
}
