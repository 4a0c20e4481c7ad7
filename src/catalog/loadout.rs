//! What a player brings to a level, and what that makes of their tank.

use enumset::EnumSet;
use serde::Serialize;

use super::{Hull, Perk, Special, Upgrade, Weapon, rules};

/// What a player's tank has: the stage of each upgrade, its perks, its special and its hull.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Loadout {
    stages: [u8; Upgrade::PLACES],
    /// The weapons that it lacks though every tank has them, by their places in `Weapon::ALL`.
    withheld: [bool; Weapon::ALL.len()],
    pub perks: EnumSet<Perk>,
    pub special: Special,
    pub hull: Hull,
}

impl Loadout {
    /// A stock tank with every weapon: what levels outside the campaign are played with.
    pub fn every_weapon() -> Self {
        Weapon::ALL.iter().fold(Self::default(), Self::armed_with)
    }

    /// A stock tank with these weapons and no others.
    pub fn only(weapons: &[Weapon]) -> Self {
        let withheld = Weapon::ALL.map(|weapon| !weapons.contains(&weapon));
        weapons.iter().fold(Self { withheld, ..Self::default() }, Self::armed_with)
    }

    pub fn equipped(self, perks: EnumSet<Perk>, special: Special) -> Self {
        Self { perks, special, ..self }
    }

    pub fn on_hull(self, hull: Hull) -> Self {
        Self { hull, ..self }
    }

    pub fn stage(self, upgrade: Upgrade) -> u8 {
        self.stages[upgrade.place]
    }

    /// With `upgrade` at this stage, or at its last if it has fewer.
    pub fn with(mut self, upgrade: Upgrade, stage: u8) -> Self {
        self.stages[upgrade.place] = stage.min(upgrade.prices().len() as u8);
        self
    }

    pub fn armed_with(self, weapon: &Weapon) -> Self {
        Upgrade::weapon(weapon).map_or(self, |upgrade| self.with(upgrade, 1))
    }

    /// The price of the next stage, if there is one.
    pub fn next_price(self, upgrade: Upgrade) -> Option<u32> {
        upgrade.prices().get(usize::from(self.stage(upgrade))).copied()
    }

    pub fn has(self, weapon: &Weapon) -> bool {
        match Upgrade::weapon(weapon) {
            Some(upgrade) => self.stage(upgrade) > 0,
            None => weapon.ware.is_some() && weapon.place().is_some_and(|it| !self.withheld[it]),
        }
    }

    pub fn health(self) -> f32 {
        rules::PLAYER_HEALTH * self.factor(Upgrade::ARMOUR, 0.2) * self.hull.row().health
    }

    pub fn speed(self) -> f32 {
        rules::PLAYER_SPEED * self.factor(Upgrade::SPEED, 0.04) * self.hull.row().speed
    }

    pub fn fire_rate(self) -> f32 {
        self.factor(Upgrade::RELOAD, 0.1)
    }

    pub fn paint_capacity(self) -> f32 {
        rules::PAINT_CAPACITY * self.factor(Upgrade::PAINT, 0.25) * self.hull.row().paint
    }

    fn factor(self, upgrade: Upgrade, gain_per_stage: f32) -> f32 {
        1.0 + gain_per_stage * f32::from(self.stage(upgrade))
    }
}
