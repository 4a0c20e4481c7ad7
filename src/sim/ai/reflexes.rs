//! What bends a tank's course whatever its plan: other tanks, shells, and being jammed.

use rand::RngExt;

use super::movement::Plan;
use super::{Situation, ballistics};
use crate::catalog::{Ability, Ticks, rules, ticks};
use crate::geom::{Rng, Vec2};

/// The gap that tanks like to keep between their hulls.
const ELBOW_ROOM: f32 = 0.6;
/// How far off a tank that dodges notices a shell.
const ALERTNESS: f32 = 4.5;
const DODGE_TIME: Ticks = ticks(0.35);
/// From one dodge to the next, so that a second shell can catch it.
const DODGE_PERIOD: Ticks = ticks(1.3);
/// How long it pushes on another tank before it gives way.
const PATIENCE: Ticks = ticks(0.25);

#[derive(Clone, Default, serde::Serialize)]
pub(super) struct Reflexes {
    /// Away from the tanks that crowd it.
    nudge: Vec2,
    /// A direction that overrules its plan until `swerve_ends`.
    swerve: Vec2,
    swerve_ends: Ticks,
    next_dodge: Ticks,
}

impl Reflexes {
    pub fn react(&mut self, situation: &Situation, plan: &Plan, rng: &mut Rng) {
        let Situation { battle, tank, kind, .. } = *situation;
        let heading = plan.leg.waypoint.map_or(Vec2::ZERO, |to| (to - tank.position()).unit());
        self.nudge = crowding(situation, heading);

        // On a brick or a prop it must push for long enough to crush it.
        let is_on_a_tank = self.nudge != Vec2::ZERO && plan.leg.obstacle.is_none();
        let patience = if is_on_a_tank { PATIENCE } else { rules::GRIND_TIME + PATIENCE };
        if tank.strain > patience {
            self.swerve = (-Vec2::from_angle(tank.pose.hull)).rotated(rng.random_range(-1.6..1.6));
            self.swerve_ends = battle.tick + rng.random_range(ticks(0.2)..ticks(0.6));
        } else if kind.has(Ability::Dodge)
            && battle.tick >= self.next_dodge
            && let Some(sidestep) = sidestep(situation)
        {
            (self.swerve, self.swerve_ends) = (sidestep, battle.tick + DODGE_TIME);
            self.next_dodge = battle.tick + DODGE_PERIOD;
        }
    }

    pub fn bend(&self, tick: Ticks, drive: Vec2) -> Vec2 {
        if tick < self.swerve_ends { self.swerve } else { (drive + self.nudge).limit(1.0) }
    }
}

fn crowding(situation: &Situation, heading: Vec2) -> Vec2 {
    let tank = situation.tank;
    let near = situation.battle.tanks_near(tank.position(), tank.radius() + ELBOW_ROOM);
    let pushes = near.filter(|(id, other)| *id != situation.id && other.radius() >= tank.radius());
    let push = pushes.fold(Vec2::ZERO, |sum, (id, other)| {
        let away = tank.position() - other.position();
        let closeness = 1.0 - (away.length() - tank.radius() - other.radius()) / ELBOW_ROOM;
        // It passes a tank that is ahead on the side that it is already on.
        let side = heading.perp() * heading.cross(away).signum();
        let swerve = side * (-away.unit().dot(heading)).max(0.0);
        // If both gave way alike, neither would ever get through a door.
        let has_right_of_way = situation.id < id && other.kind.speed > 0.0;
        sum + (away.unit() + swerve) * closeness * if has_right_of_way { 0.3 } else { 1.3 }
    });
    push.limit(1.2)
}

/// The way out of the path of a shell that would hit it.
fn sidestep(situation: &Situation) -> Option<Vec2> {
    let Situation { battle, tank, .. } = *situation;
    let position = tank.position();
    let near = battle.shots_near(position, ALERTNESS);
    near.filter(|shot| shot.side().is_hostile_to(tank.side)).find_map(|shot| {
        let (time, miss) =
            ballistics::closest_approach(shot.position - position, shot.velocity - tank.velocity);
        let is_threat = !shot.is_paint()
            && time > 0.0
            && miss.length() < tank.radius() + 2.0 * rules::SHOT_RADIUS;
        let across = shot.velocity.unit().perp();
        let away = across * across.dot(position - shot.position).signum();
        let has_room =
            |&way: &Vec2| battle.terrain.clear_drive(position, position + way, tank.radius());
        [away, -away].into_iter().filter(|_| is_threat).find(has_room)
    })
}
