//! Levels that are played in order, and how far a player has got through them.

use crate::level::{Level, builtin};
use crate::profile::Progress;

#[derive(Default)]
pub(crate) struct Pack {
    /// Each with the id under which its record is kept. No other pack may use that id.
    pub levels: Vec<(String, Level)>,
}

impl Pack {
    pub fn campaign() -> Self {
        // Without its number, so that records outlast a change in the order of the levels.
        let key = |id: &'static str| id.trim_start_matches(|c: char| c.is_numeric() || c == '-');
        let levels = builtin::ids().filter_map(|id| Some((key(id).to_owned(), builtin::load(id)?)));
        Self { levels: levels.collect() }
    }

    pub fn is_won(&self, index: usize, progress: &Progress) -> bool {
        self.levels.get(index).is_some_and(|(id, _)| progress.record(id).won)
    }

    /// A win opens the next level and all before it, so a level added later shuts nobody out.
    pub fn is_open(&self, index: usize, progress: &Progress) -> bool {
        index == 0 || (index - 1..self.levels.len()).any(|other| self.is_won(other, progress))
    }

    /// The first level that has not been won.
    pub fn frontier(&self, progress: &Progress) -> Option<usize> {
        (0..self.levels.len()).find(|&index| !self.is_won(index, progress))
    }

    pub fn after(&self, index: usize) -> Option<usize> {
        Some(index + 1).filter(|&next| next < self.levels.len())
    }

    pub fn wins(&self, progress: &Progress) -> usize {
        (0..self.levels.len()).filter(|&index| self.is_won(index, progress)).count()
    }

    pub fn medals(&self, progress: &Progress) -> u32 {
        self.levels.iter().map(|(id, _)| progress.record(id).medals.count()).sum()
    }

    /// As `12 / 72`.
    pub fn medal_tally(&self, progress: &Progress) -> String {
        format!("{} / {}", self.medals(progress), 3 * self.levels.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::{Medals, SaveFile, released};

    fn after_winning(won: &[&str]) -> (Pack, Progress) {
        let level = Level::parse("any", "level {}").into_level().unwrap();
        let levels = ["a", "b", "c", "d"].map(|id| (id.to_owned(), level.clone())).to_vec();
        let mut progress = Progress::default();
        for id in won {
            progress.record_win(id, 30.0, Medals { time: true, ..Medals::default() }, 0);
        }
        (Pack { levels }, progress)
    }

    fn open(won: &[&str]) -> [bool; 4] {
        let (pack, progress) = after_winning(won);
        [0, 1, 2, 3].map(|index| pack.is_open(index, &progress))
    }

    #[test]
    fn each_win_opens_the_next_level() {
        assert_eq!(open(&[]), [true, false, false, false]);
        assert_eq!(open(&["a"]), [true, true, false, false]);
    }

    #[test]
    fn a_level_added_before_a_won_one_is_open() {
        assert_eq!(open(&["c"]), [true; 4]);
    }

    #[test]
    fn continuing_leads_to_the_first_level_not_won() {
        for (won, frontier) in [(&["a", "c"][..], Some(1)), (&["a", "b", "c", "d"], None)] {
            let (pack, progress) = after_winning(won);
            assert_eq!(pack.frontier(&progress), frontier);
        }
    }

    #[test]
    fn each_level_won_in_the_released_campaign_is_still_won() {
        let file = SaveFile::<Progress>::read(released::PLAYED_PROGRESS.as_bytes()).unwrap();
        let pack = Pack::campaign();
        let won = (0..pack.levels.len()).filter(|&index| pack.is_won(index, &file.value));
        assert_eq!(won.count(), 24);
    }

    #[test]
    fn only_the_packs_own_medals_are_counted() {
        let (pack, progress) = after_winning(&["a", "b", "custom/mine.level"]);
        assert_eq!(pack.medal_tally(&progress), "2 / 12");
    }
}
