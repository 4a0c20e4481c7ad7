//! Which buttons do what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Binding, Key, MouseButton, PadButton, Wheel};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    AimUp,
    AimDown,
    AimLeft,
    AimRight,
    Fire,
    Paint,
    Mine,
    NextWeapon,
    PreviousWeapon,
    Weapon1,
    Weapon2,
    Weapon3,
    Weapon4,
    Pause,
    Restart,
}

impl Action {
    #[rustfmt::skip]
    pub const ALL: [Self; 19] = [
        Self::Up, Self::Down, Self::Left, Self::Right,
        Self::AimUp, Self::AimDown, Self::AimLeft, Self::AimRight,
        Self::Fire, Self::Paint, Self::Mine, Self::NextWeapon, Self::PreviousWeapon,
        Self::Weapon1, Self::Weapon2, Self::Weapon3, Self::Weapon4,
        Self::Pause, Self::Restart,
    ];

    /// What the settings screen calls it.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Up => "Drive up",
            Self::Down => "Drive down",
            Self::Left => "Drive left",
            Self::Right => "Drive right",
            Self::AimUp => "Aim up",
            Self::AimDown => "Aim down",
            Self::AimLeft => "Aim left",
            Self::AimRight => "Aim right",
            Self::Fire => "Fire",
            Self::Paint => "Paint",
            Self::Mine => "Lay a mine",
            Self::NextWeapon => "Next weapon",
            Self::PreviousWeapon => "Previous weapon",
            Self::Weapon1 => "Weapon 1",
            Self::Weapon2 => "Weapon 2",
            Self::Weapon3 => "Weapon 3",
            Self::Weapon4 => "Weapon 4",
            Self::Pause => "Pause",
            Self::Restart => "Restart",
        }
    }

    fn default_slots(self) -> Slots {
        let key = |key| Some(Binding::Key(key));
        let mouse = |button| Some(Binding::Mouse(button));
        let wheel = |notch| Some(Binding::Wheel(notch));
        let pad = |button| Some(Binding::Pad(button));
        match self {
            Self::Up => [key(Key::W), key(Key::Up), pad(PadButton::Up)],
            Self::Down => [key(Key::S), key(Key::Down), pad(PadButton::Down)],
            Self::Left => [key(Key::A), key(Key::Left), pad(PadButton::Left)],
            Self::Right => [key(Key::D), key(Key::Right), pad(PadButton::Right)],
            Self::AimUp => [key(Key::I), None, None],
            Self::AimDown => [key(Key::K), None, None],
            Self::AimLeft => [key(Key::J), None, None],
            Self::AimRight => [key(Key::L), None, None],
            // With hands on WASD and IJKL, the little fingers rest on these two keys.
            Self::Fire => {
                [mouse(MouseButton::Left), key(Key::Semicolon), pad(PadButton::RightTrigger)]
            }
            Self::Paint => {
                [mouse(MouseButton::Right), key(Key::LeftShift), pad(PadButton::LeftTrigger)]
            }
            Self::Mine => [key(Key::Space), None, pad(PadButton::LeftBumper)],
            // Not E, from which a finger slips onto Restart.
            Self::NextWeapon => [wheel(Wheel::Down), key(Key::Q), pad(PadButton::RightBumper)],
            Self::PreviousWeapon => [wheel(Wheel::Up), None, pad(PadButton::North)],
            Self::Weapon1 => [key(Key::Digit1), None, None],
            Self::Weapon2 => [key(Key::Digit2), None, None],
            Self::Weapon3 => [key(Key::Digit3), None, None],
            Self::Weapon4 => [key(Key::Digit4), None, None],
            Self::Pause => [key(Key::Escape), key(Key::P), pad(PadButton::Start)],
            Self::Restart => [key(Key::R), None, pad(PadButton::Select)],
        }
    }
}

/// An action's two places for a key or a mouse button, and its one for a gamepad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    First,
    Second,
    Pad,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Pad];

    pub fn accepts(self, binding: Binding) -> bool {
        (self == Self::Pad) == matches!(binding, Binding::Pad(_))
    }
}

