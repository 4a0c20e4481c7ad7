//! When a perk is earned, and which three are offered.

use enumset::EnumSet;
use rand::RngExt;

use super::Pack;
use crate::catalog::Perk;
use crate::geom::seeded_rng;
use crate::level::Level;
use crate::profile::{Progress, Run};

const CHOICES: usize = 3;

/// Up to three perks that are not among those taken. The same seed gives the same three.
pub(super) fn offer(taken: EnumSet<Perk>, seed: u64) -> Vec<Perk> {
    let (mut left, mut rng) = (Vec::from_iter(taken.complement()), seeded_rng(seed));
    let count = left.len().min(CHOICES);
    (0..count).map(|_| left.swap_remove(rng.random_range(0..left.len() as u32) as usize)).collect()
}

impl Pack {
    /// A level whose boss is beaten and whose perk is not yet chosen, and the perks on offer.
    pub fn perk_offer(&self, progress: &Progress) -> Option<(String, Vec<Perk>)> {
        let standing = self.standing(progress);
        let is_owed = |&index: &usize| {
            let key = self.key(index);
            standing.record(key).won
                && !standing.has_perk_for(key)
                && self.report(index).level().is_some_and(Level::has_boss)
        };
        let key = self.key((0..self.len()).find(is_owed)?);
        // It differs from player to player, and does not change on a second look.
        let perks = offer(standing.perks(), standing.record(key).best_seconds.to_bits().into());
        (!perks.is_empty()).then(|| (key.to_owned(), perks))
    }
}

impl Run {
    /// None unless one is owed.
    pub fn perk_offer(&self) -> Vec<Perk> {
        let seed = self.seed.rotate_left(17) ^ self.perks.len() as u64;
        if self.perks_owed > 0 { offer(self.perks, seed) } else { Vec::new() }
    }

    pub fn take_perk(&mut self, perk: Perk) {
        self.perks.insert(perk);
        self.perks_owed = self.perks_owed.saturating_sub(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Medals;

    #[test]
    fn each_boss_pays_one_perk_of_three_that_are_new() {
        let (pack, mut progress) = (Pack::campaign(), Progress::default());
        let mut bosses = Vec::new();
        for id in pack.road().map(|index| pack.key(index)) {
            progress.record_win(id, 50.0, Medals::default(), 0);
            let Some((boss, perks)) = pack.perk_offer(&progress) else { continue };
            assert_eq!(EnumSet::from_iter(perks.clone()).difference(progress.perks()).len(), 3);
            progress.take_perk(&boss, perks[0]);
            assert_eq!(pack.perk_offer(&progress), None);
            bosses.push(boss);
        }
        assert_eq!(bosses, [7, 15, 23, 31, 39].map(|index| pack.key(index)));
        assert_eq!(pack.loadout(&progress).perks.len(), 5);
    }

    #[test]
    fn a_run_gains_a_perk_between_rounds_until_it_has_them_all() {
        let mut run = Run::new(1, None);
        assert!(run.perk_offer().is_empty());
        for cleared in 1..30 {
            run.perks_owed += 1;
            run.perk_offer().into_iter().take(1).for_each(|perk| run.take_perk(perk));
            assert_eq!(
                (run.perks.len(), run.perk_offer()),
                (cleared.min(Perk::ALL.len()), Vec::<Perk>::new())
            );
        }
    }
}
