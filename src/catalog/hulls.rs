//! The hulls that a player's tank can be built on. Medals unlock them.

use super::table::table;
use crate::assets::{Sprite, sprite};

pub(crate) struct HullRow {
    /// Its word in saves. It never changes.
    pub id: &'static str,
    pub label: &'static str,
    pub advice: &'static str,
    /// `None` for the one that each seat has its own picture of.
    pub picture: Option<&'static Sprite>,
    /// The medals that unlock it.
    pub medals: u32,
    /// Factors on what the shop's upgrades give.
    pub health: f32,
    pub speed: f32,
    pub paint: f32,
}

table! {
    enum Hull: HullRow {
        Trusty = HullRow {
            id: "trusty", label: "Trusty", picture: None,
            advice: "The yard's own hull, good at everything.",
            medals: 0, health: 1.0, speed: 1.0, paint: 1.0,
        };
        Skiff = HullRow {
            id: "skiff", label: "Skiff", picture: Some(sprite!("tanks/skiff-hull")),
            advice: "20 % faster, with 25 % less armour. For chasing pars.",
            medals: 12, health: 0.75, speed: 1.2, paint: 1.0,
        };
        Tanker = HullRow {
            id: "tanker", label: "Tanker", picture: Some(sprite!("tanks/tanker-hull")),
            advice: "25 % more armour and 50 % more paint, but 15 % slower.",
            medals: 50, health: 1.25, speed: 0.85, paint: 1.5,
        };
    }
}

#[allow(clippy::derivable_impls, reason = "`table!` writes the enum")]
impl Default for Hull {
    fn default() -> Self {
        Self::Trusty
    }
}
