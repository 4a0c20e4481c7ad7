//! Files from version 0.1 open whole, and version 0.1 reads the files that this one writes.

use strum::IntoEnumIterator;

use super::*;
use crate::catalog::{Difficulty, Model, Upgrade};
use crate::profile::released::{PLAYED_PROGRESS, PLAYED_SETTINGS, PROGRESS, SETTINGS};

#[test]
fn released_progress_opens_value_by_value() {
    let progress = read::<Progress>(PROGRESS).value;
    let medals = Medals { time: true, armour: false, paint: true };
    let first = Record { won: true, best_seconds: 48.25, medals, best_coins: 140 };
    let second = Record { won: true, best_seconds: 91.5, best_coins: 32, ..Record::default() };
    assert_eq!([progress.record("first-coat"), progress.record("bank-shot")], [first, second]);
    assert!(progress.ending_seen);
    let met = [Model::Grunt, Model::Scout, Model::Ghost].map(|model| progress.has_met(model));
    assert_eq!(met, [true, true, false]);

    let garage = &progress.garage;
    let owned = [
        Upgrade::ARMOUR,
        Upgrade::weapon(&crate::catalog::Weapon::SPREAD).unwrap(),
        Upgrade::weapon(&crate::catalog::Weapon::LASER).unwrap(),
    ];
    assert_eq!(owned.map(|upgrade| garage.loadout.stage(upgrade)), [2, 1, 0]);
    assert_eq!(owned.map(|upgrade| garage.refund(upgrade)), [Some(55), Some(70), None]);
    assert_eq!(garage.coins, 17);

    let day = "2026-12-25".parse().unwrap();
    let daily = Score { score: 900, rounds: 3, seed: 20_261_225, day: Some(day) };
    let best = Score { score: 4200, rounds: 7, seed: u64::MAX, day: None };
    assert_eq!(progress.earlier_runs.best(), [best, daily]);
    assert_eq!(progress.earlier_runs.daily_best(day), Some(daily));
}

#[test]
fn released_settings_open_value_by_value() {
    let settings = read::<Settings>(SETTINGS).value;
    assert_eq!(settings.difficulty, Difficulty::Hard);
    assert_eq!([settings.effects_volume, settings.music_volume], [0.9, 0.3]);
    assert_eq!([settings.interface_scale, settings.shake, settings.game_speed], [1.25, 0.5, 0.75]);
    assert!(settings.fullscreen && settings.reduced_flashes && settings.colour_blind);
    assert!(settings.bindings.swap_sticks);
    let slots = |action| Vec::from_iter(Slot::iter().map(|it| settings.bindings.get(action, it)));
    let (space, middle) = (Binding::Key(Key::Space), Binding::Mouse(MouseButton::Middle));
    assert_eq!(slots(Action::Mine), [space, middle, Binding::Pad(PadButton::LeftBumper)].map(Some));
    assert_eq!(slots(Action::Restart), [Some(Binding::Key(Key::R)), None, None]);
}

#[test]
fn every_released_enemy_is_still_known_by_its_saved_name() {
    let progress = read::<Progress>(PLAYED_PROGRESS).value;
    let file: toml::Table = PLAYED_PROGRESS.parse().unwrap();
    let met = Model::ALL.into_iter().filter(|&model| progress.has_met(model));
    assert_eq!(met.count(), file["enemies_met"].as_array().unwrap().len());
}

/// Whether each key of the file is still there after a trip through the game's own types.
#[track_caller]
fn assert_opens_whole<D: Document>(text: &str) {
    assert_eq!(mistakes::<D>(text), NONE);
    let kept = tables::to_table(&read::<D>(text).value).unwrap();
    let mut file: toml::Table = text.parse().unwrap();
    // Keys that are new since then.
    tables::fill_gaps(&mut file, &kept);
    assert_eq!(kept, file);
}

#[test]
fn every_key_of_every_released_file_is_read_with_no_complaint() {
    assert_opens_whole::<Progress>(PROGRESS);
    assert_opens_whole::<Progress>(PLAYED_PROGRESS);
    assert_opens_whole::<Settings>(SETTINGS);
    assert_opens_whole::<Settings>(PLAYED_SETTINGS);
}

#[test]
fn the_released_game_can_read_new_files() {
    for value in [Progress::default(), read(PLAYED_PROGRESS).value] {
        let text = SaveFile::default().holding(&value).unwrap();
        toml::from_str::<released::Progress>(&text).unwrap();
        assert_eq!((read(&text).value, mistakes::<Progress>(&text)), (value, vec![]));
    }
    let text = SaveFile::default().holding(&Settings::default()).unwrap();
    toml::from_str::<released::Settings>(&text).unwrap();
    assert_eq!(mistakes::<Settings>(&text), NONE);
}

#[test]
fn the_released_game_can_read_a_carelessly_edited_file_once_this_one_has_saved_it() {
    let settings = "Difficulty = 'Hard'\nshake = 0,3\nfullscreen = 'yes'\n[Bindings]\nFire = ['F']";
    let text = saved(settings, |it: &mut Settings| it.music_volume = 0.0);
    toml::from_str::<released::Settings>(&text).unwrap();
    assert!(text.contains("\nfire = [\"f\"]\n"), "{text}");

    let progress = "[[Endless.Best]]\nScore = 5\n[garage]\ncoins = -1";
    let text = saved(progress, |it: &mut Progress| it.ending_seen = true);
    toml::from_str::<released::Progress>(&text).unwrap();
}

#[test]
fn a_later_version_is_told_from_damage_whatever_its_shape() {
    let error = |bytes: &[u8]| SaveFile::<Settings>::read(bytes).err();
    assert_eq!(error(b"version = 2\nshake = { x = 1 }"), Some(Unreadable::Newer));
    for damaged in [&b""[..], b" \n", b"junk", b"\xff\0", "x = ?\n".repeat(21).as_bytes()] {
        assert!(matches!(error(damaged), Some(Unreadable::Damaged(_))), "{damaged:?}");
    }
}
