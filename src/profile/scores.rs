//! The best runs of endless mode.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Date;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Score {
    pub score: u32,
    pub rounds: u32,
    #[serde(with = "digits")]
    pub seed: u64,
    /// Set for a run on that day's daily seed.
    pub day: Option<Date>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Scores {
    best: Vec<Score>,
    /// The best run on the daily seed that was played last.
    daily: Option<Score>,
}

impl Scores {
    pub const PLACES: usize = 10;

    /// The top ten, best first.
    pub fn best(&self) -> &[Score] {
        &self.best
    }

    pub fn daily_best(&self, day: Date) -> Option<Score> {
        self.daily.filter(|score| score.day == Some(day))
    }

    /// Returns the run's index in `best`, if it earned a place. A tie goes to the earlier run.
    pub fn record(&mut self, run: Score) -> Option<usize> {
        if let Some(day) = run.day
            && self.daily_best(day).is_none_or(|best| run.score > best.score)
        {
            self.daily = Some(run);
        }
        let place = self.best.partition_point(|best| best.score >= run.score);
        self.best.insert(place, run);
        self.best.truncate(Self::PLACES);
        (place < Self::PLACES).then_some(place)
    }

    /// Takes out the entry of a run that has gone on since.
    pub fn withdraw(&mut self, run: Score) {
        if let Some(place) = self.best.iter().position(|&best| best == run) {
            self.best.remove(place);
        }
    }

    /// Makes the changes that led `from` to `to`.
    pub(super) fn replay_changes(&mut self, from: &Self, to: &Self) {
        let gone = from.best.iter().filter(|run| !to.best.contains(run));
        gone.for_each(|&run| self.withdraw(run));
        let new_daily = to.daily.filter(|run| to.daily != from.daily && !to.best.contains(run));
        let new = to.best.iter().copied().filter(|run| !from.best.contains(run));
        for run in new.chain(new_daily) {
            self.record(run);
        }
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        let dailies = other.daily.into_iter().chain(self.daily);
        self.daily = dailies.max_by_key(|run| (run.day, run.score));
        let new = Vec::from_iter(other.best.iter().filter(|run| !self.best.contains(run)));
        self.best.extend(new);
        self.rank();
    }

    pub(super) fn rank(&mut self) {
        self.best.retain(|run| run.score > 0);
        self.best.sort_by_key(|run| Reverse(run.score));
        self.best.truncate(Self::PLACES);
    }
}

/// A seed is saved as a string, because TOML's integers end at `i64::MAX`.
pub(super) mod digits {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(score: u32, day: Option<Date>) -> Score {
        Score { score, rounds: 1, seed: 7, day }
    }

    #[test]
    fn ten_runs_are_kept_and_a_tie_ranks_below() {
        let mut scores = Scores::default();
        for score in 1..=12 {
            assert_eq!(scores.record(run(score, None)), Some(0));
        }
        assert_eq!(scores.record(run(3, None)), None);
        assert_eq!(scores.record(run(12, None)), Some(1));
        let kept: Vec<u32> = scores.best().iter().map(|run| run.score).collect();
        assert_eq!(kept, [12, 12, 11, 10, 9, 8, 7, 6, 5, 4]);
    }

    #[test]
    fn the_daily_best_starts_afresh_each_day() {
        let [monday, tuesday] = ["2027-01-04", "2027-01-05"].map(|day| day.parse().unwrap());
        let mut scores = Scores::default();
        for run in [run(50, Some(monday)), run(20, Some(monday)), run(99, None)] {
            scores.record(run);
        }
        assert_eq!(scores.daily_best(monday), Some(run(50, Some(monday))));
        assert_eq!(scores.daily_best(tuesday), None);
        scores.record(run(5, Some(tuesday)));
        assert_eq!(scores.daily_best(tuesday), Some(run(5, Some(tuesday))));
    }

    #[test]
    fn an_import_keeps_the_later_days_best() {
        let days = ["2027-01-04", "2027-01-05"].map(|day| day.parse().unwrap());
        let [earlier, later] =
            days.map(|day| Scores { best: vec![], daily: Some(run(9, Some(day))) });
        for (mut here, imported) in [(earlier.clone(), &later), (later.clone(), &earlier)] {
            here.absorb(imported);
            assert_eq!(here, later);
        }
    }

    #[test]
    fn a_run_that_goes_on_beside_another_games_is_listed_once() {
        let of = |scores: &[u32]| Scores {
            best: scores.iter().map(|&score| run(score, None)).collect(),
            daily: None,
        };
        let mut theirs = of(&[70, 20]);
        theirs.replay_changes(&of(&[20]), &of(&[50]));
        assert_eq!(theirs, of(&[70, 50]));
    }
}
