//! Time. A backend supplies `now`, `sleep` and `unix_seconds`.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;

pub(crate) use backend::{now, sleep};

use crate::profile::Date;

/// In UTC, so that the whole world shares a daily seed.
pub(crate) fn today() -> Date {
    Date::from_unix_seconds(backend::unix_seconds())
}
