//! Bindings as the settings file has them, and the buttons of an action that it leaves out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoEnumIterator};

use super::{Action, Binding, Bindings, Key, Slot};
use crate::level::{closest, quoted};

/// The only actions that may stand under `[bindings]`: version 0.1 calls a file with any other
/// there damaged. Later ones go under `[more_bindings]`, so this list never changes.
#[rustfmt::skip]
const ACTIONS_OF_VERSION_0_1: &[&str] = &[
    "up", "down", "left", "right", "aim_up", "aim_down", "aim_left", "aim_right",
    "fire", "paint", "mine", "next_weapon", "previous_weapon",
    "weapon1", "weapon2", "weapon3", "weapon4", "pause", "restart",
];

/// The first to be tried in place of a default that is taken. They lie near WASD.
const NEAR_KEYS: [Key; 8] = [Key::F, Key::C, Key::X, Key::Z, Key::V, Key::G, Key::T, Key::B];

/// Each action lists its slots' button names in order, with `""` for an empty slot.
type Names = BTreeMap<String, Vec<String>>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedBindings {
    bindings: FirstTable,
    #[serde(skip_serializing_if = "Names::is_empty")]
    more_bindings: Names,
}

#[derive(Default, Serialize, Deserialize)]
struct FirstTable {
    #[serde(default)]
    swap_sticks: bool,
    #[serde(flatten)]
    names: Names,
}

impl SavedBindings {
    fn new(bindings: &Bindings, first_table: &[&str]) -> Self {
        let name = |action, slot| bindings.get(action, slot).map_or("", Binding::name).to_owned();
        let names = |action| Slot::iter().map(|slot| name(action, slot)).collect();
        let (names, more_bindings) = Action::iter()
            .map(|action| (action.key().to_owned(), names(action)))
            .partition(|(key, _)| first_table.contains(&key.as_str()));
        Self { bindings: FirstTable { swap_sticks: bindings.swap_sticks, names }, more_bindings }
    }

    fn name(&self, action: Action, slot: Slot) -> Option<&str> {
        let names = self.bindings.names.get(action.key()).or(self.more_bindings.get(action.key()));
        Some(names?.get(slot as usize)?)
    }
}

impl From<Bindings> for SavedBindings {
    fn from(bindings: Bindings) -> Self {
        Self::new(&bindings, ACTIONS_OF_VERSION_0_1)
    }
}

impl From<SavedBindings> for Bindings {
    /// A slot that is missing, or names no button that fits it, takes its default if that is
    /// free, or else another free button.
    fn from(saved: SavedBindings) -> Self {
        let mut bindings = Self::default();
        bindings.swap_sticks = saved.bindings.swap_sticks;
        let mut unset = Vec::new();
        for (action, slot) in Action::iter().flat_map(|it| Slot::iter().map(move |slot| (it, slot)))
        {
            let (default, name) = (bindings.get(action, slot), saved.name(action, slot));
            bindings.clear(action, slot);
            match name.and_then(Binding::named).filter(|&binding| slot.accepts(binding)) {
                Some(binding) => bindings.set(action, slot, binding),
                None if name == Some("") => {}
                None => unset.extend(default.map(|default| (action, slot, default))),
            }
        }
        // Every default first, so that a stand-in does not take another action's default.
        let mut displaced = Vec::new();
        for (action, slot, default) in unset {
            if bindings.is_free(default) {
                bindings.set(action, slot, default);
            } else if !bindings.binds(action, default) {
                displaced.push((action, slot));
            }
        }
        for (action, slot) in displaced {
            if let Some(spare) = spares().find(|&it| slot.accepts(it) && bindings.is_free(it)) {
                bindings.set(action, slot, spare);
            }
        }
        bindings
    }
}

/// Gamepad buttons, and keys that type a character. The rest may mean something to the system.
fn spares() -> impl Iterator<Item = Binding> {
    let is_spare = |binding: &Binding| match binding {
        Binding::Key(key) => (Key::A..=Key::Slash).contains(key),
        other => matches!(other, Binding::Pad(_)),
    };
    NEAR_KEYS.into_iter().map(Binding::Key).chain(Binding::all().filter(is_spare))
}

