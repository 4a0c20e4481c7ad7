//! What the players did in one battle, and the medals for it.

use crate::catalog::rules;
use crate::level::Level;
use crate::profile::{Medals, Standing};
use crate::sim::{Battle, Outcome};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BattleStats {
    pub won: bool,
    pub seconds: f32,
    /// The most that one player took.
    pub damage: f32,
    /// A percentage of the floor.
    pub coverage: f32,
    pub kills: u32,
    pub coins: u32,
}

impl BattleStats {
    pub fn of(battle: &Battle) -> Self {
        let won = battle.outcome() == Some(Outcome::Won);
        let swept_in = if won { battle.pickups().loose_coins().count() as u32 } else { 0 };
        Self {
            won,
            seconds: battle.seconds(),
            damage: battle.players().iter().map(|player| player.damage_taken).fold(0.0, f32::max),
            coverage: battle.paint().coverage(),
            kills: battle.kills(),
            coins: battle.coins() + swept_in,
        }
    }

    pub fn medals(self, level: &Level) -> Medals {
        Medals {
            time: self.won && level.par.is_some_and(|par| self.seconds <= par),
            armour: self.won && self.damage <= rules::MEDAL_DAMAGE,
            paint: self.won && self.coverage >= paint_target(level),
        }
    }

    /// Enters a win in the record of the level with this id. Returns the coins banked.
    pub fn record_win(self, id: &str, level: &Level, standing: &mut Standing) -> u32 {
        standing.record_win(id, self.seconds, self.medals(level), self.coins)
    }
}

/// The coverage that earns the paint medal.
pub(crate) fn paint_target(level: &Level) -> f32 {
    level.mission.paint_medal()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn medals(stats: BattleStats, settings: &str) -> [bool; 3] {
        let level = Level::parse("any", format!("level {{ {settings} }}")).into_level().unwrap();
        let Medals { time, armour, paint } = stats.medals(&level);
        [time, armour, paint]
    }

    fn just_enough() -> BattleStats {
        let (damage, coverage) = (rules::MEDAL_DAMAGE, rules::MEDAL_PAINT);
        BattleStats { won: true, seconds: 60.0, damage, coverage, ..BattleStats::default() }
    }

    #[test]
    fn each_medal_is_earned_at_its_mark_and_missed_just_past_it() {
        let stats = just_enough();
        assert_eq!(medals(stats, "par 60"), [true; 3]);
        assert_eq!(medals(BattleStats { seconds: 60.1, ..stats }, "par 60"), [false, true, true]);
        let (damage, coverage) = (stats.damage + 0.1, stats.coverage - 0.1);
        assert_eq!(
            medals(BattleStats { damage, coverage, ..stats }, "par 60"),
            [true, false, false]
        );
    }

    #[test]
    fn no_par_gives_no_time_medal_and_a_paint_goal_raises_the_mark() {
        assert_eq!(medals(just_enough(), "goal paint 80"), [false, true, false]);
    }

    #[test]
    fn a_level_may_set_its_own_mark_for_the_paint_medal() {
        let earns =
            |coverage, setting| medals(BattleStats { coverage, ..just_enough() }, setting)[2];
        assert!(earns(20.0, "medal paint 20%") && !earns(19.9, "medal paint 20%"));
        assert!(earns(70.0, "medal paint 70") && !earns(60.0, "goal cover 50 medal paint 70"));
    }

    #[test]
    fn a_loss_earns_nothing() {
        assert_eq!(medals(BattleStats { won: false, ..just_enough() }, "par 60"), [false; 3]);
    }
}
