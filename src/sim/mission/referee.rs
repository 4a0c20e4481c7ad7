//! Opening the portal, winning and losing.

use serde::Serialize;

use crate::catalog::{Kind, Ticks};
use crate::geom::Vec2;
use crate::level::{Goal, Level};
use crate::sim::tanks::damage::Hit;
use crate::sim::weapons::mines;
use crate::sim::{Attacker, Battle, EventKind, Means, Seat, Side, Tank, TankId};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Outcome {
    /// A player drove into the open portal, or the side at `P` won a turf war.
    Won,
    /// Every player's tank was destroyed, time ran out, or a base or an escorted ally fell.
    Lost,
    /// A turf war ended with the floor shared equally.
    Drawn,
}

/// What lost the game.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Loss<'a> {
    /// The last player's tank. With no killer, it was the players' own doing.
    Destroyed {
        killer: Option<&'a Kind>,
        means: Means,
    },
    Time,
    Base,
    Escort,
}

#[derive(Clone, Copy, Debug, Serialize)]
enum Defeat {
    Destroyed,
    Time,
    Base,
    Escort,
}

#[derive(Clone, Serialize)]
pub(in crate::sim) struct Referee {
    portal: Vec2,
    portal_open: bool,
    /// For a level that asks only to be crossed, the portal is open from the start.
    began_open: bool,
    /// By goal: whether it has ever been met.
    met: Vec<bool>,
    outcome: Option<Outcome>,
    defeat: Option<Defeat>,
    clock: Ticks,
    kills: u32,
    last_fall: Option<(Attacker, Means)>,
}

impl Referee {
    pub fn new(level: &Level) -> Self {
        let goals = &level.mission.goals;
        let began_open = goals.iter().all(|&goal| goal == Goal::Reach);
        Self {
            portal: level.map.exit.centre(),
            portal_open: began_open,
            began_open,
            met: goals.iter().map(|&goal| goal == Goal::Reach).collect(),
            outcome: None,
            defeat: None,
            clock: 0,
            kills: 0,
            last_fall: None,
        }
    }

    /// Whether the players have earned the portal, which ends each `every`.
    pub fn has_opened_portal(&self) -> bool {
        self.portal_open && !self.began_open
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

    pub fn note_fall(&mut self, hit: Hit) {
        self.last_fall = Some((hit.by, hit.means));
    }

    pub fn count_tick(&mut self) {
        self.clock += 1;
    }

    pub fn count_kill(&mut self) {
        self.kills += 1;
    }
}

pub(in crate::sim) fn enter_portal(battle: &mut Battle, tank: TankId) {
    let is_a_player = battle.tanks.get(tank).is_some_and(|tank| tank.seat().is_some());
    if battle.portal_open() && battle.outcome().is_none() && is_a_player {
        battle.referee.outcome = Some(Outcome::Won);
        battle.emit(battle.portal(), EventKind::Won);
    }
}

pub(in crate::sim) fn declare(battle: &mut Battle, outcome: Outcome) {
    battle.referee.outcome = Some(outcome);
}

/// A tank has been destroyed, and the level may be lost with it.
pub(in crate::sim) fn mourn(battle: &mut Battle, tank: &Tank) {
    if battle.is_ward(tank) {
        battle.referee.defeat.get_or_insert(if tank.kind.is_building {
            Defeat::Base
        } else {
            Defeat::Escort
        });
    }
}

/// A loss is judged first: to die with the last enemy is still to die short of the portal.
pub(in crate::sim) fn judge(battle: &mut Battle) {
    if battle.outcome().is_some() {
        return;
    }
    battle.referee.count_tick();
    let mut ours = battle.players.iter().filter(|player| player.side == Side::Ours);
    let wrecked =
        ours.all(|player| matches!(player.seat, Seat::Wrecked { .. })).then_some(Defeat::Destroyed);
    let late = (battle.time_left() == Some(0.0)).then_some(Defeat::Time);
    battle.referee.defeat = battle.referee.defeat.or(wrecked).or(late);
    if battle.referee.defeat.is_some() {
        battle.referee.outcome = Some(Outcome::Lost);
        battle.emit(battle.portal(), EventKind::Lost);
    } else if !battle.portal_open() && !battle.triggers.are_astir(battle.tick) {
        judge_goals(battle);
    }
}

fn judge_goals(battle: &mut Battle) {
    if battle.unmet_goals().next().is_none() {
        battle.referee.portal_open = true;
        if battle.is_fight_over() {
            mines::defuse_all(battle, Side::Theirs);
        }
        return battle.emit(battle.portal(), EventKind::PortalOpened);
    }
    for goal in 0..battle.referee.met.len() {
        if !battle.referee.met[goal] && battle.is_met(battle.mission.goals[goal]) {
            battle.referee.met[goal] = true;
            battle.emit(battle.portal(), EventKind::GoalMet { goal });
        }
    }
}

impl Battle {
    /// What lost the game, once it is lost.
    pub fn loss(&self) -> Option<Loss<'_>> {
        Some(match self.referee.defeat.filter(|_| self.outcome() == Some(Outcome::Lost))? {
            Defeat::Destroyed => {
                let (by, means) = self.referee.last_fall?;
                let is_own_doing = by.side == Side::Ours && by.controller.is_seat();
                Loss::Destroyed { killer: (!is_own_doing).then(|| self.roster.kind_of(by)), means }
            }
            Defeat::Time => Loss::Time,
            Defeat::Base => Loss::Base,
            Defeat::Escort => Loss::Escort,
        })
    }
}
