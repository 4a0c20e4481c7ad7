//! Time. A backend supplies `now`, `present_then_rest` and `unix_seconds`.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;

pub(crate) use backend::{now, present_then_rest};

use crate::profile::Date;

/// The seconds between two frames. Input ends the rest once the least has passed.
#[derive(Clone, Copy)]
pub(crate) struct Rest {
    pub least: f64,
    pub most: f64,
}

/// In UTC, so that the whole world shares a daily seed.
pub(crate) fn today() -> Date {
    Date::from_unix_seconds(backend::unix_seconds())
}
