//! Tanks: how they enter, obey a command and leave.

pub(super) mod damage;
pub(super) mod driving;
pub(super) mod ramming;
pub(super) mod room;
pub(super) mod seats;
mod tank;

use std::sync::Arc;

pub(crate) use tank::{Controller, Look, Pose, Tank, TankId};

use super::map::props;
use super::physics::{Motion, Shape};
use super::{Battle, Command, EventKind, Side, Thing, abilities, paint, weapons};
use crate::catalog::Kind;
use crate::geom::{Cell, Vec2};

/// Brings in a tank with a brain. It crushes the props under it, and faces the other side.
pub(super) fn spawn(battle: &mut Battle, side: Side, kind: Arc<Kind>, cell: Cell) -> TankId {
    let at = cell.centre();
    props::crush_under(battle, at, kind.radius, side);
    if side == Side::Theirs {
        battle.waves.end_lull();
    }
    let tanks = battle.player_tanks().chain(battle.tanks.values());
    let foe = tanks.filter(|tank| tank.side.is_hostile_to(side)).map(Tank::position).next();
    let facing = foe.map_or(0.0, |foe| (foe - at).angle());
    add(battle, side, Controller::Brain, kind, Pose::facing(at, facing))
}

fn add(
    battle: &mut Battle,
    side: Side,
    controller: Controller,
    kind: Arc<Kind>,
    pose: Pose,
) -> TankId {
    let radius = kind.radius;
    let (motion, shape) =
        (Motion::Driven { mass: 60.0 * radius * radius * radius }, Shape::Circle(radius));
    let id = battle.tanks.insert_with_key(|id| {
        let (thing, class) = (Thing::Tank(id), side.tank_class());
        let body = battle.physics.add(thing, class, motion, shape, pose.position);
        Tank::new(body, side, controller, kind, pose)
    });
    battle.emit(pose.position, EventKind::Entered { tank: id, look: battle.tanks[id].look() });
    id
}

/// Puts a tank somewhere else, with no journey to draw.
pub(super) fn place(battle: &mut Battle, id: TankId, to: Vec2) {
    let tank = &mut battle.tanks[id];
    (tank.pose.position, tank.previous.position) = (to, to);
    battle.physics.place(tank.body, to);
}

pub(super) fn remove(battle: &mut Battle, id: TankId) -> Option<Tank> {
    battle.tanks.remove(id).inspect(|tank| battle.physics.remove(tank.body))
}

pub(super) fn obey(battle: &mut Battle, id: TankId, command: Command) {
    // An earlier tank's beam may have destroyed it in this same tick.
    let Some(tank) = battle.tanks.get_mut(id) else { return };
    tank.previous = tank.pose;
    tank.timers.count_down();
    abilities::count_down(tank);
    paint::coat::dry(tank);
    if !ramming::run(battle, id, command) {
        driving::drive(battle, id, command);
        weapons::trigger::pull(battle, id, command);
    }
}

/// Copies what the physics step did into the tanks.
pub(super) fn follow_bodies(battle: &mut Battle) {
    for tank in battle.tanks.values_mut() {
        tank.pose.position = battle.physics.position(tank.body);
        tank.velocity = battle.physics.velocity(tank.body);
    }
}
