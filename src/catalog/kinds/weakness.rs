//! The paint puzzle that opens a kind's hatch.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

/// What makes a tank take damage in full. With any but `Coat`, it takes none until then.
/// The rules are in `sim/weaknesses/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Weakness {
    /// Paint on its hull.
    Coat,
    /// A charge that skids on paint, and ends in a wall.
    Skid,
    /// Its own beam, sent back by a painted mirror.
    Mirrors,
    /// Every vent on the map doused at once.
    Vents,
    /// No way back to water through its own paint.
    Beach,
    /// Less of the floor than the other side has.
    Floor,
}

impl Weakness {
    /// What to do about it, in a few words. A coat needs none of its own.
    pub fn advice(self) -> Option<&'static str> {
        Some(match self {
            Self::Coat => return None,
            Self::Skid => "Skid it into a wall",
            Self::Mirrors => "Hide behind a mirror",
            Self::Vents => "Douse every vent",
            Self::Beach => "Cut it off from water",
            Self::Floor => "Hold more floor",
        })
    }
}
