//! Turf war: two sides of seats, a clock, and a base for each. The side with more floor wins.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::Serialize;

use super::mission::referee;
use super::tanks::seats;
use super::{Battle, Event, EventKind, Ink, Outcome, Setup, Side, Splat, Tank, paint};
use crate::catalog::{Kind, Loadout, TICKS_PER_SECOND, Ticks, rules};
use crate::geom::Vec2;
use crate::level::Map;

/// The hulls are drawn in the players' colour, so the other side's are tinted, darker than
/// the paint that they stand on.
const THEIR_TINT: u32 = 0x9a4a78;
/// How often a base paints its own floor back.
const REPAINT_PERIOD: Ticks = 20;

/// One seat of a turf war.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Contestant {
    pub side: Side,
    pub loadout: Loadout,
}

#[derive(Clone, Serialize)]
pub(crate) struct TurfWar {
    /// By side.
    bases: [Vec2; 2],
    /// Smaller than usual where two bases would overlap.
    pub base_radius: f32,
    /// By side: the percentage of the floor that it held as time ran out.
    verdict: Option<[f32; 2]>,
}

impl Setup {
    /// The first `players` seats are the ones that the screen follows.
    pub fn turf_war(seed: u64, contestants: Vec<Contestant>, players: usize) -> Self {
        Self { contestants, players, ..Self::standard(seed) }
    }
}

impl TurfWar {
    pub(super) fn on(map: &Map) -> Self {
        let bases = [map.start.centre(), map.exit.centre()];
        let base_radius = (bases[0].distance(bases[1]) / 2.0).min(rules::HOME_RADIUS);
        Self { bases, base_radius, verdict: None }
    }

    pub fn base(&self, side: Side) -> Vec2 {
        self.bases[side as usize]
    }

    pub fn is_at_home(&self, side: Side, point: Vec2) -> bool {
        self.base(side).distance(point) < self.base_radius
    }

    pub fn verdict(&self) -> Option<[f32; 2]> {
        self.verdict
    }
}

impl Battle {
    pub fn turf_war(&self) -> Option<&TurfWar> {
        self.turf_war.as_ref()
    }

    /// The ticks until the tanks may move. Zero outside a turf war.
    pub fn countdown(&self) -> Ticks {
        self.turf_war().map_or(0, |_| rules::TURF_COUNTDOWN.saturating_sub(self.tick))
    }

    pub fn turf_time_left(&self) -> Ticks {
        rules::TURF_TIME.saturating_sub(self.clock())
    }

    pub fn is_rush(&self) -> bool {
        self.turf_war.is_some() && self.turf_time_left() <= rules::RUSH_TIME
    }

    /// A factor on refills, on the charging of specials and on the return of the fallen.
    pub(super) fn rush_pace(&self) -> f32 {
        if self.is_rush() { rules::RUSH_PACE } else { 1.0 }
    }

    /// The share of a side's new floor that charges one tank's special.
    pub(super) fn share_of_gains(&self, side: Side) -> f32 {
        let team = self.setup.contestants.iter().filter(|it| it.side == side).count();
        self.rush_pace() / team.max(1) as f32
    }

    /// Whether a person at this screen, or the autopilot that it follows, drives this tank.
    pub fn is_followed(&self, tank: &Tank) -> bool {
        tank.seat().is_some_and(|seat| seat < self.followed_seats())
    }

    /// False for the clicks and chimes that are meant only for the driver of another tank.
    pub fn concerns_the_screen(&self, event: &Event) -> bool {
        use EventKind::*;
        let is_private = matches!(
            event.kind,
            OutOfPaint { .. } | SurfRefused { .. } | SurfReady | SpecialReady | Switched | Mended
        );
        !is_private
            || self.turf_war.is_none()
            || self.tanks_near(event.at, 0.0).any(|(_, tank)| self.is_followed(tank))
    }

    /// They come first. Any others are autopilots, in a turf war or a benchmark.
    pub fn followed_seats(&self) -> usize {
        match self.turf_war {
            Some(_) => self.setup.players,
            None => self.players.len().min(rules::MOST_PLAYERS),
        }
    }
}

pub(super) fn seat_contestants(battle: &mut Battle) {
    let Some(war) = battle.turf_war.clone() else { return };
    for (seat, Contestant { side, loadout }) in
        battle.setup.contestants.clone().into_iter().enumerate()
    {
        let tint = (side == Side::Theirs).then_some(THEIR_TINT);
        let kind = Kind { tint, ..Kind::player(seat, loadout) };
        seats::join(battle, side, Arc::new(kind), war.base(side));
    }
    repaint_bases(battle, &war);
    seats::admit(battle);
}

/// Runs in place of `referee::judge`.
pub(super) fn run(battle: &mut Battle) {
    let Some(war) = battle.turf_war.clone().filter(|it| it.verdict.is_none()) else { return };
    for tank in battle.tanks.values_mut().filter(|it| war.is_at_home(it.side, it.position())) {
        (tank.timers.mercy, tank.coat) = (rules::HOME_SHIELD, None);
    }
    if battle.tick.is_multiple_of(REPAINT_PERIOD) {
        repaint_bases(battle, &war);
    }
    if battle.tick <= rules::TURF_COUNTDOWN {
        if battle.tick == 1 || battle.countdown().is_multiple_of(TICKS_PER_SECOND) {
            let left = battle.countdown().div_ceil(TICKS_PER_SECOND);
            battle.emit(war.base(Side::Ours), EventKind::CountedDown { left });
        }
        return;
    }
    battle.referee.count_tick();
    match battle.turf_time_left() {
        rules::RUSH_TIME => battle.emit(war.base(Side::Ours), EventKind::RushBegan),
        0 => give_verdict(battle, war),
        _ => {}
    }
}

fn repaint_bases(battle: &mut Battle, war: &TurfWar) {
    for side in Side::BOTH {
        let splat = Splat::dab(war.base(side), war.base_radius, Ink { side, hue: 0 });
        if battle.paint.would_change(&splat, &battle.terrain) {
            paint::lay(battle, splat);
        }
    }
}

fn give_verdict(battle: &mut Battle, war: TurfWar) {
    let shares = Side::BOTH.map(|side| battle.paint.coverage_of(side));
    referee::declare(
        battle,
        match shares[0].total_cmp(&shares[1]) {
            Ordering::Greater => Outcome::Won,
            Ordering::Equal => Outcome::Drawn,
            Ordering::Less => Outcome::Lost,
        },
    );
    battle.emit(war.base(Side::Ours), EventKind::TimeRanOut);
    battle.turf_war = Some(TurfWar { verdict: Some(shares), ..war });
}
