//! An autopilot's whole way through a pack, by the rules that a player has: it banks its coins,
//! shops, takes its perks, and tries again after a loss.

mod shopping;
#[cfg(test)]
mod tests;

pub(crate) use shopping::usual_loadout;

use super::{BattleStats, Pack};
use crate::autopilot::{self, Attempt, Skill, Style, Verdict};
use crate::catalog::Loadout;
use crate::level::Level;
use crate::profile::{Medals, Progress};
use crate::sim::Setup;

/// After this many tries at one level it gives that up, and goes on with no coins for it.
pub(crate) const MOST_TRIES: u64 = 30;

/// Who plays. The difficulty is normal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Player {
    pub skill: Skill,
    pub seats: usize,
    /// Whether it spends its coins. It takes its perks either way.
    pub shops: bool,
}

/// The tries at each level on the pack's road, in order. Each career's number gives other seeds.
pub(crate) fn play(pack: &Pack, player: Player, career: u32) -> Vec<Vec<Attempt>> {
    let (mut progress, mut levels) = (Progress::default(), Vec::new());
    for index in pack.road() {
        let report = pack.report(index);
        let Some(level) = report.level() else { continue };
        let loadout =
            if pack.has_shop() { pack.loadout(&progress) } else { Loadout::every_weapon() };
        let tries = persist(level, player, loadout, u64::from(career) * MOST_TRIES + 1);

        let (key, standing) = (pack.key(index), pack.standing_mut(&mut progress));
        match tries.last().filter(|run| run.verdict == Verdict::Won) {
            Some(win) => stats_of(win).record_win(key, level, standing),
            None => standing.record_win(key, 0.0, Medals::default(), 0),
        };
        if player.shops {
            shopping::spend(&mut standing.garage);
        }
        if let Some((boss, perks)) = pack.perk_offer(&progress) {
            pack.standing_mut(&mut progress).take_perk(&boss, perks[0]);
        }
        levels.push(tries);
    }
    levels
}

/// Tries a level on one seed after another, until it is won.
fn persist(level: &Level, player: Player, loadout: Loadout, first_seed: u64) -> Vec<Attempt> {
    let (style, mut tries) = (Style { skill: player.skill, ..Style::default() }, Vec::new());
    for seed in first_seed..first_seed + MOST_TRIES {
        let setup = Setup { loadout, players: player.seats, ..Setup::standard(seed) };
        tries.push(autopilot::play(level, &setup, style));
        if tries.last().is_some_and(|run| run.verdict == Verdict::Won) {
            break;
        }
    }
    tries
}

fn stats_of(run: &Attempt) -> BattleStats {
    let &Attempt { seconds, damage, coverage, kills, coins, .. } = run;
    BattleStats { won: run.verdict == Verdict::Won, seconds, damage, coverage, kills, coins }
}
