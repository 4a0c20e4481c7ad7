//! One tank's mind: what it last decided, and the command that follows from that each tick.

use super::Situation;
use super::gunnery::{self, Target};
use super::movement::{Driver, Plan};
use super::reflexes::Reflexes;
use crate::catalog::Ticks;
use crate::geom::{Cell, Rng, Vec2};
use crate::sim::Command;
use crate::sim::nav::{FlowField, Search};

/// A tank eases off within this distance of its waypoint.
const BRAKING: f32 = 0.25;

#[derive(Clone, serde::Serialize)]
pub(super) struct Brain {
    /// The tick of each period on which it thinks.
    pub turn: Ticks,
    driver: Driver,
    reflexes: Reflexes,
    plan: Plan,
    target: Option<Target>,
    may_fire: bool,
}

impl Brain {
    pub fn new(situation: &Situation, turn: Ticks, rng: &mut Rng) -> Self {
        Self {
            turn,
            driver: Driver::new(situation, rng),
            reflexes: Reflexes::default(),
            plan: Plan::STAY,
            target: None,
            may_fire: false,
        }
    }

    pub fn think(&mut self, situation: &Situation, search: &mut Search, rng: &mut Rng) {
        let shot = gunnery::line_on_quarry(situation);
        self.plan = self.driver.plan(situation, shot, search, rng);
        self.target = gunnery::choose_target(situation, shot, &self.plan);
        self.may_fire = gunnery::may_fire(situation, self.target);
        self.reflexes.react(situation, &self.plan, rng);
    }

    pub fn command(&self, situation: &Situation) -> Command {
        let tank = situation.tank;
        let aim = match self.target {
            _ if gunnery::is_locked(tank) => Vec2::ZERO,
            _ if self.plan.charges => situation.toward_quarry(),
            Some(target) => target.point(situation) - situation.position(),
            None => self.gaze(situation),
        };
        let is_standing = gunnery::must_stand(tank) || situation.kind.speed <= 0.0;
        Command {
            drive: if is_standing { Vec2::ZERO } else { self.drive(situation) },
            aim,
            fire: self.may_fire && (tank.trigger_held > 0 || gunnery::is_trained(tank, aim)),
            charge: self.plan.charges,
            ..Command::default()
        }
    }

    fn drive(&self, situation: &Situation) -> Vec2 {
        let ahead = self.plan.leg.waypoint.map_or(Vec2::ZERO, |point| point - situation.position());
        self.reflexes.bend(situation.battle.tick, (ahead / BRAKING).limit(self.plan.throttle))
    }

    /// With nothing to shoot, it watches its patient or a foe that is near, or looks about.
    fn gaze(&self, situation: &Situation) -> Vec2 {
        let Situation { battle, tank, quarry, .. } = *situation;
        if let Some(patient) =
            tank.abilities.repair.patient().and_then(|patient| battle.tanks.get(patient))
        {
            return patient.position() - tank.position();
        }
        if quarry.is_fresh && situation.distance() < situation.kind.range + 5.0 {
            return situation.toward_quarry();
        }
        let glance = [0.0, 0.8, 0.0, -0.8][((battle.tick / 45 + self.turn) % 4) as usize];
        Vec2::from_angle(tank.pose.hull + glance)
    }

    pub fn route(&self, position: Vec2, flow: &FlowField) -> Vec<Vec2> {
        let mut points = vec![position];
        if self.plan.is_pursuit {
            points.extend(flow.way_from(Cell::containing(position)).map(Cell::centre));
        } else if self.driver.errand().goal().is_some() {
            points.extend(self.driver.errand().ahead().map(Cell::centre));
        } else {
            points.extend(self.plan.leg.waypoint);
        }
        points
    }
}
