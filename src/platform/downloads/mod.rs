//! Files that pass between the game and the rest of the device. A backend supplies:
//!
//! | function | job |
//! | --- | --- |
//! | `save(stem, zip)` | hands a zip to the player, and says where it went |
//! | `ask_for_file()` | opens the system's chooser, if there is one; the file comes as a drop |

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;

pub(crate) use backend::{ask_for_file, save};
