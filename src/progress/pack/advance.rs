//! How far a player has got through a pack. A level with errors bars nobody's way.

use super::Pack;
use crate::profile::{Medals, Progress, Record};

impl Pack {
    pub fn record(&self, index: usize, progress: &Progress) -> Record {
        self.standing(progress).record(self.key(index))
    }

    /// The medals that open a level, if it is a bonus level.
    pub fn bonus_price(&self, index: usize) -> Option<u32> {
        self.report(index).level()?.bonus
    }

    fn is_on_the_road(&self, index: usize) -> bool {
        self.report(index).level().is_some_and(|level| level.bonus.is_none())
    }

    /// The levels that lead to the ending: all but the bonus levels and those with errors.
    pub fn road(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&index| self.is_on_the_road(index))
    }

    /// How far the road is open, from the first level on. A win opens the next level and all
    /// before it, so a level added later shuts nobody out. Bonus levels go by medals instead.
    pub fn open_count(&self, progress: &Progress) -> usize {
        let is_passed =
            |&index: &usize| self.record(index, progress).won && self.bonus_price(index).is_none();
        let last_won = (0..self.len()).rfind(is_passed);
        let next = self.first_playable(last_won.map_or(0, |index| index + 1));
        next.map_or(self.len(), |index| index + 1)
    }

    /// The first level of the road that has not been won.
    pub fn frontier(&self, progress: &Progress) -> Option<usize> {
        (0..self.len())
            .find(|&index| !self.record(index, progress).won && self.is_on_the_road(index))
    }

    /// The first level of the road from this index on.
    pub fn first_playable(&self, from: usize) -> Option<usize> {
        (from..self.len()).find(|&index| self.is_on_the_road(index))
    }

    pub fn wins(&self, progress: &Progress) -> usize {
        (0..self.len()).filter(|&index| self.record(index, progress).won).count()
    }

    pub fn medals(&self, progress: &Progress) -> u32 {
        (0..self.len()).map(|index| self.record(index, progress).medals.count()).sum()
    }

    pub fn most_medals(&self) -> u32 {
        Medals::PER_LEVEL * self.len() as u32
    }

    /// As `12 / 72`.
    pub fn medal_tally(&self, progress: &Progress) -> String {
        format!("{} / {}", self.medals(progress), self.most_medals())
    }
}
