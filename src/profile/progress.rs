//! What the player has won, met and bought.

use std::collections::{BTreeMap, BTreeSet};

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::document::merge_fields;
use super::{Document, Garage, Scores};
use crate::catalog::{Model, Perk, Special};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Medals {
    pub time: bool,
    pub armour: bool,
    pub paint: bool,
}

impl Medals {
    pub fn count(self) -> u32 {
        u32::from(self.time) + u32::from(self.armour) + u32::from(self.paint)
    }

    fn union(self, other: Self) -> Self {
        Self {
            time: self.time || other.time,
            armour: self.armour || other.armour,
            paint: self.paint || other.paint,
        }
    }
}

/// The best of every win of one level. Each best may come from a different run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    pub won: bool,
    /// Zero until there is a time.
    pub best_seconds: f32,
    pub best_coins: u32,
    pub medals: Medals,
}

/// Levels and enemies are kept by name, so those that this build lacks survive a save.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    pub ending_seen: bool,
    enemies_met: BTreeSet<String>,
    special: String,
    /// The perk that was chosen after each boss, by the level.
    perks: BTreeMap<String, String>,
    levels: BTreeMap<String, Record>,
    pub endless: Scores,
    pub garage: Garage,
}

impl Progress {
    /// A blank record for a level that has not been won.
    pub fn record(&self, id: &str) -> Record {
        self.levels.get(id).copied().unwrap_or_default()
    }

    /// Returns the coins banked: only those above the level's best haul, so replays cannot farm.
    pub fn record_win(&mut self, id: &str, seconds: f32, medals: Medals, coins: u32) -> u32 {
        let record = self.levels.entry(id.to_owned()).or_default();
        let banked = coins.saturating_sub(record.best_coins);
        let times = [record.best_seconds, seconds].into_iter().filter(|&time| is_time(time));
        *record = Record {
            won: true,
            best_seconds: times.reduce(f32::min).unwrap_or(0.0),
            best_coins: record.best_coins.max(coins),
            medals: record.medals.union(medals),
        };
        self.garage.deposit(banked);
        banked
    }

    /// Enters the bests of `record` in a level's own, as a win with those bests would.
    pub fn merge_record(&mut self, id: &str, record: Record) {
        if record.won {
            self.record_win(id, record.best_seconds, record.medals, record.best_coins);
        }
    }

    pub fn remove_record(&mut self, id: &str) {
        self.levels.remove(id);
    }

    pub fn perks(&self) -> EnumSet<Perk> {
        let is_taken =
            |perk: &Perk| self.perks.values().any(|id| id.eq_ignore_ascii_case(perk.row().id));
        Perk::ALL.into_iter().filter(is_taken).collect()
    }

    pub fn has_perk_for(&self, level: &str) -> bool {
        self.perks.contains_key(level)
    }

    pub fn take_perk(&mut self, level: &str, perk: Perk) {
        self.perks.insert(level.to_owned(), perk.row().id.to_owned());
    }

    pub fn special(&self) -> Special {
        let is_chosen = |special: &Special| self.special.eq_ignore_ascii_case(special.row().id);
        Special::ALL.into_iter().find(is_chosen).unwrap_or_default()
    }

    pub fn choose_special(&mut self, special: Special) {
        special.row().id.clone_into(&mut self.special);
    }

    /// Returns whether this is the first meeting.
    pub fn meet(&mut self, model: Model) -> bool {
        !self.has_met(model) && self.enemies_met.insert(model.id().to_owned())
    }

    pub fn has_met(&self, model: Model) -> bool {
        self.enemies_met.contains(model.id())
    }
}

fn is_time(seconds: f32) -> bool {
    seconds.is_finite() && seconds > 0.0
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const IS_CONFIGURATION: bool = false;
    const LAST_KEY: Option<(&'static str, &'static str)> = Some(("garage", "coins"));

    fn sanitised(mut self) -> Self {
        for record in self.levels.values_mut().filter(|record| !is_time(record.best_seconds)) {
            record.best_seconds = 0.0;
        }
        self.enemies_met = self.enemies_met.iter().map(|name| name.to_lowercase()).collect();
        self.endless.rank();
        self
    }

    /// Wins, scores and purchases add up. Of any other field, a change replaces theirs.
    fn rebased(&self, base: &Self, theirs: &Self) -> Self {
        let mut merged = merge_fields(base, self, theirs);
        merged.enemies_met = &self.enemies_met | &theirs.enemies_met;
        merged.perks = self.perks.clone().into_iter().chain(theirs.perks.clone()).collect();
        merged.levels.clone_from(&theirs.levels);
        merged.endless.clone_from(&theirs.endless);
        merged.garage.clone_from(&theirs.garage);

        merged.levels.retain(|id, _| self.levels.contains_key(id) || !base.levels.contains_key(id));
        for (id, &record) in self.levels.iter().filter(|&(id, record)| base.record(id) != *record) {
            merged.merge_record(id, record);
        }
        merged.endless.repeat(&base.endless, &self.endless);
        merged.garage.repeat(base.garage.loadout, self.garage.loadout);
        merged
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::SaveFile;

    #[test]
    fn a_replay_merges_bests_and_banks_only_a_better_haul() {
        let none = Medals::default();
        let mut progress = Progress::default();
        assert_eq!(progress.record_win("a", 60.0, Medals { paint: true, ..none }, 20), 20);
        assert_eq!(progress.record_win("a", 40.0, Medals { time: true, ..none }, 15), 0);
        assert_eq!(progress.record_win("a", 90.0, none, 26), 6);
        let medals = Medals { time: true, armour: false, paint: true };
        let record = Record { won: true, best_seconds: 40.0, best_coins: 26, medals };
        assert_eq!((progress.record("a"), progress.garage.coins), (record, 26));
        assert_eq!(medals.count(), 2);
        assert!(!progress.record("b").won);
    }

    #[test]
    fn an_enemy_is_new_only_once() {
        let mut progress = Progress::default();
        assert!(progress.meet(Model::Ghost));
        assert!(!progress.meet(Model::Ghost));
    }

    #[test]
    fn levels_and_enemies_that_this_build_lacks_are_kept() {
        let text = "version = 1\nenemies_met = ['dragon']\ngarage.coins = 0\n\
                    [levels.'the moon']\nwon = true\nbest_seconds = nan";
        let file = SaveFile::<Progress>::read(text.as_bytes()).unwrap();
        let saved = SaveFile::default().holding(&file.value).unwrap();
        assert!(saved.contains("dragon"));
        let record = SaveFile::<Progress>::read(saved.as_bytes()).unwrap().value.record("the moon");
        assert_eq!(record, Record { won: true, ..Record::default() });
    }
}
