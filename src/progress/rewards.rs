//! What a pack's medals unlock: specials, hulls and bonus levels.

use super::{Equipment, Pack};
use crate::profile::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prize {
    Equipment(Equipment),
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
        let for_equipment =
            |it: Equipment| Reward { medals: it.medals(), prize: Prize::Equipment(it) };
        let for_level =
            |index| Some(Reward { medals: self.bonus_price(index)?, prize: Prize::Bonus(index) });
        let equipment = Equipment::all().filter(|_| self.has_shop()).map(for_equipment);
        let mut rewards = Vec::from_iter(equipment.chain((0..self.len()).filter_map(for_level)));
        rewards.retain(|reward| (1..=self.most_medals()).contains(&reward.medals));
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
            Prize::Equipment(Equipment::Special(special)) => {
                format!("the {} special", special.row().label)
            }
            Prize::Equipment(Equipment::Hull(hull)) => format!("the {} hull", hull.row().label),
            Prize::Bonus(index) => {
                format!("the bonus level {}", self.report(index).level().map_or("", |it| it.name()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Medals;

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
}
