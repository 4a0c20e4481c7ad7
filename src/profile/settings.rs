use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Bindings, Document, saved_bindings};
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
    pub confine_pointer: bool,
    #[serde(flatten)]
    pub bindings: Bindings,
}

impl Settings {
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;
    pub const INTERFACE_SCALE: RangeInclusive<f32> = 0.75..=1.5;
    pub const SHAKE: RangeInclusive<f32> = 0.0..=1.0;
    pub const GAME_SPEED: RangeInclusive<f32> = 0.5..=1.0;

    fn ranged(&mut self) -> Vec<(&mut f32, RangeInclusive<f32>)> {
        vec![
            (&mut self.effects_volume, Self::VOLUME),
            (&mut self.music_volume, Self::VOLUME),
            (&mut self.interface_scale, Self::INTERFACE_SCALE),
            (&mut self.shake, Self::SHAKE),
            (&mut self.game_speed, Self::GAME_SPEED),
        ]
    }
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
            confine_pointer: true,
            bindings: Bindings::default(),
        }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const IS_CONFIGURATION: bool = true;

    fn sanitised(mut self) -> Self {
        let mut usual = Self::default();
        for ((value, range), (default, _)) in self.ranged().into_iter().zip(usual.ranged()) {
            *value =
                if value.is_nan() { *default } else { value.clamp(*range.start(), *range.end()) };
        }
        self
    }

    fn objection(mut self, value: &toml::Value) -> Option<String> {
        // The only lists among the settings are the buttons of an action.
        if let Some(names) = value.as_array() {
            let names = Vec::from_iter(names.iter().filter_map(toml::Value::as_str));
            return saved_bindings::objection(&names);
        }
        let (_, range) = self.ranged().into_iter().find(|(value, range)| !range.contains(value))?;
        Some(format!("must be from {} to {}.", range.start(), range.end()))
    }
}
