//! What a brain shoots at, and when it holds its fire.

use super::movement::Plan;
use super::{Situation, ballistics};
use crate::catalog::{Aim, Delivery, rules};
use crate::geom::{Cell, Vec2, turn_between};
use crate::sim::weapons::shots;
use crate::sim::{Battle, PropKind, Tank, Thing};

/// A tank fires from this much further off than it likes to fight.
const REACH_BEYOND_RANGE: f32 = 2.5;
/// A bank shot may travel this many times as far as a straight one.
const BANK_DETOUR: f32 = 1.6;
/// The share of its warning after which an aim line stops following its quarry.
const LOCK: f32 = 0.55;
/// Radians off the mark within which a warning may begin.
const TRAINED: f32 = 0.25;
/// A miner keeps its mines this far apart.
const MINE_SPACING: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(super) enum Target {
    /// Followed from tick to tick, and led if the kind leads.
    Quarry,
    /// The point of a wall off which a shell reaches the quarry.
    Bank(Vec2),
    /// An obstacle to break, or paint to cover.
    Spot(Vec2),
}

impl Target {
    pub fn point(self, situation: &Situation) -> Vec2 {
        let Situation { battle, tank, kind, quarry, .. } = *situation;
        let spec = tank.weapon;
        let meeting = match (self, spec.delivery) {
            (Self::Bank(point) | Self::Spot(point), _) => return point,
            _ if kind.aim != Aim::Lead => return quarry.position,
            (_, Delivery::Beam | Delivery::Shock) => {
                quarry.position + quarry.velocity * (spec.warning * (1.0 - LOCK))
            }
            (_, Delivery::Lob) => quarry.position + quarry.velocity * spec.airtime,
            _ => {
                let speed = spec.speed * shots::pace(battle, tank.side);
                ballistics::lead(tank.position(), quarry.position, quarry.velocity, speed)
            }
        };
        ballistics::short_of_walls(&battle.terrain, quarry.position, meeting)
    }
}

/// How its weapon could reach the quarry from here. One with no gun asks only to see it.
pub(super) fn line_on_quarry(situation: &Situation) -> Option<Target> {
    let Situation { battle, tank, kind, quarry, .. } = *situation;
    let (spec, from, to) = (tank.weapon, tank.position(), quarry.position);
    let carry = if spec.range > 0.0 { spec.range } else { f32::INFINITY };
    let reach = carry.min(kind.range + REACH_BEYOND_RANGE);
    if !quarry.is_fresh || situation.distance() > reach {
        return None;
    }
    let is_straight = match spec.delivery {
        Delivery::Lob | Delivery::Shock => true,
        Delivery::Beam => battle.terrain.exposed(from, to),
        _ => battle.terrain.clear_shot(from, to),
    };
    if is_straight {
        Some(Target::Quarry)
    } else if kind.aim == Aim::Bank && spec.bounces > 0 {
        ballistics::banks(&battle.terrain, from, to, reach * BANK_DETOUR).next().map(Target::Bank)
    } else {
        None
    }
}

pub(super) fn choose_target(
    situation: &Situation,
    shot: Option<Target>,
    plan: &Plan,
) -> Option<Target> {
    let Situation { battle, tank, quarry, .. } = *situation;
    match tank.weapon.delivery {
        Delivery::Nothing | Delivery::Mine => None,
        Delivery::Paint => {
            let paint = plan.paint.map(Target::Spot);
            if quarry.is_coated { paint.or(shot) } else { shot.or(paint) }
        }
        // It would be caught in the blast of what it broke.
        _ if tank.weapon.blast > 0.0 || !tank.weapon.breaks_bricks() => shot,
        _ => shot.or_else(|| {
            let obstacle = plan.leg.obstacle.filter(|&cell| !has_barrel(battle, cell))?;
            let hit = battle.terrain.sweep(
                tank.position(),
                obstacle.centre() - tank.position(),
                rules::SHOT_RADIUS,
                |tile| tile.is_wall(),
            );
            hit.is_none_or(|hit| hit.cell == obstacle).then_some(Target::Spot(obstacle.centre()))
        }),
    }
}

fn has_barrel(battle: &Battle, cell: Cell) -> bool {
    let is_barrel = |thing: &Thing| match *thing {
        Thing::Prop(id) => battle.props.get(id).is_some_and(|prop| prop.kind == PropKind::Barrel),
        _ => false,
    };
    battle.things_near(cell.centre(), 1.0).iter().any(is_barrel)
}

/// Whether to pull the trigger, or keep it pulled, until the next thought.
pub(super) fn may_fire(situation: &Situation, target: Option<Target>) -> bool {
    let Situation { tank, quarry, .. } = *situation;
    if tank.timers.gun > super::THINK_PERIOD {
        return false;
    }
    let (spec, from) = (tank.weapon, tank.position());
    let margin = rules::SHOT_RADIUS + spec.barrel_gap;
    let is_clear = |from, to| !situation.has_friend_between(from, to, margin);
    match (spec.delivery, target) {
        (Delivery::Mine, _) => tank.trigger_held > 0 || is_worth_a_mine(situation),
        // It fires along a locked aim line, even if its quarry has stepped behind cover.
        _ if is_locked(tank) => is_clear(from, from + tank.barrel() * situation.distance()),
        (_, None) => false,
        (Delivery::Paint | Delivery::Lob, _) => true,
        (_, Some(Target::Bank(wall))) => is_clear(from, wall) && is_clear(wall, quarry.position),
        (_, Some(target)) => is_clear(from, target.point(situation)),
    }
}

fn is_worth_a_mine(situation: &Situation) -> bool {
    let Situation { battle, intel, kind, .. } = *situation;
    let is_on_a_route = intel.is_trodden(battle, situation.cell());
    (is_on_a_route || situation.distance() < kind.range + 1.0)
        && !has_mine_near(battle, situation.position())
}

pub(super) fn has_mine_near(battle: &Battle, point: Vec2) -> bool {
    battle.things_near(point, MINE_SPACING).iter().any(|thing| matches!(thing, Thing::Mine(_)))
}

/// Whether the gun points near enough to `aim` for a warning to begin.
pub(super) fn is_trained(tank: &Tank, aim: Vec2) -> bool {
    !tank.weapon.is_aimed() || turn_between(tank.pose.turret, aim.angle()).abs() < TRAINED
}

/// A tank that shows an aim line stands still, so that the line is true.
pub(super) fn must_stand(tank: &Tank) -> bool {
    tank.trigger_held > 0 && tank.draws_aim_line()
}

pub(super) fn is_locked(tank: &Tank) -> bool {
    must_stand(tank) && tank.warning().is_some_and(|share| share >= LOCK)
}
