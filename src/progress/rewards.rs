//! What a pack's medals unlock: specials, hulls and bonus levels.

use super::Pack;
use crate::catalog::{Hull, Special};
use crate::profile::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prize {
    Special(Special),
    Hull(Hull),
    /// The level with this index.
    Bonus(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reward {
    pub medals: u32,
    pub prize: Prize,
}

impl Pack {
    /// All that its medals can unlock, the cheapest first. Specials and hulls need a shop.
    pub fn rewards(&self) -> Vec<Reward> {
        let specials = Special::ALL.map(|it| (it.row().medals, Prize::Special(it)));
        let hulls = Hull::ALL.map(|it| (it.row().medals, Prize::Hull(it)));
        let fittings = specials.into_iter().chain(hulls).filter(|_| self.has_shop());
        let levels =
            (0..self.len()).filter_map(|it| Some((self.bonus_price(it)?, Prize::Bonus(it))));
        let can_be_earned =
            |(medals, _): &(u32, Prize)| (1..=3 * self.len() as u32).contains(medals);
        let rewards = fittings.chain(levels).filter(can_be_earned);
        let mut rewards = Vec::from_iter(rewards.map(|(medals, prize)| Reward { medals, prize }));
        rewards.sort_by_key(|reward| reward.medals);
        rewards
    }

    /// Those earned since the player had `before` medals.
    pub fn rewards_since(&self, before: u32, progress: &Progress) -> Vec<Reward> {
        let gained = before + 1..=self.medals(progress);
        self.rewards().into_iter().filter(|reward| gained.contains(&reward.medals)).collect()
    }

    /// As `3 more medals unlock the Skiff hull.`, while anything is still locked.
    pub fn next_reward_note(&self, progress: &Progress) -> Option<String> {
        let medals = self.medals(progress);
        let next = self.rewards().into_iter().find(|reward| reward.medals > medals)?;
        let prize = self.name_of(next.prize);
        Some(match next.medals - medals {
            1 => format!("1 more medal unlocks {prize}."),
            more => format!("{more} more medals unlock {prize}."),
        })
    }

    /// As `the Skiff hull`.
    pub fn name_of(&self, prize: Prize) -> String {
        match prize {
            Prize::Special(special) => format!("the {} special", special.row().label),
            Prize::Hull(hull) => format!("the {} hull", hull.row().label),
            Prize::Bonus(index) => {
                format!("the bonus level {}", self.report(index).level().map_or("", |it| it.name()))
            }
        }
    }

    /// The one that the player has chosen, if the medals allow it.
    pub fn hull(&self, progress: &Progress) -> Hull {
        let chosen = self.standing(progress).hull();
        if self.medals(progress) >= chosen.row().medals { chosen } else { Hull::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Kind;
    use crate::profile::{Medals, SaveFile};

    const ALL_THREE: Medals = Medals { time: true, armour: true, paint: true };

    #[test]
    fn each_of_the_campaigns_rewards_is_announced_once_and_none_needs_a_bonus_level() {
        let (pack, mut progress) = (Pack::campaign(), Progress::default());
        assert_eq!(
            pack.next_reward_note(&progress).unwrap(),
            "6 more medals unlock the Storm special."
        );
        let mut earned = Vec::new();
        for index in pack.road() {
            let before = pack.medals(&progress);
            progress.record_win(pack.key(index), 9.0, ALL_THREE, 0);
            earned.extend(pack.rewards_since(before, &progress));
        }
        assert_eq!(earned, pack.rewards());
        assert_eq!((earned.len(), pack.next_reward_note(&progress)), (2 + 2 + 5, None));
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
