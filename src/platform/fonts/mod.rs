//! Letters that the game's own fonts lack, from those of the system or the browser.
//!
//! A backend supplies two functions:
//!
//! | function | job |
//! | --- | --- |
//! | `advance(character, is_mono)` | its width in ems, or `None` if no font has it |
//! | `draw(character, is_mono, pixels, area, plot)` | calls `plot(x, y, cover)` for its pixels |
//!
//! `is_mono` asks for a monospaced font, which only a browser heeds.
//! `pixels` is the size of an em. Places are in pixels from the letter's own on the baseline, and
//! what lies outside `area` may be left out.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;

pub(crate) use backend::{advance, draw};
