//! For tests: files that version 0.1 wrote, and the shape of those that it can read.
//!
//! That version is released, so nothing here ever changes.

// The fields exist to be parsed.
#![allow(dead_code)]

use std::collections::BTreeMap;

use serde::Deserialize;

pub(crate) const PROGRESS: &str = include_str!("../../tests/fixtures/saves/v1/progress.toml");
pub(crate) const SETTINGS: &str = include_str!("../../tests/fixtures/saves/v1/settings.toml");
/// With every level won, every enemy met and every upgrade owned.
pub(crate) const PLAYED_PROGRESS: &str =
    include_str!("../../tests/fixtures/saves/v1/played/progress.toml");
pub(crate) const PLAYED_SETTINGS: &str =
    include_str!("../../tests/fixtures/saves/v1/played/settings.toml");

#[derive(Debug, Deserialize)]
pub(crate) struct Progress {
    version: Version,
    ending_seen: Option<bool>,
    enemies_met: Option<Vec<String>>,
    levels: Option<BTreeMap<String, Record>>,
    endless: Option<Scores>,
    garage: Garage,
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "u64")]
struct Version;

impl TryFrom<u64> for Version {
    type Error = &'static str;

    fn try_from(version: u64) -> Result<Self, Self::Error> {
        (version <= 1).then_some(Self).ok_or("a newer version")
    }
}

#[derive(Debug, Deserialize)]
struct Record {
    won: Option<bool>,
    best_seconds: Option<f32>,
    best_coins: Option<u32>,
    medals: Option<BTreeMap<String, bool>>,
}

#[derive(Debug, Deserialize)]
struct Scores {
    best: Option<Vec<Score>>,
    daily: Option<Score>,
}

#[derive(Debug, Deserialize)]
struct Score {
    score: u32,
    rounds: u32,
    seed: String,
    day: Option<String>,
}

#[derive(Debug, Deserialize)]
struct Garage {
    #[serde(flatten)]
    receipts: BTreeMap<String, Vec<u32>>,
    coins: u32,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Settings {
    version: Version,
    difficulty: Option<Difficulty>,
    effects_volume: Option<f32>,
    music_volume: Option<f32>,
    fullscreen: Option<bool>,
    interface_scale: Option<f32>,
    shake: Option<f32>,
    reduced_flashes: Option<bool>,
    game_speed: Option<f32>,
    colour_blind: Option<bool>,
    bindings: Option<Bindings>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Difficulty {
    Easy,
    Normal,
    Hard,
}

#[derive(Debug, Deserialize)]
struct Bindings {
    swap_sticks: Option<bool>,
    #[serde(flatten)]
    names: BTreeMap<Action, Vec<String>>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
enum Action {
    Up, Down, Left, Right, AimUp, AimDown, AimLeft, AimRight, Fire, Paint, Mine, NextWeapon,
    PreviousWeapon, Weapon1, Weapon2, Weapon3, Weapon4, Pause, Restart,
}
