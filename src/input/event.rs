use super::FingerPhase;
use crate::geom::Vec2;
use crate::platform::gamepads::{PadEvent, PadId};
use crate::platform::keyboard::Layout;
use crate::profile::{Key, MouseButton};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DeviceEvent {
    KeyDown(Key),
    KeyUp(Key),
    /// What a key means to one who is typing. Each comes just before its `KeyDown`.
    Keystroke {
        key: Key,
        is_command: bool,
        is_shifted: bool,
    },
    Letter(char),
    MouseDown(MouseButton),
    MouseUp(MouseButton),
    /// In notches, positive upward. A touchpad gives fractions.
    Wheel(f32),
    /// In the framebuffer's pixels.
    Pointer(Vec2),
    /// With a number that is its own for as long as it is down.
    Finger(u64, FingerPhase, Vec2),
    Pad(PadId, PadEvent),
    Focus(bool),
    Layout(Box<Layout>),
}

/// A device, or the part of one that a player has to themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    KeysAndMouse,
    /// The keyboard's right half, while two share it.
    RightKeys,
    Touch,
    Pad(PadId),
}
