//! What a player can bind a button to.

use strum::{EnumCount, EnumIter, IntoStaticStr};

use super::{Binding, Key, MouseButton, PadButton, Wheel};

/// A row is an action, its key in the settings file, its label, and its three default buttons.
macro_rules! actions {
    ($($action:ident = $key:literal, $title:literal, $defaults:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(EnumCount, EnumIter, IntoStaticStr)]
        pub(crate) enum Action {
            $(#[strum(serialize = $key)] $action,)*
        }

        impl Action {
            /// What the screens call it.
            pub const fn title(self) -> &'static str {
                match self {
                    $(Self::$action => $title,)*
                }
            }

            pub(super) fn default_slots(self) -> [Option<Binding>; 3] {
                use {Key as K, MouseButton as M, PadButton as P};
                match self {
                    $(Self::$action => $defaults,)*
                }
            }
        }
    };
}

actions! {
    Up = "up", "Drive up", [key(K::W), key(K::Up), pad(P::Up)];
    Down = "down", "Drive down", [key(K::S), key(K::Down), pad(P::Down)];
    Left = "left", "Drive left", [key(K::A), key(K::Left), pad(P::Left)];
    Right = "right", "Drive right", [key(K::D), key(K::Right), pad(P::Right)];
    AimUp = "aim_up", "Aim up", [key(K::I), None, None];
    AimDown = "aim_down", "Aim down", [key(K::K), None, None];
    AimLeft = "aim_left", "Aim left", [key(K::J), None, None];
    AimRight = "aim_right", "Aim right", [key(K::L), None, None];
    // With hands on WASD and IJKL, the little fingers rest on the keys for these two.
    Fire = "fire", "Fire", [mouse(M::Left), key(K::Semicolon), pad(P::RightTrigger)];
    Paint = "paint", "Paint", [mouse(M::Right), key(K::LeftShift), pad(P::LeftTrigger)];
    Mine = "mine", "Lay a mine", [key(K::Space), None, pad(P::LeftBumper)];
    // Not E, from which a finger slips onto Restart.
    Surf = "surf", "Surf", [key(K::C), key(K::N), pad(P::South)];
    Special = "special", "Special", [key(K::F), mouse(M::Middle), pad(P::East)];
    NextWeapon = "next_weapon", "Next weapon", [wheel(Wheel::Down), key(K::Q), pad(P::RightBumper)];
    PreviousWeapon = "previous_weapon", "Previous weapon", [wheel(Wheel::Up), None, pad(P::North)];
    Weapon1 = "weapon1", "Weapon 1", [key(K::Digit1), None, None];
    Weapon2 = "weapon2", "Weapon 2", [key(K::Digit2), None, None];
    Weapon3 = "weapon3", "Weapon 3", [key(K::Digit3), None, None];
    Weapon4 = "weapon4", "Weapon 4", [key(K::Digit4), None, None];
    Weapon5 = "weapon5", "Weapon 5", [key(K::Digit5), None, None];
    Weapon6 = "weapon6", "Weapon 6", [key(K::Digit6), None, None];
    Weapon7 = "weapon7", "Weapon 7", [key(K::Digit7), None, None];
    Weapon8 = "weapon8", "Weapon 8", [key(K::Digit8), None, None];
    Pause = "pause", "Pause", [key(K::Escape), key(K::P), pad(P::Start)];
    Restart = "restart", "Restart", [key(K::R), None, pad(P::Select)];
}

impl Action {
    /// The actions that choose a weapon, by its slot.
    pub const SLOTS: [Self; 8] = [
        Self::Weapon1,
        Self::Weapon2,
        Self::Weapon3,
        Self::Weapon4,
        Self::Weapon5,
        Self::Weapon6,
        Self::Weapon7,
        Self::Weapon8,
    ];

    /// Its key in the settings file, which never changes.
    pub(super) fn key(self) -> &'static str {
        self.into()
    }
}

fn key(key: Key) -> Option<Binding> {
    Some(Binding::Key(key))
}

fn mouse(button: MouseButton) -> Option<Binding> {
    Some(Binding::Mouse(button))
}

fn wheel(notch: Wheel) -> Option<Binding> {
    Some(Binding::Wheel(notch))
}

fn pad(button: PadButton) -> Option<Binding> {
    Some(Binding::Pad(button))
}
