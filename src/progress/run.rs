//! The rules of an endless run: its rounds, its points and its place among the best.

use super::BattleStats;
use crate::catalog::Difficulty;
use crate::generator::{Portal, Reward, Way};
use crate::level::Level;
use crate::profile::{Date, Progress, Run, Score, Scores};

const POINTS_A_KILL: u32 = 100;
const POINTS_A_PERCENT_PAINTED: u32 = 10;
/// Times the number of the round.
const POINTS_A_CLEAR: u32 = 250;

impl Run {
    pub fn new(seed: u64, day: Option<Date>) -> Self {
        Self { seed, day, round: 1, way: Some(Way::Gentle), ..Self::default() }
    }

    pub fn daily(day: Date) -> Self {
        Self::new(day.seed(), Some(day))
    }

    pub fn portal(&self, way: Way) -> Portal {
        Portal::new(self.seed, self.round, way)
    }

    /// The one that has been chosen for this round.
    fn chosen_portal(&self) -> Portal {
        self.portal(self.way.unwrap_or_default())
    }

    pub fn arena(&self) -> Option<Level> {
        Level::parse("arena", self.chosen_portal().arena()).into_level()
    }

    pub fn reward(&self) -> Reward {
        self.chosen_portal().reward
    }

    /// What a battle in this round is worth. Paint counts for as long as it is held.
    pub fn points(&self, stats: BattleStats, difficulty: Difficulty) -> u32 {
        let mut points = POINTS_A_KILL * stats.kills
            + POINTS_A_PERCENT_PAINTED * stats.coverage as u32
            + POINTS_A_CLEAR * self.round * u32::from(stats.won);
        if let (Reward::Points(percent), true) = (self.reward(), stats.won) {
            points += (u64::from(points) * u64::from(percent) / 100) as u32;
        }
        match difficulty {
            Difficulty::Easy => points / 2,
            Difficulty::Normal => points,
            Difficulty::Hard => points + points / 2,
        }
    }

    /// Scores a battle and, if it was won, takes its reward and moves on to the next round.
    pub fn settle(&mut self, stats: BattleStats, difficulty: Difficulty) {
        self.score = self.score.saturating_add(self.points(stats, difficulty));
        self.kills = self.kills.saturating_add(stats.kills);
        self.garage.deposit(stats.coins);
        if stats.won {
            let reward = self.reward();
            self.garage.deposit(if let Reward::Coins(coins) = reward { coins } else { 0 });
            self.perks_owed = self.perks_owed.saturating_add(1 + u32::from(reward == Reward::Perk));
            (self.round, self.way) = ((self.round + 1).min(Self::LAST_ROUND), None);
        }
    }

    /// Enters it among the best as it stands, in place of its earlier entry. Returns
    /// its place, if it has earned one.
    pub fn record(&mut self, scores: &mut Scores) -> Option<usize> {
        let score = self.to_score()?;
        if let Some(entry) = self.entry.take() {
            scores.withdraw(entry);
        }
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

    /// Keeps it to be resumed.
    pub fn save(&self, progress: &mut Progress) {
        progress.run = Some(self.clone());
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
        let is_plain = |&seed: &u64| Portal::new(seed, 2, Way::Gentle).reward == Reward::None;
        let seed = (0..).find(is_plain).unwrap();
        let mut run = Run::new(seed, None);
        assert_eq!(run.to_score(), None);
        for won in [true, true, false] {
            run.settle(stats(won), Difficulty::Normal);
        }
        let score = (400 + 250 + 200) + (400 + 500 + 200) + (400 + 200);
        assert_eq!(run.to_score(), Some(Score { score, rounds: 2, seed, day: None }));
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
    fn a_portal_pays_what_it_shows_and_only_for_a_win() {
        for (reward, expected) in [
            (Reward::Coins(78), (1100, 90, 1)),
            (Reward::Points(100), (2200, 12, 1)),
            (Reward::Perk, (1100, 12, 2)),
        ] {
            let seed =
                (0..).find(|&seed| Portal::new(seed, 2, Way::Harsh).reward == reward).unwrap();
            let after = |won| {
                let mut run = Run { round: 2, way: Some(Way::Harsh), ..Run::new(seed, None) };
                run.settle(stats(won), Difficulty::Normal);
                (run.score, run.garage.coins, run.perks_owed)
            };
            assert_eq!([true, false].map(after), [expected, (600, 12, 0)]);
        }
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