type Slots = [Option<Binding>; Slot::ALL.len()];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedBindings", into = "SavedBindings")]
pub(crate) struct Bindings {
    /// Drive with the right stick and aim with the left.
    pub swap_sticks: bool,
    slots: [Slots; Action::ALL.len()],
}

impl Default for Bindings {
    fn default() -> Self {
        Self { swap_sticks: false, slots: Action::ALL.map(Action::default_slots) }
    }
}

impl Bindings {
    pub fn get(&self, action: Action, slot: Slot) -> Option<Binding> {
        self.slots[action as usize][slot as usize]
    }

    /// Does nothing if the slot is for another kind of device.
    pub fn set(&mut self, action: Action, slot: Slot, binding: Binding) {
        if slot.accepts(binding) {
            self.slots[action as usize][slot as usize] = Some(binding);
        }
    }

    pub fn clear(&mut self, action: Action, slot: Slot) {
        self.slots[action as usize][slot as usize] = None;
    }

    pub fn reset(&mut self) {
        *self = Self::default();
    }

    pub fn binds(&self, action: Action, binding: Binding) -> bool {
        self.slots[action as usize].contains(&Some(binding))
    }

    pub fn actions(&self, binding: Binding) -> impl Iterator<Item = Action> {
        Action::ALL.into_iter().filter(move |&action| self.binds(action, binding))
    }

    /// The other actions that the button in this slot also sets off.
    pub fn conflicts(&self, action: Action, slot: Slot) -> Vec<Action> {
        let sharing = self.get(action, slot).into_iter().flat_map(|binding| self.actions(binding));
        sharing.filter(|&other| other != action).collect()
    }
}

/// Each action lists its slots' button names in order, with `""` for an empty slot.
#[derive(Serialize, Deserialize)]
struct SavedBindings {
    #[serde(default)]
    swap_sticks: bool,
    #[serde(flatten)]
    names: BTreeMap<Action, Vec<String>>,
}

impl From<Bindings> for SavedBindings {
    fn from(Bindings { swap_sticks, slots }: Bindings) -> Self {
        let name = |slot: Option<Binding>| slot.map_or("", Binding::name).to_owned();
        let names = slots.map(|slots| slots.map(name).to_vec());
        Self { swap_sticks, names: Action::ALL.into_iter().zip(names).collect() }
    }
}

impl From<SavedBindings> for Bindings {
    /// A slot that is missing, or names no button that fits it, keeps its default.
    fn from(SavedBindings { swap_sticks, names }: SavedBindings) -> Self {
        let mut bindings = Self { swap_sticks, ..Self::default() };
        for (action, names) in names {
            for (slot, name) in Slot::ALL.into_iter().zip(names) {
                if name.is_empty() {
                    bindings.clear(action, slot);
                } else if let Some(binding) = Binding::named(&name) {
                    bindings.set(action, slot, binding);
                }
            }
        }
        bindings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_have_no_conflict_and_every_button_fits_its_slot() {
        let bindings = Bindings::default();
        for (index, action) in Action::ALL.into_iter().enumerate() {
            assert_eq!(action as usize, index);
            for slot in Slot::ALL {
                assert_eq!(bindings.conflicts(action, slot), []);
                assert!(bindings.get(action, slot).is_none_or(|binding| slot.accepts(binding)));
            }
        }
    }

    #[test]
    fn a_conflict_shows_on_both_sides_until_it_is_cleared() {
        let mut bindings = Bindings::default();
        bindings.set(Action::Mine, Slot::Second, Binding::Key(Key::W));
        assert_eq!(bindings.conflicts(Action::Mine, Slot::Second), [Action::Up]);
        assert_eq!(bindings.conflicts(Action::Up, Slot::First), [Action::Mine]);
        bindings.clear(Action::Up, Slot::First);
        assert_eq!(bindings.conflicts(Action::Mine, Slot::Second), []);
        bindings.reset();
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn a_name_that_is_unknown_or_in_the_wrong_slot_keeps_the_default() {
        let text = "fire = ['no-such-key', 'f', 'g']\nmine = ['']";
        let mut expected = Bindings::default();
        expected.set(Action::Fire, Slot::Second, Binding::Key(Key::F));
        expected.clear(Action::Mine, Slot::First);
        assert_eq!(toml::from_str::<Bindings>(text).unwrap(), expected);
    }
}
