//! Gamepads. A backend supplies `Gamepads`, with `open()` and `next_event()`.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;
#[cfg(any(test, target_arch = "wasm32"))]
mod polled;
#[cfg(not(target_arch = "wasm32"))]
mod triggers;

pub(crate) use backend::Gamepads;

use crate::profile::PadButton;

/// How far a trigger is pulled to fire, and how far it must come back to stop.
const TRIGGER_PRESS: f32 = 0.3;
const TRIGGER_RELEASE: f32 = 0.2;

/// A pad that is plugged in again usually gets its old id, but not always.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PadId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PadEvent {
    /// Also sent for each pad that was there at the start.
    Connected,
    Disconnected,
    Pressed(PadButton),
    Released(PadButton),
    /// From -1 to 1, rightward or downward, with no dead zone applied.
    Axis(PadAxis, f32),
}
