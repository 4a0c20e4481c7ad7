use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Bindings, Document};
use crate::catalog::Difficulty;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub difficulty: Difficulty,
    pub effects_volume: f32,
    pub music_volume: f32,
    pub fullscreen: bool,
    pub interface_scale: f32,
    pub shake: f32,
    pub reduced_flashes: bool,
    pub game_speed: f32,
    pub colour_blind: bool,
    pub bindings: Bindings,
}

impl Settings {
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;
    pub const INTERFACE_SCALE: RangeInclusive<f32> = 0.75..=1.5;
    pub const SHAKE: RangeInclusive<f32> = 0.0..=1.0;
    pub const GAME_SPEED: RangeInclusive<f32> = 0.5..=1.0;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::default(),
            effects_volume: 0.8,
            music_volume: 0.6,
            fullscreen: false,
            interface_scale: 1.0,
            shake: 1.0,
            reduced_flashes: false,
            game_speed: 1.0,
            colour_blind: false,
            bindings: Bindings::default(),
        }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const IS_CONFIGURATION: bool = true;

    fn sanitised(mut self) -> Self {
        let usual = Self::default();
        for (value, range, default) in [
            (&mut self.effects_volume, Self::VOLUME, usual.effects_volume),
            (&mut self.music_volume, Self::VOLUME, usual.music_volume),
            (&mut self.interface_scale, Self::INTERFACE_SCALE, usual.interface_scale),
            (&mut self.shake, Self::SHAKE, usual.shake),
            (&mut self.game_speed, Self::GAME_SPEED, usual.game_speed),
        ] {
            *value =
                if value.is_nan() { default } else { value.clamp(*range.start(), *range.end()) };
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wild_values_are_clamped_and_missing_ones_default() {
        let text = "version = 1\neffects_volume = 7\nmusic_volume = nan\n\
                    interface_scale = inf\nshake = -1.0\ngame_speed = 0.0";
        let expected = Settings {
            effects_volume: 1.0,
            interface_scale: 1.5,
            shake: 0.0,
            game_speed: 0.5,
            ..Settings::default()
        };
        assert_eq!(Settings::from_toml(text.as_bytes()), Ok(expected));
    }
}
