//! The specials, which newly covered floor charges. What they do is in `sim/weapons/specials.rs`.

use super::table::table;
use super::{Ticks, ticks};
use crate::assets::{Sound, Sprite, sprite};

pub(crate) struct SpecialRow {
    /// Its word in saves and commands. It never changes.
    pub id: &'static str,
    pub label: &'static str,
    pub advice: &'static str,
    pub icon: &'static Sprite,
    pub sound: Sound,
    /// The campaign's medals that unlock it.
    pub medals: u32,
    /// How long it lasts. The paint that it lays does not charge the next one.
    pub duration: Ticks,
}

table! {
    enum Special: SpecialRow {
        Bomb = SpecialRow {
            id: "bomb", label: "Paint bomb", icon: sprite!("ui/special-bomb"),
            advice: "Floods the spot that you aim at, and all who stand there.",
            sound: Sound::SpecialBomb, medals: 0, duration: ticks(1.2),
        };
        Storm = SpecialRow {
            id: "storm", label: "Storm", icon: sprite!("ui/special-storm"),
            advice: "A cloud follows you, and rains paint on the enemy.",
            sound: Sound::SpecialStorm, medals: 6, duration: ticks(5.0),
        };
        Riptide = SpecialRow {
            id: "riptide", label: "Riptide", icon: sprite!("ui/special-riptide"),
            advice: "Surf anywhere, on a wave that smashes all in its way.",
            sound: Sound::SpecialRiptide, medals: 30, duration: ticks(3.5),
        };
    }
}

#[allow(clippy::derivable_impls, reason = "`table!` writes the enum")]
impl Default for Special {
    fn default() -> Self {
        Self::Bomb
    }
}
