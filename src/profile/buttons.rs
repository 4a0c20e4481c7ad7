//! Everything that can be pressed, and its name in the settings file. The names never change.

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// An enum with each variant's saved name beside it.
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
        pub(crate) enum $kind {
            $(#[strum(serialize = $name)] $variant,)*
        }

        impl $kind {
            pub fn name(self) -> &'static str {
                self.into()
            }
        }
    };
}

named! {
    /// A position on the keyboard, called after what a US keyboard has there.
    Key {
        A = "a", B = "b", C = "c", D = "d", E = "e", F = "f", G = "g", H = "h", I = "i",
        J = "j", K = "k", L = "l", M = "m", N = "n", O = "o", P = "p", Q = "q", R = "r",
        S = "s", T = "t", U = "u", V = "v", W = "w", X = "x", Y = "y", Z = "z",
        Digit0 = "0", Digit1 = "1", Digit2 = "2", Digit3 = "3", Digit4 = "4",
        Digit5 = "5", Digit6 = "6", Digit7 = "7", Digit8 = "8", Digit9 = "9",
        Backquote = "backquote", Minus = "minus", Equal = "equal",
        LeftBracket = "left-bracket", RightBracket = "right-bracket", Backslash = "backslash",
        Semicolon = "semicolon", Quote = "quote", Comma = "comma",
        Period = "period", Slash = "slash", IsoBackslash = "iso-backslash",
        Space = "space", Enter = "enter", Escape = "escape", Tab = "tab",
        Backspace = "backspace", Insert = "insert", Delete = "delete", Home = "home",
        End = "end", PageUp = "page-up", PageDown = "page-down", Up = "up",
        Down = "down", Left = "left", Right = "right",
        CapsLock = "caps-lock", LeftShift = "left-shift", RightShift = "right-shift",
        LeftCtrl = "left-ctrl", RightCtrl = "right-ctrl", LeftAlt = "left-alt",
        RightAlt = "right-alt",
        F1 = "f1", F2 = "f2", F3 = "f3", F4 = "f4", F5 = "f5", F6 = "f6",
        F7 = "f7", F8 = "f8", F9 = "f9", F10 = "f10", F11 = "f11", F12 = "f12",
        Num0 = "num-0", Num1 = "num-1", Num2 = "num-2", Num3 = "num-3", Num4 = "num-4",
        Num5 = "num-5", Num6 = "num-6", Num7 = "num-7", Num8 = "num-8", Num9 = "num-9",
        NumPoint = "num-point", NumDivide = "num-divide", NumMultiply = "num-multiply",
        NumMinus = "num-minus", NumPlus = "num-plus", NumEnter = "num-enter",
    }
}

named! {
    MouseButton {
        Left = "mouse-left", Right = "mouse-right", Middle = "mouse-middle",
        Back = "mouse-back", Forward = "mouse-forward",
    }
}

named! {
    /// One notch of the mouse wheel.
    Wheel { Up = "wheel-up", Down = "wheel-down", }
}

named! {
    /// The face buttons go by position, since makers disagree on their letters.
    PadButton {
        South = "pad-south", East = "pad-east",
        West = "pad-west", North = "pad-north",
        LeftBumper = "pad-left-bumper", RightBumper = "pad-right-bumper",
        LeftTrigger = "pad-left-trigger", RightTrigger = "pad-right-trigger",
        LeftStick = "pad-left-stick", RightStick = "pad-right-stick",
        Select = "pad-select", Start = "pad-start",
        Up = "pad-up", Down = "pad-down",
        Left = "pad-left", Right = "pad-right",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binding {
    Key(Key),
    Mouse(MouseButton),
    Wheel(Wheel),
    Pad(PadButton),
}

impl Binding {
    pub fn name(self) -> &'static str {
        match self {
            Self::Key(key) => key.name(),
            Self::Mouse(button) => button.name(),
            Self::Wheel(notch) => notch.name(),
            Self::Pad(button) => button.name(),
        }
    }

    /// In any letter case.
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::all().find(|binding| binding.name().eq_ignore_ascii_case(name))
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (Key::iter().map(Self::Key))
            .chain(MouseButton::iter().map(Self::Mouse))
            .chain(Wheel::iter().map(Self::Wheel))
            .chain(PadButton::iter().map(Self::Pad))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_buttons_share_a_name() {
        for binding in Binding::all() {
            assert_eq!(Binding::named(binding.name()), Some(binding));
        }
    }
}
