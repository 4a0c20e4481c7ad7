//! How far a player has got through a pack. A level with errors bars nobody's way.

use super::Pack;
use crate::profile::{Progress, Record};

impl Pack {
    pub fn record(&self, index: usize, progress: &Progress) -> Record {
        self.standing(progress).record(self.key(index))
    }

    fn is_playable(&self, index: usize) -> bool {
        self.report(index).level().is_some()
    }

    /// How many levels are open, from the first on. A win opens the next level and all before it,
    /// so a level added later shuts nobody out.
    pub fn open_count(&self, progress: &Progress) -> usize {
        let last_won = (0..self.len()).rfind(|&index| self.record(index, progress).won);
        let next = self.first_playable(last_won.map_or(0, |index| index + 1));
        next.map_or(self.len(), |index| index + 1)
    }

    /// The first level that has not been won.
    pub fn frontier(&self, progress: &Progress) -> Option<usize> {
        (0..self.len()).find(|&index| !self.record(index, progress).won && self.is_playable(index))
    }

    /// From this index on.
    pub fn first_playable(&self, from: usize) -> Option<usize> {
        (from..self.len()).find(|&index| self.is_playable(index))
    }

    pub fn wins(&self, progress: &Progress) -> usize {
        (0..self.len()).filter(|&index| self.record(index, progress).won).count()
    }

    pub fn medals(&self, progress: &Progress) -> u32 {
        (0..self.len()).map(|index| self.record(index, progress).medals.count()).sum()
    }

    /// As `12 / 72`.
    pub fn medal_tally(&self, progress: &Progress) -> String {
        format!("{} / {}", self.medals(progress), 3 * self.len())
    }
}
