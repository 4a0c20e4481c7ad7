//! From miniquad's names for keys to ours.

use macroquad::miniquad::KeyCode;

use crate::profile::Key;

pub(super) fn key(code: KeyCode) -> Option<Key> {
    macro_rules! table {
        ($($same:ident)*; $($theirs:ident => $ours:ident,)*) => {
            match code {
                $(KeyCode::$same => Some(Key::$same),)*
                $(KeyCode::$theirs => Some(Key::$ours),)*
                _ => None,
            }
        };
    }
    table! {
        A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Minus Equal LeftBracket RightBracket
        Backslash Semicolon Comma Period Slash Space Enter Escape Tab Backspace Insert Delete Home
        End PageUp PageDown Up Down Left Right CapsLock LeftShift RightShift LeftAlt RightAlt F1 F2
        F3 F4 F5 F6 F7 F8 F9 F10 F11 F12;
        Key0 => Digit0, Key1 => Digit1, Key2 => Digit2, Key3 => Digit3, Key4 => Digit4,
        Key5 => Digit5, Key6 => Digit6, Key7 => Digit7, Key8 => Digit8, Key9 => Digit9, Kp0 => Num0,
        Kp1 => Num1, Kp2 => Num2, Kp3 => Num3, Kp4 => Num4, Kp5 => Num5, Kp6 => Num6, Kp7 => Num7,
        Kp8 => Num8, Kp9 => Num9, KpDecimal => NumPoint, KpDivide => NumDivide,
        KpMultiply => NumMultiply, KpSubtract => NumMinus, KpAdd => NumPlus, KpEnter => NumEnter,
        GraveAccent => Backquote, Apostrophe => Quote, LeftControl => LeftCtrl,
        RightControl => RightCtrl, World1 => IsoBackslash, World2 => IsoBackslash,
    }
}
