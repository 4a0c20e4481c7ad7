//! Why a level is being played, and all that follows from it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Choice;
use super::authoring::Authoring;
use super::results::Results;
use super::standings::Standings;
use crate::autopilot::{Autopilot, Style};
use crate::catalog::Loadout;
use crate::level::Level;
use crate::profile::{Progress, Run};
use crate::progress::{BattleStats, Pack};
use crate::screens::coach::Coach;
use crate::screens::context::fresh_seed;
use crate::screens::route::{Match, Route, ShopVisit, Transition};
use crate::screens::words::{LEAVE_RUN, grouped};
use crate::screens::{CAN_QUIT, Context};
use crate::sim::{Battle, Setup};
use crate::stage::{Hud, Stage};

pub(super) enum Mode {
    /// A level of the campaign or of another pack.
    Pack {
        pack: Rc<Pack>,
        index: usize,
        /// `None` in the campaign.
        authoring: Option<Authoring>,
    },
    Endless(Run),
    TurfWar {
        game: Rc<Match>,
        /// By side, over the rematches so far.
        wins: [u32; 2],
    },
    /// A level from a file, which its author may be editing.
    Draft(Authoring),
}

/// Everything that belongs to one attempt at a level, so that nothing carries into the next.
pub(super) struct Attempt {
    pub stage: Stage,
    pub coach: Coach,
    pub autopilots: BTreeMap<usize, Autopilot>,
}

impl Attempt {
    fn turf_war(game: &Match, level: &Level, seed: u64, cx: &Context) -> Self {
        let setup = Setup::turf_war(seed, game.contestants.clone(), game.people());
        let pilot = |(seat, &skill)| {
            (seat, Autopilot::with_style(seat, seed, Style { skill, ..Style::default() }))
        };
        Self {
            stage: Stage::new(level, &setup),
            coach: Coach::new(Loadout::default(), &cx.known_lessons),
            autopilots: (game.people()..).zip(&game.skills).map(pilot).collect(),
        }
    }
}

impl Mode {
    pub fn authoring(&self) -> Option<&Authoring> {
        match self {
            Self::Pack { authoring, .. } => authoring.as_ref(),
            Self::Endless(_) | Self::TurfWar { .. } => None,
            Self::Draft(authoring) => Some(authoring),
        }
    }

    pub fn authoring_mut(&mut self) -> Option<&mut Authoring> {
        match self {
            Self::Pack { authoring, .. } => authoring.as_mut(),
            Self::Endless(_) | Self::TurfWar { .. } => None,
            Self::Draft(authoring) => Some(authoring),
        }
    }

    pub fn begin(&self, level: &Level, cx: &Context) -> Attempt {
        let seed = self.seed();
        if let Self::TurfWar { game, .. } = self {
            return Attempt::turf_war(game, level, seed, cx);
        }
        let loadout = self.loadout(cx);
        let (difficulty, players) = (cx.settings.difficulty, cx.input.players());
        let mut setup = Setup { loadout, difficulty, players, ..Setup::standard(seed) };
        let mut autopilots = BTreeMap::new();
        let coach = match self.authoring() {
            None => Coach::new(loadout, &cx.known_lessons),
            Some(authoring) if authoring.autopilot => {
                // The very game that `splatank solve` reports on.
                setup = Setup::standard(seed);
                autopilots.insert(0, Autopilot::new(0, seed));
                Coach::default()
            }
            Some(_) => Coach::default(),
        };
        let moved = self.authoring().and_then(|authoring| authoring.with_moved_start(level));
        Attempt { stage: Stage::new(moved.as_ref().unwrap_or(level), &setup), coach, autopilots }
    }

    fn seed(&self) -> u64 {
        match self {
            Self::Endless(run) => run.seed.wrapping_add(run.round.into()),
            _ => self.authoring().map_or_else(fresh_seed, |authoring| authoring.seed),
        }
    }

    /// What the players' tanks have. In a turf war each contestant brings its own instead.
    fn loadout(&self, cx: &Context) -> Loadout {
        let special = cx.campaign.special(&cx.progress);
        match self {
            Self::Pack { pack, .. } if pack.has_shop() => pack.loadout(&cx.progress),
            Self::Endless(run) => run
                .garage
                .loadout
                .equipped(run.perks, special)
                .on_hull(cx.campaign.hull(&cx.progress)),
            _ => Loadout::every_weapon().equipped(Default::default(), special),
        }
    }

