//! Driving: along the planned route, round a foe, and out of a jam.

use rand::RngExt;

use super::marksman::Marksman;
use super::mission::{Job, Purpose, Task};
use super::planner::{self, Delays, Objective, Plan};
use super::senses::{FIGHTING_RANGE, View};
use super::{THINK_PERIOD, safety, stance};
use crate::catalog::{Ability, Movement, Ticks, Tile, ticks};
use crate::geom::{Rng, Vec2};
use crate::sim::TankId;
use crate::sim::nav::{Leg, Search, Traveller};

/// How long it keeps to a plan, and how much longer for each tile that it searched to make it.
const PLAN_TIME: Ticks = ticks(0.4);
const TILES_SEARCHED_A_TICK: usize = 200;
/// How long it tries to drive without getting a tile further before it tries something else.
const JAM_TIME: Ticks = ticks(1.8);
/// How long it keeps to that remedy.
const REMEDY_TIME: Ticks = ticks(0.8);

/// Where it wants to drive, before any dodging.
pub(super) struct Course {
    pub objective: Objective,
    /// What its mission has it do, while it is at that.
    pub task: Option<Task>,
    pub drive: Vec2,
    pub leg: Leg,
    /// Caution has got it nowhere, so it drives on whatever the danger.
    pub is_bold: bool,
}

/// What it does about a jam, each in turn.
#[derive(Clone, Copy, Default, PartialEq)]
enum Remedy {
    /// Far enough to shoot the barrel or the mine, or to let a partner by.
    BackOff(Vec2),
    #[default]
    PressOn,
}

#[derive(Default)]
pub(super) struct Navigator {
    /// Made when the map is first seen.
    search: Option<Search>,
    marksman: Marksman,
    plan: Plan,
    next_plan: Ticks,
    /// Where it was at its last decision.
    last_position: Vec2,
    delays: Delays,
    /// 1 or -1: the way that it circles.
    orbit: f32,
    next_turn: Ticks,
    /// Where and when it last made headway, or had no wish to.
    headway_at: Vec2,
    headway_tick: Ticks,
    remedy: Remedy,
    remedy_ends: Ticks,
}

impl Navigator {
    pub fn quarry(&self) -> Option<TankId> {
        self.plan.job.as_ref().and_then(Job::quarry)
    }

    /// What it is trying to do for its mission, or has found no way to do.
    pub fn purpose(&self) -> Option<Purpose> {
        self.plan.job.as_ref().map(|job| job.purpose).or(self.plan.dead_end)
    }

    fn task(&self) -> Option<Task> {
        self.plan
            .job
            .as_ref()
            .filter(|_| self.plan.objective == Objective::Mission)
            .map(|job| job.task)
    }

    pub fn steer(&mut self, view: &View, rng: &mut Rng) -> Course {
        self.replan(view);
        let (battle, task) = (view.battle, self.task());
        let objective =
            if task == Some(Task::Cover) { Objective::Paint } else { self.plan.objective };
        if let Some(Task::Push(push)) = task
            && let Some(drive) = push.drive(view)
            && self.unjam(view, drive, rng).is_none_or(|remedy| remedy == Remedy::PressOn)
        {
            return Course { objective, task, drive, leg: Leg::NONE, is_bold: false };
        }
        if battle.tick() >= self.next_turn {
            self.orbit = if rng.random() { 1.0 } else { -1.0 };
            self.next_turn = battle.tick() + rng.random_range(ticks(1.0)..ticks(3.0));
        }
        let leg = self.fight(view).unwrap_or_else(|| {
            self.plan.route.follow(battle, Traveller::of(view.tank), view.position)
        });
        let drive = match leg.waypoint {
            _ if objective == Objective::Paint && is_refilling(view) => Vec2::ZERO,
            // Slowly, or it would overshoot the other end and have to cross that again.
            Some(waypoint) if battle.terrain().tile_at(waypoint) == Tile::Teleport => {
                (waypoint - view.position).unit() * (view.distance(waypoint) - 0.4).clamp(0.4, 1.0)
            }
            Some(waypoint) => ((waypoint - view.position) * 2.5).limit(1.0),
            // The plan was made for the middle of the tile.
            None if task.is_some() => ((view.cell().centre() - view.position) * 1.6).limit(1.0),
            None => (view.cell().centre() - view.position) * 0.7,
        };
        let drive = if leg.obstacle.is_none() { clear_of_weights(view, drive) } else { drive };
        let remedy = self.unjam(view, leg.waypoint.map_or(Vec2::ZERO, |_| drive), rng);
        Course {
            objective,
            task,
            drive: if let Some(Remedy::BackOff(away)) = remedy { away } else { drive },
            leg,
            is_bold: remedy == Some(Remedy::PressOn),
        }
    }

