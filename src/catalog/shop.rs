//! What the shop sells. What a tank gains from it is in `loadout.rs`.

use super::Weapon;
use super::table::table;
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
    pub(super) place: usize,
}

impl Upgrade {
    /// How many values `place` can take.
    pub(super) const PLACES: usize = Part::ALL.len() + Weapon::ALL.len();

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
