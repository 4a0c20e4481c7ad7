//! The decisions of the Windows and macOS backends, apart from their calls, so that any system
//! can test them.

use crate::geom::{Rect, Vec2};
use crate::profile::MouseButton;

/// Windows takes a window's size in pixels, whatever the scaling. This is where it belongs, or
/// `None` if it is right as it is.
pub(super) fn scaled_window(size: Vec2, scale: f32, work_area: Rect) -> Option<Rect> {
    // The rest is for the title bar and the frame.
    let room = work_area.size() * 0.9;
    let scale = scale.min(room.x / size.x).min(room.y / size.y);
    (scale > 1.0).then(|| Rect::centred(work_area.centre(), size * scale))
}

/// The flags of Sticky Keys without the five taps of Shift that offer it. `None` if they need no
/// change, or if the player uses Sticky Keys.
pub(super) fn without_sticky_shortcut(flags: u32) -> Option<u32> {
    const STICKY_KEYS_ON: u32 = 0x1;
    const HOTKEY_ACTIVE: u32 = 0x4;
    (flags & (STICKY_KEYS_ON | HOTKEY_ACTIVE) == HOTKEY_ACTIVE).then_some(flags & !HOTKEY_ACTIVE)
}

/// What a message of Windows says of the mouse's side buttons.
pub(super) fn side_button_of(message: u32, wparam: usize) -> Option<(MouseButton, bool)> {
    const WM_XBUTTONDOWN: u32 = 0x20B;
    const WM_XBUTTONUP: u32 = 0x20C;
    let button = match (wparam >> 16) & 0xFFFF {
        1 => MouseButton::Back,
        2 => MouseButton::Forward,
        _ => return None,
    };
    matches!(message, WM_XBUTTONDOWN | WM_XBUTTONUP).then_some((button, message == WM_XBUTTONDOWN))
}

/// On macOS miniquad calls every button after the second the middle one. `pressed` is AppKit's
/// mask of those that are down.
pub(super) fn other_button(pressed: usize) -> MouseButton {
    match (pressed >> 2).trailing_zeros() {
        1 => MouseButton::Back,
        2 => MouseButton::Forward,
        _ => MouseButton::Middle,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::vec2;

    #[test]
    fn a_window_grows_with_the_scaling_as_far_as_the_screen_has_room() {
        let place = |scale, width, height| {
            let place =
                scaled_window(vec2(1280.0, 720.0), scale, Rect::new(0.0, 0.0, width, height));
            place.map(|place| (place.min.round(), place.size().round()))
        };
        assert_eq!(place(1.0, 1920.0, 1040.0), None);
        assert_eq!(place(2.0, 3840.0, 2080.0), Some((vec2(640.0, 320.0), vec2(2560.0, 1440.0))));
        assert_eq!(place(1.5, 1920.0, 1000.0), Some((vec2(160.0, 50.0), vec2(1600.0, 900.0))));
    }

    #[test]
    fn the_sticky_keys_shortcut_is_left_to_those_who_use_it() {
        // As Windows comes, with the shortcut off, and with Sticky Keys on.
        assert_eq!([510, 506, 511].map(without_sticky_shortcut), [Some(506), None, None]);
    }

    #[test]
    fn windows_names_a_side_button_in_the_high_word() {
        assert_eq!(side_button_of(0x20B, 0x0001_0020), Some((MouseButton::Back, true)));
        assert_eq!(side_button_of(0x20C, 0x0002_0001), Some((MouseButton::Forward, false)));
        // The wheel has its turn in the same place.
        assert_eq!(side_button_of(0x20A, 0x0001_0000), None);
    }

    #[test]
    fn macos_tells_the_other_buttons_apart_even_while_the_first_two_are_held() {
        use MouseButton::{Back, Forward, Middle};
        assert_eq!([0b100, 0b1001, 0b1_0010, 0].map(other_button), [Middle, Back, Forward, Middle]);
    }
}
