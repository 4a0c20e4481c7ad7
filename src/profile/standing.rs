//! What the player has won and bought in one pack. The campaign is one.

use std::collections::BTreeMap;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::Garage;
use crate::catalog::{Hull, Perk, Special};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Medals {
    pub time: bool,
    pub armour: bool,
    pub paint: bool,
}

impl Medals {
    pub const PER_LEVEL: u32 = 3;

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

/// Levels are kept by name, so those that the pack now lacks survive a save.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Standing {
    pub ending_seen: bool,
    special: String,
    hull: String,
    /// The perk that was chosen after each boss, by the level.
    perks: BTreeMap<String, String>,
    levels: BTreeMap<String, Record>,
    pub garage: Garage,
}

impl Standing {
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

    pub fn hull(&self) -> Hull {
        let is_chosen = |hull: &Hull| self.hull.eq_ignore_ascii_case(hull.row().id);
        Hull::ALL.into_iter().find(is_chosen).unwrap_or_default()
    }

    pub fn choose_hull(&mut self, hull: Hull) {
        hull.row().id.clone_into(&mut self.hull);
    }

    pub(super) fn sanitise(&mut self) {
        for record in self.levels.values_mut().filter(|record| !is_time(record.best_seconds)) {
            record.best_seconds = 0.0;
        }
    }

    /// Keeps the garage that is worth more, and banks the other's better hauls in it.
    pub(super) fn absorb(&mut self, other: &Self) {
        let mut poorer = other.clone();
        if other.garage.worth() > self.garage.worth() {
            std::mem::swap(self, &mut poorer);
        }
        self.ending_seen |= poorer.ending_seen;
        self.perks = poorer.perks.into_iter().chain(self.perks.clone()).collect();
        poorer.levels.iter().for_each(|(id, &record)| self.merge_record(id, record));
    }

    /// Takes the wins, perks and purchases of `theirs`, and adds those that led from `base` to
    /// `ours`.
    pub(super) fn merge_changes(&mut self, base: &Self, ours: &Self, theirs: &Self) {
        self.perks = ours.perks.clone().into_iter().chain(theirs.perks.clone()).collect();
        self.levels.clone_from(&theirs.levels);
        self.garage.clone_from(&theirs.garage);

        self.levels.retain(|id, _| ours.levels.contains_key(id) || !base.levels.contains_key(id));
        for (id, &record) in ours.levels.iter().filter(|&(id, record)| base.record(id) != *record) {
            self.merge_record(id, record);
        }
        self.garage.replay_changes(base.garage.loadout, ours.garage.loadout);
    }
}

fn is_time(seconds: f32) -> bool {
    seconds.is_finite() && seconds > 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replay_merges_bests_and_banks_only_a_better_haul() {
        let none = Medals::default();
        let mut progress = Standing::default();
        assert_eq!(progress.record_win("a", 60.0, Medals { paint: true, ..none }, 20), 20);
        assert_eq!(progress.record_win("a", 40.0, Medals { time: true, ..none }, 15), 0);
        assert_eq!(progress.record_win("a", 90.0, none, 26), 6);
        let medals = Medals { time: true, armour: false, paint: true };
        let record = Record { won: true, best_seconds: 40.0, best_coins: 26, medals };
        assert_eq!((progress.record("a"), progress.garage.coins), (record, 26));
        assert_eq!(medals.count(), 2);
        assert!(!progress.record("b").won);
    }
}
