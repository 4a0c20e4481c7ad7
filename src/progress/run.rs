//! One run of endless mode.

use enumset::EnumSet;

use super::BattleStats;
use crate::catalog::{Difficulty, Perk};
use crate::generator;
use crate::level::Level;
use crate::profile::{Date, Garage, Score, Scores};

const POINTS_A_KILL: u32 = 100;
const POINTS_A_PERCENT_PAINTED: u32 = 10;
/// Times the number of the round.
const POINTS_A_CLEAR: u32 = 250;

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub seed: u64,
    /// Set for a run on that day's daily seed.
    pub day: Option<Date>,
    /// The one being played, or next to be, counted from 1.
    pub round: u32,
    pub score: u32,
    /// The run's own: nothing is brought from the campaign, or taken to it.
    pub garage: Garage,
    pub perks: EnumSet<Perk>,
    /// What stands for it among the best runs.
    pub entry: Option<Score>,
}

impl Run {
    pub fn new(seed: u64, day: Option<Date>) -> Self {
        Self {
            seed,
            day,
            round: 1,
            score: 0,
            garage: Garage::default(),
            perks: EnumSet::empty(),
            entry: None,
        }
    }

    pub fn daily(day: Date) -> Self {
        Self::new(day.seed(), Some(day))
    }

    pub fn arena(&self) -> Option<Level> {
        Level::parse("arena", generator::arena(self.seed, self.round)).into_level()
    }

    /// What a battle in this round is worth. Paint counts for as long as it is held.
    pub fn points(&self, stats: BattleStats, difficulty: Difficulty) -> u32 {
        let points = POINTS_A_KILL * stats.kills
            + POINTS_A_PERCENT_PAINTED * stats.coverage as u32
            + POINTS_A_CLEAR * self.round * u32::from(stats.won);
        match difficulty {
            Difficulty::Easy => points / 2,
            Difficulty::Normal => points,
            Difficulty::Hard => points + points / 2,
        }
    }

    /// Scores a battle and, if it was won, moves on to the next round.
    pub fn settle(&mut self, stats: BattleStats, difficulty: Difficulty) {
        self.score = self.score.saturating_add(self.points(stats, difficulty));
        self.garage.deposit(stats.coins);
        self.round += u32::from(stats.won);
    }

    /// Enters it among the best as it stands, in place of its earlier entry. Returns its place,
    /// if it has earned one.
    pub fn record(&mut self, scores: &mut Scores) -> Option<usize> {
        let score = self.to_score()?;
        self.entry.take().into_iter().for_each(|entry| scores.withdraw(entry));
        scores.record(score).inspect(|_| self.entry = Some(score))
    }

    /// Enters it as if it ended with this unfinished battle, and leaves it able to go on.
    pub fn record_mid_round(
        &mut self,
        stats: BattleStats,
        difficulty: Difficulty,
        scores: &mut Scores,
    ) {
        let mut ended = self.clone();
        ended.settle(stats, difficulty);
        ended.record(scores);
        self.entry = ended.entry;
    }

    /// `None` for a run that has done nothing worth a place.
    fn to_score(&self) -> Option<Score> {
        let Self { score, seed, day, .. } = *self;
        (score > 0).then_some(Score { score, rounds: self.round - 1, seed, day })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stats(won: bool) -> BattleStats {
        BattleStats { won, kills: 4, coverage: 20.9, coins: 12, ..BattleStats::default() }
    }

    #[test]
    fn a_run_adds_up_its_rounds_and_counts_only_those_cleared() {
        let mut run = Run::new(5, None);
        assert_eq!(run.to_score(), None);
        for won in [true, true, false] {
            run.settle(stats(won), Difficulty::Normal);
        }
        let score = (400 + 250 + 200) + (400 + 500 + 200) + (400 + 200);
        assert_eq!(run.to_score(), Some(Score { score, rounds: 2, seed: 5, day: None }));
        assert_eq!(run.garage.coins, 36);
    }

    #[test]
    fn a_run_that_is_recorded_in_mid_round_and_goes_on_counts_once() {
        let (mut run, mut scores) = (Run::new(5, None), Scores::default());
        let listed = |scores: &Scores| Vec::from_iter(scores.best().iter().map(|run| run.score));
        for (kills, score) in [(1, 300), (1, 300), (3, 500)] {
            let so_far = BattleStats { kills, ..stats(false) };
            run.record_mid_round(so_far, Difficulty::Normal, &mut scores);
            assert_eq!(listed(&scores), [score]);
        }
        run.settle(stats(true), Difficulty::Normal);
        run.record(&mut scores);
        assert_eq!((listed(&scores), run.garage.coins), (vec![400 + 250 + 200], 12));
    }

    #[test]
    fn a_harder_game_scores_more() {
        let points = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
            .map(|level| Run::new(5, None).points(stats(false), level));
        assert_eq!(points, [300, 600, 900]);
    }

    #[test]
    fn a_daily_run_is_the_same_all_day_and_differs_the_next() {
        let arena =
            |hours: f64| Run::daily(Date::from_unix_seconds(hours * 3600.0)).arena().unwrap();
        assert_eq!(arena(1.0), arena(23.0));
        assert_ne!(arena(23.0), arena(25.0));
    }
}
