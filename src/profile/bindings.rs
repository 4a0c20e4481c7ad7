//! Which buttons do what.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, IntoEnumIterator};

use super::saved_bindings::SavedBindings;
use super::{Action, Binding};

/// An action's two places for a key or a mouse button, and its one for a gamepad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter)]
pub(crate) enum Slot {
    First,
    Second,
    Pad,
}

impl Slot {
    pub fn accepts(self, binding: Binding) -> bool {
        (self == Self::Pad) == matches!(binding, Binding::Pad(_))
    }
}

type Slots = [Option<Binding>; Slot::COUNT];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedBindings", into = "SavedBindings")]
pub(crate) struct Bindings {
    /// Drive with the right stick and aim with the left.
    pub swap_sticks: bool,
    slots: [Slots; Action::COUNT],
}

impl Default for Bindings {
    fn default() -> Self {
        let mut slots = [Slots::default(); Action::COUNT];
        Action::iter().for_each(|action| slots[action as usize] = action.default_slots());
        Self { swap_sticks: false, slots }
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
        Action::iter().filter(move |&action| self.binds(action, binding))
    }

    /// Whether no action has it.
    pub fn is_free(&self, binding: Binding) -> bool {
        self.actions(binding).next().is_none()
    }

    /// The other actions that the button in this slot also sets off.
    pub fn conflicts(&self, action: Action, slot: Slot) -> Vec<Action> {
        let sharing = self.get(action, slot).into_iter().flat_map(|binding| self.actions(binding));
        sharing.filter(|&other| other != action).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Key;

    #[test]
    fn the_defaults_have_no_conflict_and_every_button_fits_its_slot() {
        let bindings = Bindings::default();
        for (index, action) in Action::iter().enumerate() {
            assert_eq!(action as usize, index);
            for slot in Slot::iter() {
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
}
