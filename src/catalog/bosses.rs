//! What each boss adds to its kind's weapon as it loses its plates.

use super::{Model, Weapon};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Phase {
    /// Fired in turn, after the kind's own weapon.
    pub extra_weapons: &'static [Weapon],
    /// A factor on its speed and its rate of fire.
    pub fury: f32,
}

const fn phases(second: &'static [Weapon], third: &'static [Weapon]) -> [Phase; 3] {
    [
        Phase { extra_weapons: &[], fury: 1.0 },
        Phase { extra_weapons: second, fury: 1.15 },
        Phase { extra_weapons: third, fury: 1.35 },
    ]
}

impl Model {
    /// A phase for each third of a boss's health. Other tanks stay in the first.
    pub const fn phases(self) -> [Phase; 3] {
        use Weapon::*;
        match self {
            Self::Roller => phases(&[Spread], &[Spread, Nova]),
            Self::Prism => phases(&[Trident], &[Trident, Nova, Trident]),
            Self::Furnace => phases(&[Barrage, Spread], &[Barrage, Nova, Spread, Barrage]),
            _ => phases(&[], &[]),
        }
    }

    /// Whether it leaves a stripe of the enemy's paint behind it.
    pub const fn paves(self) -> bool {
        matches!(self, Self::Roller)
    }
}
