//! What the shop sells, and what a player's tank gains from it.

use enumset::EnumSet;
use serde::Serialize;

use super::table::table;
use super::{Hull, Perk, Special, Weapon, rules};
use crate::assets::{Sprite, sprite};

/// One thing on the shop's shelves.
#[derive(Clone, Copy)]
pub(crate) struct UpgradeRow {
    /// Its key in a saved game. It never changes.
    pub id: &'static str,
    pub label: &'static str,
    pub icon: &'static Sprite,
    pub advice: &'static str,
    /// The price of each stage.
    pub prices: &'static [u32],
}

table! {
    /// A part of the tank that improves by stages.
    enum Part: UpgradeRow {
        Armour = UpgradeRow {
            id: "armour", label: "Armour", icon: sprite!("ui/armour"),
            advice: "20 more armour a stage.", prices: &[30, 70, 130, 210, 320, 450],
        };
        Speed = UpgradeRow {
            id: "speed", label: "Speed", icon: sprite!("ui/speed"),
            advice: "Drive 4 % faster a stage.", prices: &[20, 50, 90, 150, 220, 300],
        };
        Reload = UpgradeRow {
            id: "reload", label: "Reload", icon: sprite!("ui/reload"),
            advice: "Every weapon fires 10 % faster a stage.", prices: &[50, 140, 270, 430],
        };
        Paint = UpgradeRow {
            id: "paint", label: "Paint", icon: sprite!("ui/paint"),
            advice: "25 % more paint a stage.", prices: &[20, 70, 150, 260],
        };
    }
}

/// A part, or a weapon that has a price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Upgrade {
    /// Counted through `Part::ALL` and then `Weapon::ALL`.
    place: usize,
}

impl Upgrade {
    pub const ARMOUR: Self = Self::part(Part::Armour);
    pub const SPEED: Self = Self::part(Part::Speed);
    pub const RELOAD: Self = Self::part(Part::Reload);
    pub const PAINT: Self = Self::part(Part::Paint);

    const fn part(part: Part) -> Self {
        Self { place: part as usize }
    }

    /// `None` if the shop does not sell it.
    pub fn weapon(weapon: &Weapon) -> Option<Self> {
        weapon.ware?.price?;
        Some(Self { place: Part::ALL.len() + weapon.place()? })
    }

    /// `None` for a part.
    pub fn as_weapon(self) -> Option<Weapon> {
        Some(Weapon::ALL[self.place.checked_sub(Part::ALL.len())?])
    }

    /// In the order of the shelves.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let weapons = Weapon::ALL.iter().filter_map(Self::weapon);
        Part::ALL.into_iter().map(Self::part).chain(weapons)
    }

    pub fn row(self) -> UpgradeRow {
        let Some(place) = self.place.checked_sub(Part::ALL.len()) else {
            return *Part::ALL[self.place].row();
        };
        let Weapon { id, ware, .. } = Weapon::ALL[place];
        let ware = ware.expect("only a weapon with a price is an upgrade");
        let (label, icon, advice) = (ware.label, ware.icon, ware.advice);
        UpgradeRow { id, label, icon, advice, prices: ware.price.as_slice() }
    }

    pub fn id(self) -> &'static str {
        self.row().id
    }

    pub fn prices(self) -> &'static [u32] {
        self.row().prices
    }
}

/// What a player's tank has: the stage of each upgrade, its perks, its special and its hull.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Loadout {
    stages: [u8; Part::ALL.len() + Weapon::ALL.len()],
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

    fn factor(self, upgrade: Upgrade, gain_a_stage: f32) -> f32 {
        1.0 + gain_a_stage * f32::from(self.stage(upgrade))
    }
}
