//! What miniquad leaves out of a window, or gets wrong. Each system supplies a `Window`.

#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;
#[cfg(any(test, windows, target_os = "macos"))]
#[cfg_attr(not(test), allow(dead_code, reason = "each system uses its own"))]
mod rules;

pub(crate) use backend::Window;

use crate::profile::MouseButton;

/// macOS and browsers can only freeze the pointer, not keep it within bounds.
pub(crate) const CAN_CONFINE: bool = !cfg!(any(target_os = "macos", target_arch = "wasm32"));

/// Why miniquad has said that the window is minimised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(test), allow(dead_code, reason = "no system has them all"))]
pub(crate) enum FocusCause {
    FocusLost,
    /// On X11, another program holds the keyboard for a shortcut such as a volume key.
    KeyboardBorrowed,
    /// On macOS. No word follows that the focus is back.
    WindowMoved,
}

/// The defaults are for a system on which miniquad does well, or nothing can be done.
pub(crate) trait Native {
    /// Before the game's window opens. The error is one sentence.
    fn prepare() -> Result<(), String> {
        Ok(())
    }

    /// Needs the window to be open.
    fn open() -> Self;

    fn set_fullscreen(&mut self, is_full: bool) {
        macroquad::window::set_fullscreen(is_full);
    }

    /// Call it once a frame.
    fn apply_needs(&mut self, _needs: Needs) {}

    /// Call it when miniquad says that the window is minimised.
    fn focus_cause(&mut self) -> FocusCause {
        FocusCause::FocusLost
    }

    /// The next press or release of a button of which miniquad says nothing.
    fn next_side_button(&mut self) -> Option<(MouseButton, bool)> {
        None
    }

    /// Call it when miniquad says that the middle button has gone down.
    fn middle_button(&mut self) -> MouseButton {
        MouseButton::Middle
    }

    /// Whether the keyboard or the mouse has been used since the last call.
    fn had_input(&mut self) -> bool {
        false
    }
}

/// What the screen wants of the keyboard and the pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Needs {
    /// The keys drive a tank.
    pub is_fighting: bool,
    pub is_typing: bool,
    pub confines_pointer: bool,
}
