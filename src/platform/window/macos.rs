#![allow(unsafe_code)]

use objc2::runtime::AnyObject;
use objc2::{class, msg_send};

use super::{FocusCause, Native, rules};
use crate::profile::MouseButton;

/// `kCGEventSourceStateCombinedSessionState` and `kCGAnyInputEventType`.
const SESSION: i32 = 0;
const ANY_INPUT: u32 = u32::MAX;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGEventSourceCounterForEventType(state: i32, event_type: u32) -> u32;
}

pub(crate) struct Window {
    events_seen: u32,
}

impl Native for Window {
    fn open() -> Self {
        Self { events_seen: 0 }
    }

    fn focus_cause(&mut self) -> FocusCause {
        if has_the_keyboard() { FocusCause::WindowMoved } else { FocusCause::FocusLost }
    }

    fn middle_button(&mut self) -> MouseButton {
        // SAFETY: this class method takes nothing, and gives an NSUInteger.
        rules::other_button(unsafe { msg_send![class!(NSEvent), pressedMouseButtons] })
    }

    fn had_input(&mut self) -> bool {
        // The count is of what is done in any program.
        let count = CGEventSourceCounterForEventType(SESSION, ANY_INPUT);
        std::mem::replace(&mut self.events_seen, count) != count && has_the_keyboard()
    }
}

fn has_the_keyboard() -> bool {
    let view: *mut AnyObject = macroquad::miniquad::window::apple_view().cast();
    // SAFETY: miniquad's NSView lasts as long as the game, which runs on the main thread.
    unsafe {
        let Some(view) = view.as_ref() else { return false };
        let window: *mut AnyObject = msg_send![view, window];
        window.as_ref().is_some_and(|window| msg_send![window, isKeyWindow])
    }
}
