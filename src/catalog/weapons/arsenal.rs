//! The weapons that a player's tank carries, and the keys that choose them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Delivery, Weapon};
use crate::catalog::Loadout;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Arsenal {
    /// By slot.
    guns: BTreeMap<u8, Weapon>,
    /// These two have buttons of their own.
    pub paint: Option<Weapon>,
    pub mines: Option<Weapon>,
}

impl Arsenal {
    pub fn of(loadout: Loadout) -> Self {
        Self::from_iter(Weapon::ALL.into_iter().filter(|weapon| loadout.has(weapon)))
    }

    /// A gun goes in the slot of the built-in one that it is made from, or else in a free one.
    pub fn add(&mut self, weapon: Weapon) {
        match weapon.delivery {
            Delivery::Nothing => {}
            Delivery::Paint => self.paint = Some(weapon),
            Delivery::Mine => self.mines = Some(weapon),
            _ if self.slot_of(&weapon).is_some() => {}
            _ => {
                let mut slots = weapon.slot().into_iter().chain(0..Weapon::slots().count() as u8);
                let free = slots.find(|slot| !self.guns.contains_key(slot));
                self.guns.insert(free.or(weapon.slot()).unwrap_or(0), weapon);
            }
        }
    }

    pub fn gun(&self, slot: u8) -> Option<Weapon> {
        self.guns.get(&slot).copied()
    }

    /// In the order of their slots.
    pub fn guns(&self) -> impl Iterator<Item = Weapon> {
        self.guns.values().copied()
    }

    pub fn slot_of(&self, weapon: &Weapon) -> Option<u8> {
        self.guns.iter().find_map(|(&slot, gun)| (gun == weapon).then_some(slot))
    }
}

impl FromIterator<Weapon> for Arsenal {
    /// The shop's weapons go in first, so that each keeps its usual key.
    fn from_iter<I: IntoIterator<Item = Weapon>>(weapons: I) -> Self {
        let mut weapons = Vec::from_iter(weapons);
        weapons.sort_by_key(|weapon| weapon.own.is_some() || weapon.ware.is_none());
        let mut arsenal = Self::default();
        weapons.into_iter().for_each(|weapon| arsenal.add(weapon));
        arsenal
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HAIL: Weapon = Weapon { own: Some(0), count: 9, ..Weapon::SPREAD };

    #[test]
    fn an_own_weapon_takes_the_slot_of_its_base_only_if_that_is_free() {
        assert_eq!(Arsenal::from_iter([HAIL, Weapon::CANNON]).gun(1), Some(HAIL));
        let all = Arsenal::from_iter([HAIL, Weapon::SPREAD, Weapon::CANNON]);
        assert_eq!(Vec::from_iter(all.guns()), [Weapon::CANNON, Weapon::SPREAD, HAIL]);
    }

    #[test]
    fn in_a_full_arsenal_an_own_weapon_replaces_its_base() {
        let mut arsenal = Arsenal::of(Loadout::every_weapon());
        arsenal.add(HAIL);
        assert_eq!((arsenal.gun(1), arsenal.guns().count()), (Some(HAIL), Weapon::slots().count()));
    }
}
