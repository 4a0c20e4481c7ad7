//! Shells and paint in flight.

mod impacts;

use derive_more::Deref;
pub(in crate::sim) use impacts::{meet_each_other, meet_tank, meet_trap};
use rand::RngExt;
use serde::Serialize;
use slotmap::SlotMap;

use super::{Payload, Round};
use crate::catalog::{Delivery, Homing, Pierce, TICK, Ticks, Tile, Weapon, rules};
use crate::geom::{Cell, HAIR, Vec2, turn_toward};
use crate::sim::fixtures::{switches, teleporters};
use crate::sim::paint::{self, masonry};
use crate::sim::physics::Flyer;
use crate::sim::{Battle, Blow, Class, EventKind, Means, Side, TankId, Thing, WallHit, map, perks};

/// Two walls met within this distance are one corner, and cost one bounce.
const CORNER: f32 = 0.45;

slotmap::new_key_type! { pub(crate) struct ShotId; }

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Shot {
    pub payload: Payload,
    pub owner: TankId,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub range_left: f32,
    pub bounces: u8,
    /// Where it was fired, or last bounced.
    pub leg_start: Vec2,
    pub age: Ticks,
    /// How far its trail has been laid.
    trail_end: Vec2,
    /// The tanks that it has passed through, and will not hit again.
    pierced: Vec<TankId>,
}

impl Shot {
    pub fn side(&self) -> Side {
        self.payload.by.side
    }

    /// A paint shot hurts nothing and breaks nothing.
    pub fn is_paint(&self) -> bool {
        self.payload.weapon.delivery == Delivery::Paint
    }

    pub fn bounces_left(&self) -> u8 {
        self.payload.weapon.bounces.saturating_sub(self.bounces)
    }

    /// Whether it has bounced, and can now hurt the tank that fired it.
    pub fn is_ricochet(&self) -> bool {
        self.bounces > 0 && !self.payload.weapon.spares_friends
    }

    fn class(&self) -> Class {
        if self.is_paint() { Class::PaintShot } else { self.side().shell_class() }
    }

    fn blow(&self) -> Blow {
        Blow::new(self.position, self.velocity)
    }
}

#[derive(Clone, Default, Deref, Serialize)]
pub(crate) struct Shots(SlotMap<ShotId, Shot>);

/// The enemy's shots are slower than the players', by the difficulty.
pub(in crate::sim) fn pace(battle: &Battle, side: Side) -> f32 {
    if side == Side::Theirs && battle.turf_war.is_none() {
        battle.setup.difficulty.shell_speed()
    } else {
        1.0
    }
}

pub(in crate::sim) fn launch(battle: &mut Battle, round: Round) {
    let Round { payload, owner, from, mut direction, .. } = round;
    // Shrapnel leaves a wreck late, when a wall may have been built or a door shut on the spot.
    let is_wall = |cell| battle.terrain.tile(cell).is_wall();
    if Cell::under(from, rules::SHOT_RADIUS - HAIR).any(is_wall) {
        return;
    }
    let weapon = payload.weapon;
    let mut range = if weapon.hardens { round.throw + 0.3 } else { weapon.range };
    if weapon.delivery == Delivery::Paint {
        // Paint strays a little, so that a held trigger covers ground.
        direction = direction.rotated(battle.rng.random_range(-0.07..0.07));
        range = round.throw * battle.rng.random_range(0.92..1.08);
    }
    let velocity = direction * weapon.speed * pace(battle, payload.by.side);
    let id = battle.shots.0.insert(Shot {
        payload,
        owner,
        position: from,
        previous: from,
        velocity,
        range_left: range,
        bounces: 0,
        leg_start: from,
        age: 0,
        trail_end: from,
        pierced: Vec::new(),
    });
    // It flies down the barrel too, so a muzzle that pokes into a wall cannot shoot through.
    advance(battle, id, round.barrel);
}

/// Adds a copy of a shot that flies off at an angle to it.
pub(in crate::sim) fn fork(battle: &mut Battle, id: ShotId, angle: f32) {
    let shot = battle.shots[id].clone();
    battle.shots.0.insert(Shot { velocity: shot.velocity.rotated(angle), ..shot });
}

/// Sends a shot back the way that it came, as this tank's own.
pub(in crate::sim) fn send_back(battle: &mut Battle, id: ShotId, tank: TankId) {
    let Some(shot) = battle.shots.get(id) else { return };
    let (old, direction, from) = (shot.payload.weapon, -shot.velocity.unit(), shot.position);
    let (by, damage) = (battle.tanks[tank].attacker, battle.tanks[tank].kind.damage);
    // It keeps its look and its punch, and none of its sender's perks or tricks.
    let plain = Weapon { bounces: 0, coats: false, spatter: 0.0, ..Weapon::CANNON };
    let Weapon { speed, blast, art, .. } = old;
    let weapon = Weapon { damage: old.damage * damage, speed, blast, art, ..plain };
    let payload = Payload::new(battle, weapon, by, Means::Reflection);
    battle.shots.0.remove(id);
    launch(battle, Round { payload, owner: tank, from, direction, barrel: 0.0, throw: old.range });
}

/// Takes a shot out of the game before it can do anything.
pub(in crate::sim) fn swallow(battle: &mut Battle, id: ShotId) {
    if let Some(shot) = battle.shots.0.remove(id) {
        battle.emit(shot.position, EventKind::ShotEnded { side: shot.side() });
    }
}

