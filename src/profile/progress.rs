//! What the player has won, met and bought.

use std::collections::{BTreeMap, BTreeSet};

use derive_more::{Deref, DerefMut};
use serde::{Deserialize, Serialize};

use super::document::merge_fields;
use super::{Document, Run, Scores, Standing};
use crate::catalog::Model;

/// Enemies are kept by name, so those that this build lacks survive a save.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Deref, DerefMut)]
#[serde(default)]
pub(crate) struct Progress {
    enemies_met: BTreeSet<String>,
    /// The best runs of version 0.1, whose rules gave other scores. Nothing is added to them.
    #[serde(rename = "endless")]
    pub earlier_runs: Scores,
    pub runs: Scores,
    /// The run that is under way.
    pub run: Option<Run>,
    /// Every pack that has been opened, but the campaign.
    pub packs: BTreeMap<String, SavedPack>,
    /// The campaign's, with the records of single custom levels. Its keys are the file's own.
    #[serde(flatten)]
    #[deref]
    #[deref_mut]
    main: Standing,
}

/// What a pack is known by, and how far the player has got in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedPack {
    pub name: String,
    pub author: String,
    /// A hash of the path at which it was last opened.
    pub place: String,
    /// Hashes of its first few levels, as they were then.
    pub samples: Vec<String>,
    #[serde(flatten)]
    pub standing: Standing,
}

impl Progress {
    /// Returns whether this is the first meeting.
    pub fn meet(&mut self, model: Model) -> bool {
        !self.has_met(model) && self.enemies_met.insert(model.id().to_owned())
    }

    pub fn has_met(&self, model: Model) -> bool {
        self.enemies_met.contains(model.id())
    }

    /// Gains all that another device has and this lacks. What both have counts once.
    pub fn absorb(&mut self, other: &Self) {
        self.enemies_met.extend(other.enemies_met.iter().cloned());
        self.earlier_runs.absorb(&other.earlier_runs);
        self.runs.absorb(&other.runs);
        self.run = self.run.take().or_else(|| other.run.clone());
        self.main.absorb(&other.main);
        for (id, pack) in &other.packs {
            self.packs
                .entry(id.clone())
                .or_insert_with(|| pack.clone())
                .standing
                .absorb(&pack.standing);
        }
    }
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const IS_CONFIGURATION: bool = false;
    const LAST_KEY: Option<(&'static str, &'static str)> = Some(("garage", "coins"));

    fn sanitised(mut self) -> Self {
        self.main.sanitise();
        self.packs.values_mut().for_each(|pack| pack.standing.sanitise());
        self.enemies_met = self.enemies_met.iter().map(|name| name.to_lowercase()).collect();
        self.earlier_runs.rank();
        self.runs.rank();
        if let Some(run) = &mut self.run {
            run.sanitise();
        }
        self
    }

    /// Wins, scores and purchases add up. Of any other field, a change replaces theirs.
    fn rebased(&self, base: &Self, theirs: &Self) -> Self {
        let mut merged = merge_fields(base, self, theirs);
        merged.enemies_met = &self.enemies_met | &theirs.enemies_met;
        merged.runs.clone_from(&theirs.runs);
        merged.runs.replay_changes(&base.runs, &self.runs);
        // Whole, since half of one run and half of another would be neither.
        merged.run.clone_from(if self.run == base.run { &theirs.run } else { &self.run });
        merged.main.merge_changes(base, self, theirs);
        let blank = Standing::default();
        for (id, pack) in &mut merged.packs {
            let [base, ours, theirs] = [base, self, theirs]
                .map(|progress| progress.packs.get(id).map_or(&blank, |pack| &pack.standing));
            pack.standing.merge_changes(base, ours, theirs);
        }
        merged
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::{Medals, Record, SaveFile};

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

    fn win_in_pack(progress: &mut Progress, level: &str, coins: u32) {
        let pack = progress.packs.entry("castle".to_owned()).or_default();
        pack.standing.record_win(level, 9.0, Medals::default(), coins);
    }

    #[test]
    fn a_packs_progress_is_read_back_whole_and_version_0_1_reads_past_it() {
        let mut progress = Progress::default();
        win_in_pack(&mut progress, "a \"b\".c/戦", 5);
        let saved = SaveFile::default().holding(&progress).unwrap();
        let file = SaveFile::<Progress>::read(saved.as_bytes()).unwrap();
        assert_eq!((file.value, file.mistakes), (progress, vec![]));
        toml::from_str::<crate::profile::released::Progress>(&saved).unwrap();
    }

    #[test]
    fn two_windows_keep_each_others_wins_and_coins_in_a_pack() {
        let [base, mut ours, mut theirs] = [(); 3].map(|()| Progress::default());
        win_in_pack(&mut ours, "a", 5);
        win_in_pack(&mut theirs, "b", 7);
        let merged = ours.rebased(&base, &theirs);
        let pack = &merged.packs["castle"].standing;
        assert!(pack.record("a").won && pack.record("b").won);
        assert_eq!((pack.garage.coins, merged.garage.coins), (12, 0));
    }
}
