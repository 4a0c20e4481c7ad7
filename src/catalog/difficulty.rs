//! The difficulty settings, and the factors that each puts on the rules.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// Its word in settings and on the command line.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// A factor on the damage that the players' side takes.
    pub const fn damage(self) -> f32 {
        [0.5, 1.0, 1.4][self as usize]
    }

    /// A factor on the time between an enemy's attacks.
    pub const fn reload(self) -> f32 {
        [1.35, 1.0, 0.75][self as usize]
    }

    /// The speed of the enemy's shells, as a share of the players'.
    pub const fn shell_speed(self) -> f32 {
        [0.62, 0.75, 0.88][self as usize]
    }
}
