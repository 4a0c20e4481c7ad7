//! Why a level is being played, and all that follows from it.

use super::Choice;
use super::draft::Workshop;
use super::results::Results;
use crate::autopilot::Autopilot;
use crate::catalog::Loadout;
use crate::level::Level;
use crate::progress::{BattleStats, Pack, Run};
use crate::screens::coach::Coach;
use crate::screens::context::fresh_seed;
use crate::screens::route::{Errand, Go, Route};
use crate::screens::words::grouped;
use crate::screens::{CAN_QUIT, Context};
use crate::sim::{Battle, Outcome, Setup};
use crate::stage::{Hud, Stage};

pub(super) enum Mode {
    Campaign {
        index: usize,
        id: String,
    },
    Endless(Run),
    /// A level from a file, which its author may be editing.
    Draft(Workshop),
}

impl Mode {
    /// Everything that belongs to one attempt, so that nothing carries into the next.
    pub fn begin(&self, level: &Level, cx: &Context) -> (Stage, Coach, Option<Autopilot>) {
        let special = cx.campaign.special(&cx.progress);
        let (seed, loadout) = match self {
            Self::Campaign { .. } => (fresh_seed(), cx.campaign.loadout(&cx.progress)),
            Self::Endless(run) => (
                run.seed.wrapping_add(run.round.into()),
                run.garage.loadout.equipped(run.perks, special),
            ),
            Self::Draft(workshop) => {
                (workshop.seed, Loadout::every_weapon().equipped(Default::default(), special))
            }
        };
        let (difficulty, players) = (cx.settings.difficulty, cx.input.players());
        let mut setup = Setup { loadout, difficulty, players, ..Setup::standard(seed) };
        let mut autopilot = None;
        let coach = match self {
            Self::Campaign { .. } | Self::Endless(_) => Coach::new(loadout, &cx.known_lessons),
            Self::Draft(workshop) if workshop.autopilot => {
                // The very game that `splatank solve` reports on.
                setup = Setup::standard(seed);
                autopilot = Some(Autopilot::new(0, seed));
                Coach::default()
            }
            Self::Draft(_) => Coach::default(),
        };
        (Stage::new(level, &setup), coach, autopilot)
    }

    pub fn hud(&self, battle: &Battle, cx: &Context) -> Hud {
        match self {
            Self::Campaign { .. } => {
                let is_banked = battle.outcome().is_some();
                let held = if is_banked { battle.coins() } else { 0 };
                let banked_coins = cx.progress.garage.coins.saturating_sub(held);
                Hud { banked_coins, ..Hud::default() }
            }
            Self::Endless(run) if battle.outcome().is_some() => Hud {
                banked_coins: run.garage.coins.saturating_sub(battle.coins()),
                corner: Some(grouped(run.score)),
                ..Hud::default()
            },
            Self::Endless(run) => {
                let score =
                    run.score + run.points(BattleStats::of(battle), battle.setup().difficulty);
                let corner = Some(format!("Round {} · {}", run.round, grouped(score)));
                Hud { banked_coins: run.garage.coins, corner, ..Hud::default() }
            }
            Self::Draft(workshop) => workshop.hud(battle),
        }
    }

    /// Records the battle's outcome. Call it once.
    pub fn conclude(&mut self, level: &Level, battle: &Battle, cx: &mut Context) -> Results {
        let stats = BattleStats::of(battle);
        let leave = self.way_out().map(|label| (label, Choice::Leave));
        let (results, choices) = match self {
            Self::Campaign { id, .. } if stats.won => {
                let before = cx.progress.record(id);
                let banked = stats.record_win(id, level, &mut cx.progress);
                let results = Results::won(level, stats, before).with_coins(stats.coins, banked);
                (results, vec![("Continue", Choice::Onward), ("Replay", Choice::Retry)])
            }
            Self::Campaign { .. } => {
                let choices = vec![("Retry", Choice::Retry), ("Shop", Choice::Shop)];
                (Results::lost(battle), choices)
            }
            Self::Endless(run) => {
                let points = run.points(stats, battle.setup().difficulty);
                run.settle(stats, battle.setup().difficulty);
                let place = run.record(&mut cx.progress.endless);
                if stats.won {
                    (Results::round(level, run, stats, points), vec![("Continue", Choice::Onward)])
                } else {
                    let choices = vec![("Run again", Choice::Retry), ("Scores", Choice::Leave)];
                    return Results::run_over(run, battle, place).offering(choices);
                }
            }
            Self::Draft(workshop) if stats.won => {
                let id = workshop.id_to_record();
                let before = id.map(|id| cx.progress.record(id)).unwrap_or_default();
                if let Some(id) = id {
                    BattleStats { coins: 0, ..stats }.record_win(id, level, &mut cx.progress);
                }
                (Results::won(level, stats, before), vec![("Replay", Choice::Retry)])
            }
            Self::Draft(_) => (Results::lost(battle), vec![("Retry", Choice::Retry)]),
        };
        results.offering(choices.into_iter().chain(leave).collect())
    }

    /// The screen after the results.
    pub fn go_on(&self, choice: Choice, pack: &Pack) -> Option<Go> {
        let shop_before = |index| Route::Shop(Errand::Before(index));
        Some(Go::On(match self {
            Self::Campaign { index, .. } if choice == Choice::Shop => shop_before(*index),
            Self::Campaign { index, .. } => pack.after(*index).map_or(Route::Ending, shop_before),
            Self::Endless(run) => Route::Shop(Errand::During(run.clone())),
            Self::Draft(_) => return None,
        }))
    }

    /// Whether Esc may leave the results. It must not end a live run, or close the window.
    pub fn may_slip_away(&self, battle: &Battle) -> bool {
        match self {
            Self::Campaign { .. } => true,
            Self::Endless(_) => battle.outcome() == Some(Outcome::Lost),
            Self::Draft(workshop) => !workshop.is_standalone(),
        }
    }

    /// What leaving is called, if there is anywhere to go.
    pub fn way_out(&self) -> Option<&'static str> {
        match self {
            Self::Endless(_) => Some("End run"),
            Self::Draft(workshop) if workshop.is_standalone() => CAN_QUIT.then_some("Quit"),
            Self::Campaign { .. } | Self::Draft(_) => Some("Leave"),
        }
    }
}
