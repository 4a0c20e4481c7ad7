//! How far each goal has got.

use crate::catalog::{seconds, ticks};
use crate::level::{Goal, GroupId};
use crate::sim::{Battle, Origin, Tank};

impl Battle {
    pub fn is_met(&self, goal: Goal) -> bool {
        match goal {
            Goal::Clear => self.is_fight_over(),
            Goal::Paint(percent) => self.is_fight_over() && self.paint.coverage() >= percent,
            Goal::Reach => true,
            Goal::Cover(percent) => self.paint.coverage() >= percent,
            Goal::Survive(seconds) => self.clock() >= ticks(seconds),
            Goal::Collect(count) => self.pickups.placed_coins_collected() >= count,
            Goal::Destroy(group) => self.census[group].is_wiped_out(),
            Goal::Escort(group) => self.members(group).all(|ally| ally.duty.has_arrived()),
            Goal::On(switch) => self.fixtures.switches[switch].is_on,
        }
    }

    /// The goals that keep the portal shut.
    pub fn unmet_goals(&self) -> impl Iterator<Item = Goal> {
        let goals = self.mission.goals.iter().copied().filter(|_| !self.portal_open());
        goals.filter(|&goal| !self.is_met(goal))
    }

    /// Whether no enemy is left, and none is sure to come.
    pub fn is_fight_over(&self) -> bool {
        self.waves.are_cleared()
            && self.waves.called() + self.triggers.promised() == 0
            && self.census.enemies(&[Origin::Placed, Origin::Called, Origin::Repeated]) == 0
    }

    /// Whether a goal asks for more paint than is down.
    pub fn needs_paint(&self) -> bool {
        !self.portal_open()
            && self.mission.paint_goal().is_some_and(|it| self.paint.coverage() < it)
    }

    pub fn members(&self, group: GroupId) -> impl Iterator<Item = &Tank> {
        self.tanks.values().filter(move |tank| tank.groups.contains(&Some(group)))
    }

    /// Whether the level is lost with this tank: a base, or an ally that is being escorted.
    pub fn is_ward(&self, tank: &Tank) -> bool {
        let is_escorted = |&goal: &Goal| matches!(goal, Goal::Escort(group) if tank.groups.contains(&Some(group)));
        tank.kind.is_building
            || self.mission.goals.iter().any(is_escorted) && !tank.duty.has_arrived()
    }

    pub fn wards(&self) -> impl Iterator<Item = &Tank> {
        self.tanks.values().filter(|tank| tank.origin == Origin::Placed && self.is_ward(tank))
    }

    /// The seconds until the level's limit, if it has one.
    pub fn time_left(&self) -> Option<f32> {
        Some(seconds(ticks(self.mission.limit?).saturating_sub(self.clock())))
    }
}
