//! Tanks: how they enter, obey a command and leave.

pub(super) mod anchors;
pub(super) mod attacker;
pub(super) mod damage;
pub(super) mod driving;
pub(super) mod duty;
mod parking;
pub(super) mod ramming;
pub(super) mod room;
pub(super) mod seats;
pub(super) mod surfing;
mod tank;
pub(super) mod track;

use std::sync::Arc;

pub(crate) use tank::{Controller, Look, Origin, Pose, Tank, TankId};

use super::map::props;
use super::physics::{Motion, Shape};
use super::{Battle, Command, EventKind, Side, Thing, abilities, paint, weaknesses, weapons};
use crate::catalog::{Kind, TICK, TICKS_PER_SECOND, rules};
use crate::geom::{Cell, Vec2};
use crate::level::Placed;

/// The mass of a paintbound tank: that of a few hundred others.
const BALLAST: f32 = 2_000.0;

/// Brings in a tank with a brain. It crushes the props under it, and faces the other side.
pub(super) fn spawn(
    battle: &mut Battle,
    side: Side,
    kind: Arc<Kind>,
    cell: Cell,
    origin: Origin,
) -> TankId {
    let at = cell.centre();
    if side == Side::Theirs {
        battle.waves.end_lull();
    }
    let tanks = battle.player_tanks().chain(battle.tanks.values());
    let foe = tanks.filter(|tank| tank.side.is_hostile_to(side)).map(Tank::position).next();
    let facing = foe.map_or(0.0, |foe| (foe - at).angle());
    let id = add(battle, side, Controller::Brain, kind, Pose::facing(at, facing));
    enlist(battle, id, origin, None);
    props::crush_under(battle, id);
    id
}

/// Puts a tank or a base of the map in its place. With no `facing`, it faces the players' start.
pub(super) fn station(battle: &mut Battle, placed: &Placed, start: Cell) {
    let (at, kind) = (placed.cell.centre(), Arc::clone(&battle.waves.kinds()[placed.kind]));
    let usual = if kind.is_building { Vec2::from_angle(0.0) } else { start.centre() - at };
    let facing = placed.facing.map_or(usual, |direction| direction.vector()).angle();
    let id = add(battle, placed.side, Controller::Brain, kind, Pose::facing(at, facing));
    battle.tanks[id].duty = duty::Duty::of(placed);
    if placed.is_paintbound {
        // Or it could be shoved along its track with no paint at all.
        battle.physics.add_mass(battle.tanks[id].body, BALLAST);
    }
    enlist(battle, id, Origin::Placed, placed.name.clone());
}

fn enlist(battle: &mut Battle, id: TankId, origin: Origin, name: Option<Arc<str>>) {
    let tank = &mut battle.tanks[id];
    tank.groups = battle.census.groups_of(tank.side, &tank.kind, name.as_deref());
    (tank.origin, tank.name) = (origin, name);
    battle.census.note_entry(tank);
    anchors::settle(battle, id);
}

/// Turns a tank into the next form of its kind, with the health that it has.
fn transform(battle: &mut Battle, id: TankId, form: Arc<Kind>) {
    let tank = &mut battle.tanks[id];
    battle.anchors.release(id, tank);
    weaknesses::change_form(tank, &form);
    (tank.weapon, tank.trigger_held, tank.kind) = (form.weapon, 0, form);
    let position = tank.position();
    anchors::settle(battle, id);
    battle.emit(position, EventKind::PhaseBegan { tank: id });
}

/// Brings in up to `count` tanks round their parent, as far as there is room there.
pub(super) fn spawn_litter(battle: &mut Battle, parent: &Tank, kind: &Arc<Kind>, count: u8) {
    let at = parent.position();
    let is_good = |battle: &Battle, cell: Cell| {
        room::is_free(battle, cell, kind.radius)
            && battle.terrain.clear_drive(at, cell.centre(), 0.1)
    };
    let mut cells = Vec::from_iter(Cell::containing(at).around(2));
    cells.sort_by(|a, b| a.centre().distance(at).total_cmp(&b.centre().distance(at)));
    for _ in 0..count {
        let Some(&cell) = cells.iter().find(|&&cell| is_good(battle, cell)) else { return };
        spawn(battle, parent.side, Arc::clone(kind), cell, parent.origin);
    }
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
    let attacker = battle.roster.enrol(side, controller, &kind);
    let id = battle.tanks.insert_with_key(|id| {
        let (thing, class) = (Thing::Tank(id), side.tank_class());
        let body = battle.physics.add(thing, class, motion, shape, pose.position);
        Tank { entered: battle.tick, ..Tank::new(body, attacker, kind, pose) }
    });
    battle.tank_places.insert(id, pose.position);
    battle.emit(pose.position, EventKind::Entered { tank: id, look: battle.tanks[id].look() });
    id
}

/// Puts a tank somewhere else, with no journey to draw.
pub(super) fn place(battle: &mut Battle, id: TankId, to: Vec2) {
    let tank = &mut battle.tanks[id];
    battle.anchors.release(id, tank);
    (tank.pose.position, tank.previous.position) = (to, to);
    battle.physics.place(tank.body, to);
    battle.tank_places.insert(id, to);
    anchors::settle(battle, id);
}

pub(super) fn remove(battle: &mut Battle, id: TankId) -> Option<Tank> {
    let tank = battle.tanks.remove(id)?;
    battle.physics.remove(tank.body);
    battle.anchors.release(id, &tank);
    battle.census.note_fall(&tank);
    Some(tank)
}

pub(super) fn obey(battle: &mut Battle, id: TankId, command: Command) {
    // An earlier tank's beam may have destroyed it in this same tick.
    let Some(tank) = battle.tanks.get_mut(id) else { return };
    tank.previous = tank.pose;
    tank.timers.count_down();
    abilities::count_down(tank);
    paint::coat::dry(tank);
    duty::attend(battle, id);
    let tank = &battle.tanks[id];
    let is_held = tank.timers.encased > 0
        || tank.duty.is_asleep()
        || tank.is_laid_open()
        || abilities::holds_still(tank);
    let command = if is_held { Command::default() } else { command };
    let is_player = !tank.has_brain();
    if ramming::run(battle, id, command) {
        return;
    }
    let dash = is_player.then(|| surfing::ride(battle, id, command)).flatten();
    driving::drive(battle, id, command, dash);
    if is_player {
        mend(battle, id);
        parking::watch(battle, id);
    }
    weapons::trigger::pull(battle, id, command);
}

/// A player's own paint repairs it.
fn mend(battle: &mut Battle, id: TankId) {
    let tank = &mut battle.tanks[id];
    let position = tank.position();
    if tank.health_share() < 1.0 && battle.paint.owner_at(position) == Some(tank.side) {
        tank.heal(rules::MENDING * TICK);
        if battle.tick.is_multiple_of(TICKS_PER_SECOND) {
            battle.emit(position, EventKind::Mended);
        }
    }
}

/// Copies what the physics step did into the tanks.
pub(super) fn follow_bodies(battle: &mut Battle) {
    battle.tank_places.clear();
    for (id, tank) in &mut battle.tanks {
        tank.pose.position = battle.physics.position(tank.body);
        tank.velocity = battle.physics.velocity(tank.body);
        battle.tank_places.insert(id, tank.pose.position);
    }
}
