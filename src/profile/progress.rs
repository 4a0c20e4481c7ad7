//! What the player has won, met and bought.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Document, Garage, Scores};
use crate::catalog::Model;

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
pub(crate) struct Progress {
    #[serde(default)]
    pub ending_seen: bool,
    #[serde(default)]
    enemies_met: BTreeSet<String>,
    #[serde(default)]
    levels: BTreeMap<String, Record>,
    #[serde(default)]
    pub endless: Scores,
    /// Required and written last, so that a file cut short fails to load.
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

    /// `theirs`, with all that this has gained on `base`, from which both came.
    pub fn rebased(&self, base: &Self, theirs: &Self) -> Self {
        let mut merged = theirs.clone();
        merged.ending_seen |= self.ending_seen;
        merged.enemies_met.extend(self.enemies_met.iter().cloned());
        for (id, record) in self.levels.iter().filter(|(_, record)| record.won) {
            merged.record_win(id, record.best_seconds, record.medals, record.best_coins);
        }
        merged.endless.repeat(&base.endless, &self.endless);
        merged.garage.repeat(base.garage.loadout, self.garage.loadout);
        merged
    }

    /// Returns whether this is the first meeting.
    pub fn meet(&mut self, model: Model) -> bool {
        !self.has_met(model) && self.enemies_met.insert(model.name().to_owned())
    }

    pub fn has_met(&self, model: Model) -> bool {
        self.enemies_met.contains(model.name())
    }
}

fn is_time(seconds: f32) -> bool {
    seconds.is_finite() && seconds > 0.0
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const IS_CONFIGURATION: bool = false;

    fn sanitised(mut self) -> Self {
        for record in self.levels.values_mut().filter(|record| !is_time(record.best_seconds)) {
            record.best_seconds = 0.0;
        }
        self.endless.rank();
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        let saved = Progress::from_toml(text.as_bytes()).unwrap().to_toml().unwrap();
        assert!(saved.contains("dragon"));
        let record = Progress::from_toml(saved.as_bytes()).unwrap().record("the moon");
        assert_eq!(record, Record { won: true, ..Record::default() });
    }
}
