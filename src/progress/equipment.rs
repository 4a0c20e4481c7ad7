//! The specials and hulls that medals unlock, and what a player's tank has in all.

use super::Pack;
use crate::catalog::{Hull, Loadout, Special};
use crate::profile::Progress;

/// A part of the tank that costs no coins. The player has one special and one hull at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Equipment {
    Special(Special),
    Hull(Hull),
}

impl Equipment {
    pub fn all() -> impl Iterator<Item = Self> {
        Special::ALL.map(Self::Special).into_iter().chain(Hull::ALL.map(Self::Hull))
    }

    /// The medals that unlock it.
    pub fn medals(self) -> u32 {
        match self {
            Self::Special(special) => special.row().medals,
            Self::Hull(hull) => hull.row().medals,
        }
    }

    pub fn hull(self) -> Option<Hull> {
        match self {
            Self::Special(_) => None,
            Self::Hull(hull) => Some(hull),
        }
    }
}

impl Pack {
    pub fn has_unlocked(&self, equipment: Equipment, progress: &Progress) -> bool {
        self.medals(progress) >= equipment.medals()
    }

    pub fn is_equipped(&self, equipment: Equipment, progress: &Progress) -> bool {
        match equipment {
            Equipment::Special(special) => self.special(progress) == special,
            Equipment::Hull(hull) => self.hull(progress) == hull,
        }
    }

    pub fn equip(&self, equipment: Equipment, progress: &mut Progress) {
        let standing = self.standing_mut(progress);
        match equipment {
            Equipment::Special(special) => standing.choose_special(special),
            Equipment::Hull(hull) => standing.choose_hull(hull),
        }
    }

    /// The one that the player has chosen, if the medals allow it.
    pub fn special(&self, progress: &Progress) -> Special {
        let chosen = self.standing(progress).special();
        let is_unlocked = self.has_unlocked(Equipment::Special(chosen), progress);
        if is_unlocked { chosen } else { Special::default() }
    }

    /// The one that the player has chosen, if the medals allow it.
    pub fn hull(&self, progress: &Progress) -> Hull {
        let chosen = self.standing(progress).hull();
        if self.has_unlocked(Equipment::Hull(chosen), progress) { chosen } else { Hull::default() }
    }

    pub fn loadout(&self, progress: &Progress) -> Loadout {
        let standing = self.standing(progress);
        let loadout = standing.garage.loadout.on_hull(self.hull(progress));
        loadout.equipped(standing.perks(), self.special(progress))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Kind;
    use crate::profile::{Medals, SaveFile};

    const ALL_THREE: Medals = Medals { time: true, armour: true, paint: true };

    #[test]
    fn a_special_is_used_only_once_its_medals_are_won() {
        let (pack, mut progress) = (Pack::campaign(), Progress::default());
        progress.choose_special(Special::Storm);
        for id in [pack.key(0), pack.key(1)] {
            assert_eq!(pack.special(&progress), Special::Bomb);
            progress.record_win(id, 1.0, ALL_THREE, 0);
        }
        assert_eq!(pack.special(&progress), Special::Storm);
    }

    #[test]
    fn a_hull_is_saved_and_is_driven_only_once_its_medals_are_won() {
        let (pack, mut progress) = (Pack::campaign(), Progress::default());
        progress.choose_hull(Hull::Skiff);
        let stock = Kind::player(0, pack.loadout(&progress));
        for index in 0..4 {
            assert_eq!(pack.hull(&progress), Hull::Trusty);
            progress.record_win(pack.key(index), 9.0, ALL_THREE, 0);
        }
        let saved = SaveFile::default().holding(&progress).unwrap();
        let progress = SaveFile::<Progress>::read(saved.as_bytes()).unwrap().value;
        let skiff = Kind::player(0, pack.loadout(&progress));
        assert!(skiff.speed > stock.speed && skiff.health < stock.health);
        assert!(skiff.art.hull != stock.art.hull && skiff.art.turret == stock.art.turret);
    }
}
