//! What the shop sells, and what a player's tank gains from it.

use super::{Weapon, rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Upgrade {
    Armour,
    Speed,
    Reload,
    Paint,
    Spread,
    Mines,
    Rockets,
    Laser,
}

impl Upgrade {
    pub const ALL: [Self; 8] = [
        Self::Armour,
        Self::Speed,
        Self::Reload,
        Self::Paint,
        Self::Spread,
        Self::Mines,
        Self::Rockets,
        Self::Laser,
    ];

    /// Also its key in a saved game and the name of its icon.
    pub const fn name(self) -> &'static str {
        ["armour", "speed", "reload", "paint", "spread", "mines", "rockets", "laser"][self as usize]
    }

    /// The price of each stage.
    pub const fn prices(self) -> &'static [u32] {
        match self {
            Self::Armour => &[30, 55, 85, 130, 190, 270],
            Self::Speed => &[20, 40, 65, 95, 135, 180],
            Self::Reload => &[45, 90, 170, 280],
            Self::Paint => &[20, 45, 80, 130],
            Self::Spread => &[70],
            Self::Mines => &[60],
            Self::Rockets => &[170],
            Self::Laser => &[240],
        }
    }

    pub const fn advice(self) -> &'static str {
        match self {
            Self::Armour => "20 more armour a stage.",
            Self::Speed => "Drive 4 % faster a stage.",
            Self::Reload => "Every weapon fires 10 % faster a stage.",
            Self::Paint => "25 % more paint a stage.",
            Self::Spread => "Five pellets. Best up close, and against scouts.",
            Self::Mines => "Lay a trap for whatever chases you.",
            Self::Rockets => "A blast for crowds, bricks and shields.",
            Self::Laser => "Hits at once, and slices through all but steel.",
        }
    }
}

/// The stage of each upgrade that a tank has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Loadout {
    stages: [u8; Upgrade::ALL.len()],
}

impl Loadout {
    /// A stock tank with every weapon: what levels outside the campaign are played with.
    pub fn every_weapon() -> Self {
        let weapons = [Upgrade::Spread, Upgrade::Mines, Upgrade::Rockets, Upgrade::Laser];
        weapons.into_iter().fold(Self::default(), |loadout, weapon| loadout.with(weapon, 1))
    }

    pub fn stage(self, upgrade: Upgrade) -> u8 {
        self.stages[upgrade as usize]
    }

    /// With `upgrade` at this stage, or at its last if it has fewer.
    pub fn with(mut self, upgrade: Upgrade, stage: u8) -> Self {
        self.stages[upgrade as usize] = stage.min(upgrade.prices().len() as u8);
        self
    }

    /// The price of the next stage, if there is one.
    pub fn next_price(self, upgrade: Upgrade) -> Option<u32> {
        upgrade.prices().get(usize::from(self.stage(upgrade))).copied()
    }

    pub fn has(self, weapon: Weapon) -> bool {
        match weapon {
            Weapon::Cannon | Weapon::Paint => true,
            Weapon::Spread => self.stage(Upgrade::Spread) > 0,
            Weapon::Mines => self.stage(Upgrade::Mines) > 0,
            Weapon::Rockets => self.stage(Upgrade::Rockets) > 0,
            Weapon::Laser => self.stage(Upgrade::Laser) > 0,
            _ => false,
        }
    }

    pub fn health(self) -> f32 {
        rules::PLAYER_HEALTH * self.factor(Upgrade::Armour, 0.2)
    }

    pub fn speed(self) -> f32 {
        rules::PLAYER_SPEED * self.factor(Upgrade::Speed, 0.04)
    }

    pub fn fire_rate(self) -> f32 {
        self.factor(Upgrade::Reload, 0.1)
    }

    pub fn paint_capacity(self) -> f32 {
        rules::PAINT_CAPACITY * self.factor(Upgrade::Paint, 0.25)
    }

    fn factor(self, upgrade: Upgrade, gain_a_stage: f32) -> f32 {
        1.0 + gain_a_stage * f32::from(self.stage(upgrade))
    }
}