    /// For a battle whose outcome has not been recorded.
    pub fn hud(&self, battle: &Battle, cx: &Context) -> Hud {
        match self {
            Self::Pack { pack, authoring, .. } => Hud {
                banked_coins: pack.standing(&cx.progress).garage.coins,
                ..authoring.as_ref().map(Authoring::hud).unwrap_or_default()
            },
            Self::Endless(run) => {
                let points = run.points(BattleStats::of(battle), battle.setup().difficulty);
                let score = run.score.saturating_add(points);
                let corner = Some(format!("Round {} · {}", run.round, grouped(score)));
                Hud { banked_coins: run.garage.coins, corner, ..Hud::default() }
            }
            Self::TurfWar { .. } => Hud::default(),
            Self::Draft(authoring) => authoring.hud(),
        }
    }

    /// Records the battle's outcome. Call it once.
    pub fn conclude(&mut self, level: &Level, battle: &Battle, cx: &mut Context) -> Results {
        let stats = BattleStats::of(battle);
        let leave = self.way_out().map(|label| (label, Choice::Leave));
        let (results, choices) = match self {
            Self::Pack { pack, index, authoring } if stats.won => {
                let mut results = Results::won(level, stats, pack.record(*index, &cx.progress));
                if authoring.as_ref().is_none_or(Authoring::is_unaided) {
                    results = record_win(results, pack, *index, level, stats, &mut cx.progress);
                }
                if level.bonus.is_some() {
                    // It lies off the road, so nothing comes after it.
                    return results
                        .offering(vec![("Continue", Choice::Leave), ("Replay", Choice::Retry)]);
                }
                let onward = match Route::after_win(pack, *index) {
                    _ if pack.is_campaign() => "Continue",
                    Route::Ending(_) => "Finish",
                    _ => "Next",
                };
                (results, vec![(onward, Choice::Onward), ("Replay", Choice::Retry)])
            }
            Self::Pack { pack, .. } => {
                let shop = pack.has_shop().then_some(("Shop", Choice::Shop));
                (
                    Results::lost(battle),
                    [("Retry", Choice::Retry)].into_iter().chain(shop).collect(),
                )
            }
            Self::Endless(run) => return super::run::conclude(run, level, battle, cx),
            Self::TurfWar { game, wins } => {
                let standings = Standings::of(battle, game, wins);
                (Results::turf_war(level, standings), vec![("Rematch", Choice::Retry)])
            }
            Self::Draft(authoring) if stats.won => {
                let id = authoring.id_to_record();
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
    pub fn go_on(&self, choice: Choice) -> Option<Transition> {
        Some(Transition::Replace(match self {
            Self::Pack { pack, index, .. } if choice == Choice::Shop => {
                Route::Shop(ShopVisit::BeforeLevel(Rc::clone(pack), *index))
            }
            Self::Pack { pack, index, .. } => Route::after_win(pack, *index),
            Self::Endless(_) => Route::BetweenRounds,
            Self::TurfWar { .. } | Self::Draft(_) => return None,
        }))
    }

    /// The sides of a turf war are settled in its lobby.
    pub fn is_open_to_guests(&self) -> bool {
        !matches!(self, Self::TurfWar { .. })
    }

    /// Whether Esc may leave the results. It must not close the window.
    pub fn may_leave_by_back(&self) -> bool {
        match self {
            Self::Pack { .. } | Self::Endless(_) | Self::TurfWar { .. } => true,
            Self::Draft(authoring) => !authoring.is_standalone() || authoring.is_playtest,
        }
    }

    /// What leaving is called, if there is anywhere to go.
    pub fn way_out(&self) -> Option<&'static str> {
        match self {
            Self::Endless(_) => Some(LEAVE_RUN),
            Self::TurfWar { .. } => Some("Lobby"),
            Self::Draft(authoring) if authoring.is_playtest => Some("Edit"),
            Self::Draft(authoring) if authoring.is_standalone() => CAN_QUIT.then_some("Quit"),
            Self::Pack { .. } | Self::Draft(_) => Some("Leave"),
        }
    }
}

/// Enters a win in a pack's progress, and adds the coins and prizes that it brings to `results`.
fn record_win(
    mut results: Results,
    pack: &Pack,
    index: usize,
    level: &Level,
    stats: BattleStats,
    progress: &mut Progress,
) -> Results {
    let medals_before = pack.medals(progress);
    let coins = if pack.has_shop() { stats.coins } else { 0 };
    let standing = pack.standing_mut(progress);
    let banked = BattleStats { coins, ..stats }.record_win(pack.key(index), level, standing);
    if pack.has_shop() {
        results = results.with_coins(coins, banked);
    }
    let rewards = pack.rewards_since(medals_before, progress);
    results.with_prizes(rewards.iter().map(|reward| pack.name_of(reward.prize)))
}