pub(in crate::sim) fn fly(battle: &mut Battle) {
    for id in Vec::from_iter(battle.shots.keys()) {
        let Some(shot) = battle.shots.0.get_mut(id) else { continue };
        shot.previous = shot.position;
        shot.age += 1;
        let distance = shot.velocity.length() * TICK;
        if shot.payload.weapon.homing != Homing::Nothing {
            steer(battle, id);
        }
        advance(battle, id, distance);
        impacts::sweep_wide(battle, id);
    }
    battle.physics.place_flyers(battle.shots.iter().map(|(id, shot)| Flyer {
        thing: Thing::Shot(id),
        class: shot.class(),
        at: shot.position,
    }));
}

/// Turns a homing shot toward the nearest tank ahead that draws it.
fn steer(battle: &mut Battle, id: ShotId) {
    let Shot { position, velocity, .. } = battle.shots[id];
    let (side, homing) = (battle.shots[id].side(), battle.shots[id].payload.weapon.homing);
    let near = battle.tanks_near(position, rules::HOMING_RANGE).map(|(_, tank)| tank);
    let marks = near.filter(|tank| {
        tank.side.is_hostile_to(side) && (homing == Homing::All || tank.coat.is_some())
    });
    let ahead = marks.map(|tank| tank.position() - position).filter(|way| way.dot(velocity) > 0.0);
    if let Some(way) = ahead.min_by(|a, b| a.length().total_cmp(&b.length())) {
        let heading = turn_toward(velocity.angle(), way.angle(), rules::HOMING_TURN * TICK);
        battle.shots.0[id].velocity = Vec2::from_angle(heading) * velocity.length();
    }
}

fn advance(battle: &mut Battle, id: ShotId, mut distance: f32) {
    while let Some(shot) = battle.shots.get(id) {
        let (from, step) = (shot.position, distance.min(shot.range_left));
        let travel = shot.velocity.unit() * step;
        let hit = battle.terrain.sweep_shot(from, travel, shot.class());
        let to = hit.map_or(from + travel, |hit| hit.at);
        if let Some((entry, exit)) = teleporters::crossing(battle, from, to) {
            distance = (distance - from.distance(entry)).max(0.0);
            teleport(battle, id, entry, exit);
            continue;
        }
        let shot = &mut battle.shots.0[id];
        shot.position = to;
        let flown = hit.map_or(step, |hit| from.distance(hit.at).min(step));
        // A shell stays for one tick at the end of its range, to hit what it has just reached.
        let is_spent = shot.range_left <= if shot.is_paint() { flown } else { 0.0 };
        shot.range_left = (shot.range_left - flown).max(0.0);
        distance -= flown;
        lay_trail(battle, id);
        match hit {
            Some(hit) => meet_wall(battle, id, hit),
            None if is_spent => {
                perks::floor::spent(battle, id);
                return end(battle, id);
            }
            None => return,
        }
    }
}

fn teleport(battle: &mut Battle, id: ShotId, entry: Vec2, exit: Vec2) {
    let shot = &mut battle.shots.0[id];
    shot.range_left = (shot.range_left - shot.position.distance(entry)).max(0.0);
    [shot.position, shot.previous, shot.leg_start, shot.trail_end] = [exit; 4];
    battle.emit(entry, EventKind::Teleported { to: exit, tank: None });
}

fn lay_trail(battle: &mut Battle, id: ShotId) {
    let shot = &battle.shots[id];
    let (radius, ink) = (shot.payload.weapon.trail, shot.payload.ink);
    if radius > 0.0 {
        let end = paint::trail(battle, shot.trail_end, shot.position, radius, ink);
        battle.shots.0[id].trail_end = end;
    }
}

fn meet_wall(battle: &mut Battle, id: ShotId, hit: WallHit) {
    if hit.tile == Tile::Button {
        switches::strike(battle, hit.cell, battle.shots[id].payload.by);
        return end(battle, id);
    }
    let shot = &mut battle.shots.0[id];
    let same_corner = shot.bounces > 0 && shot.leg_start.distance(hit.at) < CORNER;
    if hit.tile.is_hard() && (same_corner || shot.bounces_left() > 0) {
        shot.velocity = hit.reflect(shot.velocity);
        if !same_corner {
            shot.bounces += 1;
            (shot.leg_start, shot.trail_end) = (hit.at, hit.at);
            let warns = shot.is_ricochet() && shot.payload.by.controller.is_seat();
            battle.emit(hit.at, EventKind::Bounced { normal: hit.normal, warns });
            perks::shells::bounced(battle, id, hit.normal);
        }
        return;
    }
    let rolls_on = shot.payload.weapon.pierce == Pierce::All && hit.tile.is_breakable();
    if !shot.is_paint() {
        let blow = shot.blow();
        map::break_tile(battle, hit.cell, blow);
    }
    if !rolls_on {
        end(battle, id);
    }
}

/// Takes a shot out of the game, and bursts it if it bursts.
fn end(battle: &mut Battle, id: ShotId) {
    let Some(shot) = battle.shots.0.remove(id) else { return };
    let Shot { position: at, velocity, payload, .. } = shot;
    if payload.weapon.blast == 0.0 && !shot.is_paint() {
        battle.emit(at, EventKind::ShotEnded { side: shot.side() });
    }
    payload.land(battle, at, velocity);
    if payload.weapon.hardens {
        masonry::harden(battle, at, velocity, shot.side());
    }
}
