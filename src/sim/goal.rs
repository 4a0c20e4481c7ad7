//! Opening the portal, winning and losing.

use serde::Serialize;

use super::tanks::damage::Hit;
use super::{Attacker, Battle, EventKind, Means, Seat, Side, TankId};
use crate::catalog::{Kind, Ticks};
use crate::geom::Vec2;
use crate::level::{Goal, Level};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Outcome {
    /// A player drove into the open portal.
    Won,
    /// Every player's tank was destroyed.
    Lost,
}

/// What destroyed the last player's tank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Loss<'a> {
    /// `None` if it was the players' own doing.
    pub killer: Option<&'a Kind>,
    pub means: Means,
}

#[derive(Clone, Serialize)]
pub(super) struct Referee {
    goal: Goal,
    portal: Vec2,
    portal_open: bool,
    outcome: Option<Outcome>,
    clock: Ticks,
    kills: u32,
    last_fall: Option<(Attacker, Means)>,
}

impl Referee {
    pub fn new(level: &Level) -> Self {
        let (goal, portal) = (level.goal, level.map.exit.centre());
        Self {
            goal,
            portal,
            portal_open: goal == Goal::Reach,
            outcome: None,
            clock: 0,
            kills: 0,
            last_fall: None,
        }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn portal(&self) -> Vec2 {
        self.portal
    }

    pub fn portal_open(&self) -> bool {
        self.portal_open
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn clock(&self) -> Ticks {
        self.clock
    }

    pub fn kills(&self) -> u32 {
        self.kills
    }

    pub fn last_fall(&self) -> Option<(Attacker, Means)> {
        self.last_fall
    }

    pub fn note_fall(&mut self, hit: Hit) {
        self.last_fall = Some((hit.by, hit.means));
    }

    pub fn count_kill(&mut self) {
        self.kills += 1;
    }
}

pub(super) fn enter_portal(battle: &mut Battle, tank: TankId) {
    let is_a_player = battle.tanks.get(tank).is_some_and(|tank| tank.seat().is_some());
    if battle.portal_open() && battle.outcome().is_none() && is_a_player {
        battle.referee.outcome = Some(Outcome::Won);
        battle.emit(battle.portal(), EventKind::Won);
    }
}

/// A loss is judged first: to die with the last enemy is still to die short of the portal.
pub(super) fn judge(battle: &mut Battle) {
    if battle.outcome().is_some() {
        return;
    }
    battle.referee.clock += 1;
    let mut ours = battle.players.iter().filter(|player| player.side == Side::Ours);
    if ours.all(|player| matches!(player.seat, Seat::Wrecked { .. })) {
        battle.referee.outcome = Some(Outcome::Lost);
        battle.emit(battle.portal(), EventKind::Lost);
    } else if !battle.portal_open() && battle.waves.are_cleared() && !battle.needs_paint() {
        battle.referee.portal_open = true;
        battle.emit(battle.portal(), EventKind::PortalOpened);
    }
}
