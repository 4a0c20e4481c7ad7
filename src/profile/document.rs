//! The versioned TOML text that a value is saved as.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Raise this whenever an older build would lose something by rewriting the file.
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    /// Written by a later version of the game.
    Newer,
}

/// A value with a file of its own.
pub(crate) trait Document: Serialize + DeserializeOwned + Default {
    /// The stem of its file's name, and what notices call it.
    const NAME: &'static str;
    /// Whether it belongs with the user's configuration rather than their data.
    const IS_CONFIGURATION: bool;

    /// With whatever an edit by hand put out of range brought back in.
    fn sanitised(self) -> Self;

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        Ok(format!("version = {VERSION}\n{}", toml::to_string(self)?))
    }

    fn from_toml(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }

        // The version is read alone, since a later one may give the rest any shape.
        let Header { version } = toml::from_slice(bytes).map_err(|_| Unreadable::Damaged)?;
        if version > u64::from(VERSION) {
            return Err(Unreadable::Newer);
        }
        toml::from_slice(bytes).map(Self::sanitised).map_err(|_| Unreadable::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{Difficulty, Model, Upgrade};
    use crate::profile::*;

    const PROGRESS: &str = include_str!("../../tests/fixtures/saves/v1/progress.toml");
    const SETTINGS: &str = include_str!("../../tests/fixtures/saves/v1/settings.toml");

    #[test]
    fn progress_saved_by_version_1_still_loads() {
        let progress = Progress::from_toml(PROGRESS.as_bytes()).unwrap();
        let medals = Medals { time: true, armour: false, paint: true };
        let record = Record { won: true, best_seconds: 48.25, medals, best_coins: 140 };
        assert_eq!(progress.record("first-coat"), record);
        assert!(progress.ending_seen);
        assert!(progress.has_met(Model::Scout) && !progress.has_met(Model::Ghost));
        assert_eq!(progress.garage.coins, 17);
        assert_eq!(progress.garage.loadout.stage(Upgrade::Armour), 2);
        assert_eq!(progress.garage.refund(Upgrade::Spread), Some(70));
        assert_eq!(progress.endless.best()[0].seed, u64::MAX);
        let day = "2026-12-25".parse().unwrap();
        assert_eq!(progress.endless.daily_best(day).unwrap().score, 900);
        assert_eq!(Progress::from_toml(progress.to_toml().unwrap().as_bytes()), Ok(progress));
    }

    #[test]
    fn settings_saved_by_version_1_still_load() {
        let mut expected = Settings {
            difficulty: Difficulty::Hard,
            effects_volume: 0.9,
            music_volume: 0.3,
            fullscreen: true,
            interface_scale: 1.25,
            shake: 0.5,
            reduced_flashes: true,
            game_speed: 0.75,
            colour_blind: true,
            bindings: Bindings::default(),
        };
        expected.bindings.swap_sticks = true;
        expected.bindings.set(Action::Mine, Slot::Second, Binding::Mouse(MouseButton::Middle));
        expected.bindings.clear(Action::Restart, Slot::Pad);
        assert_eq!(Settings::from_toml(SETTINGS.as_bytes()).as_ref(), Ok(&expected));
        assert_eq!(Settings::from_toml(expected.to_toml().unwrap().as_bytes()), Ok(expected));
    }

    #[test]
    fn progress_cut_off_at_any_line_counts_as_damaged() {
        let text = Progress::from_toml(PROGRESS.as_bytes()).unwrap().to_toml().unwrap();
        for (end, _) in text.trim_end().match_indices('\n') {
            let cut = &text[..end];
            assert_eq!(Progress::from_toml(cut.as_bytes()), Err(Unreadable::Damaged), "{cut}");
        }
    }

    #[test]
    fn a_later_version_is_told_from_damage_whatever_its_shape() {
        let read = |bytes: &[u8]| Settings::from_toml(bytes).err();
        assert_eq!(read(b"version = 2\nshake = { x = 1 }"), Some(Unreadable::Newer));
        for damaged in [&b"version = 1\nshake = { x = 1 }"[..], b"", b"shake = 1", b"\xff\0"] {
            assert_eq!(read(damaged), Some(Unreadable::Damaged));
        }
    }

    #[test]
    fn a_byte_order_mark_and_windows_line_ends_are_not_damage() {
        let text = "\u{feff}version = 1\r\nshake = 0\r\n";
        assert_eq!(Settings::from_toml(text.as_bytes()).unwrap().shake, 0.0);
    }
}