/// Why one of an action's button names is not used.
pub(super) fn objection(names: &[&str]) -> Option<String> {
    let mut filled = Slot::iter().zip(names).filter(|(_, name)| !name.is_empty());
    let objection = filled.find_map(|(slot, name)| match Binding::named(name) {
        Some(binding) if slot.accepts(binding) => None,
        Some(_) => Some(format!(
            "has {} in the wrong place. Two keys or mouse buttons come first, then a pad button.",
            quoted(name)
        )),
        None => {
            let fitting = Binding::all().filter(|&it| slot.accepts(it)).map(Binding::name);
            let likely = closest(name, fitting).map(|it| format!(" Did you mean {}?", quoted(it)));
            Some(format!("has {}, which is no button.{}", quoted(name), likely.unwrap_or_default()))
        }
    });
    let is_long = names.len() > Slot::COUNT;
    objection.or_else(|| is_long.then(|| format!("has room for only {} buttons.", Slot::COUNT)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn read(lines: &str) -> Bindings {
        toml::from_str(&format!("[bindings]\n{lines}")).unwrap()
    }

    fn names(bindings: &Bindings, action: Action) -> Vec<&'static str> {
        Slot::iter().map(|slot| bindings.get(action, slot).map_or("", Binding::name)).collect()
    }

    #[test]
    fn a_name_that_is_unknown_or_in_the_wrong_slot_keeps_the_default() {
        let bindings = read("fire = ['no-such-key', 'num-0', 'g']\nmine = ['']");
        assert_eq!(names(&bindings, Action::Fire), ["mouse-left", "num-0", "pad-right-trigger"]);
        assert_eq!(names(&bindings, Action::Mine), ["", "", "pad-left-bumper"]);
    }

    #[test]
    fn missing_actions_take_their_defaults_when_those_are_free() {
        assert_eq!(read(""), Bindings::default());
    }

    #[test]
    fn a_missing_action_whose_default_is_taken_gets_another_free_button() {
        let bindings = read("fire = ['space', 'f', 'pad-left-bumper']");
        assert_eq!(names(&bindings, Action::Fire), ["space", "f", "pad-left-bumper"]);
        for slot in [Slot::First, Slot::Pad] {
            assert!(bindings.get(Action::Mine, slot).is_some());
            assert_eq!(bindings.conflicts(Action::Mine, slot), []);
        }
    }

    #[test]
    fn an_action_that_version_0_1_lacks_is_saved_apart_and_read_back() {
        let mut bindings = Bindings::default();
        bindings.set(Action::Up, Slot::First, Binding::Key(Key::Home));
        let without_up = &ACTIONS_OF_VERSION_0_1[1..];
        let text = toml::to_string(&SavedBindings::new(&bindings, without_up)).unwrap();
        let table: toml::Table = text.parse().unwrap();
        assert!(table["bindings"].get("up").is_none());
        assert_eq!(table["more_bindings"]["up"][0].as_str(), Some("home"));
        assert_eq!(toml::from_str::<Bindings>(&text).unwrap(), bindings);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_missing_action_never_gets_a_button_that_the_player_has_bound(
            missing in select(Vec::from_iter(Action::iter())),
            buttons in Just(Vec::from_iter(Binding::all())).prop_shuffle(),
        ) {
            let (mut player, defaults) = (Bindings::default(), Bindings::default());
            let (pad, desk): (Vec<_>, _) = buttons.iter().partition(|&&it| Slot::Pad.accepts(it));
            for (index, action) in Action::iter().enumerate() {
                player.set(action, Slot::First, desk[2 * index]);
                player.set(action, Slot::Second, desk[2 * index + 1]);
                player.set(action, Slot::Pad, pad[index % 12]);
            }
            Slot::iter().for_each(|slot| player.clear(missing, slot));
            let mut saved = SavedBindings::from(player.clone());
            saved.bindings.names.remove(missing.key());
            saved.more_bindings.remove(missing.key());

            let mut loaded = Bindings::from(saved);
            for slot in Slot::iter() {
                let (given, default) = (loaded.get(missing, slot), defaults.get(missing, slot));
                prop_assert_eq!(given.is_some(), default.is_some());
                prop_assert!(given.is_none_or(|it| player.is_free(it)));
                prop_assert_eq!(given == default, default.is_none_or(|it| player.is_free(it)));
                loaded.clear(missing, slot);
            }
            prop_assert_eq!(loaded, player);
        }
    }
}
