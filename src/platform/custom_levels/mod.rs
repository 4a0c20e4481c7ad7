//! Where the player's own levels and packs are. A backend supplies `folders`, `own_folder`,
//! `folder_for`, `shown_folder`, `storable`, `is_removable` and `remove`.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;

pub(crate) use backend::*;