    fn replan(&mut self, view: &View) {
        let (battle, objective) = (view.battle, self.plan.objective);
        self.delays.count(view, &self.plan);
        // A door that has moved, or a journey by teleporter, makes the old route worthless.
        let has_changed = battle
            .fixtures()
            .switches
            .iter()
            .any(|(_, it)| it.changed_at.is_some_and(|at| at + THINK_PERIOD > battle.tick()));
        let has_jumped =
            view.distance(std::mem::replace(&mut self.last_position, view.position)) > 1.5;
        if battle.tick() >= self.next_plan || has_changed || has_jumped {
            let search = self.search.get_or_insert_with(|| Search::over(battle.terrain()));
            let before = search.effort();
            self.plan = planner::plan(view, search, &mut self.marksman, self.delays, objective);
            let effort = search.effort().wrapping_sub(before) / TILES_SEARCHED_A_TICK;
            self.next_plan = battle.tick() + PLAN_TIME + effort as Ticks;
        }
    }

    /// Circles the nearest foe that is in sight and in range, if it is hunting or has found its
    /// paint.
    fn fight(&mut self, view: &View) -> Option<Leg> {
        let is_refilling = self.plan.objective == Objective::Refill && view.is_on_own_paint();
        let is_hunting = self.plan.objective == Objective::Hunt || is_refilling;
        let task = self.task();
        let mut foes =
            view.foes.iter().filter(|foe| is_hunting || task == Some(Task::Fight(foe.id)));
        let foe = foes.find(|foe| {
            view.distance(foe.position) < FIGHTING_RANGE + foe.tank.radius()
                && view.sees(foe.position)
        })?;
        let kind = &foe.tank.kind;
        let is_harmless = foe.tank.weapon.damage == 0.0
            && kind.movement != Movement::Charge
            && !kind.has(Ability::Detonate);
        // A boss, or its own wounds, make it keep its distance.
        let wariness = f32::from(foe.tank.is_boss()) + 2.0 * (1.0 - view.tank.health_share());
        let close = (view.tank.weapon.range * 0.56).min(4.4);
        let liked = if is_harmless { 2.0 } else { (close + wariness).min(FIGHTING_RANGE - 0.8) };
        let step = stance::next_step(view, foe, foe.tank.radius() + liked, self.orbit);
        // Once its shots have stopped landing, it goes by the planned route instead.
        (view.battle.lull() < 3 * JAM_TIME || view.distance(foe.position) < 3.0)
            .then_some(Leg { waypoint: step, obstacle: None })
    }

    fn unjam(&mut self, view: &View, drive: Vec2, rng: &mut Rng) -> Option<Remedy> {
        let tick = view.battle.tick();
        if drive == Vec2::ZERO || view.distance(self.headway_at) > 1.0 {
            (self.headway_at, self.headway_tick) = (view.position, tick);
        } else if tick > self.headway_tick + JAM_TIME {
            self.remedy = match self.remedy {
                Remedy::PressOn => {
                    Remedy::BackOff(-drive.unit().rotated(rng.random_range(-0.8..0.8)))
                }
                Remedy::BackOff(_) => Remedy::PressOn,
            };
            self.remedy_ends = tick + REMEDY_TIME;
            (self.headway_tick, self.next_plan) = (tick, self.remedy_ends);
        }
        (tick < self.remedy_ends).then_some(self.remedy)
    }
}

/// On a map with plates it slides round props, so as not to knock one out of its lane.
fn clear_of_weights(view: &View, drive: Vec2) -> Vec2 {
    const CLEARANCE: f32 = 1.15;
    if !view.battle.fixtures().plates.exist() {
        return drive;
    }
    safety::props_near(view.battle, view.position, CLEARANCE).fold(drive, |drive, (_, at)| {
        let inward = (at - view.position).unit();
        let room = 2.5 * (CLEARANCE - 0.1 - view.distance(at)).max(0.0);
        (drive - inward * (drive.dot(inward).max(0.0) + room)).limit(0.7)
    })
}

/// Paint flows back fastest where it stands on its own.
fn is_refilling(view: &View) -> bool {
    view.tank.paint < 3.0 && view.is_on_own_paint()
}
