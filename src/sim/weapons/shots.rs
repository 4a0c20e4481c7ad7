//! Shells and paint in flight.

use derive_more::Deref;
use rand::RngExt;
use serde::Serialize;
use slotmap::SlotMap;

use super::blasts::{self, Blast};
use super::{Round, traps};
use crate::catalog::{TICK, Ticks, Weapon};
use crate::geom::Vec2;
use crate::sim::physics::Flyer;
use crate::sim::tanks::damage::{Hit, take_hit};
use crate::sim::{Battle, Blow, Class, EventKind, Ink, Side, TankId, Thing, WallHit, map, paint};

/// Two walls met within this distance are one corner, and cost one bounce.
const CORNER: f32 = 0.45;

slotmap::new_key_type! { pub(crate) struct ShotId; }

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Warhead {
    Damage(f32),
    Paint(Ink),
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Shot {
    pub owner: TankId,
    pub side: Side,
    pub weapon: Weapon,
    pub warhead: Warhead,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub range_left: f32,
    pub bounces: u8,
    /// Where it was fired, or last bounced.
    pub leg_start: Vec2,
    pub age: Ticks,
}

impl Shot {
    fn class(&self) -> Class {
        match self.warhead {
            Warhead::Damage(_) => self.side.shell_class(),
            Warhead::Paint(_) => Class::PaintShot,
        }
    }

    fn blow(&self) -> Blow {
        Blow::new(self.position, self.velocity)
    }

    pub fn bounces_left(&self) -> u8 {
        self.weapon.bounces - self.bounces
    }
}

#[derive(Clone, Default, Deref, Serialize)]
pub(crate) struct Shots(SlotMap<ShotId, Shot>);

/// The enemy's shots are slower than the players', by the difficulty.
pub(in crate::sim) fn pace(battle: &Battle, side: Side) -> f32 {
    if side == Side::Theirs { battle.setup.difficulty.shell_speed() } else { 1.0 }
}

pub(in crate::sim) fn fire_shell(battle: &mut Battle, round: Round) {
    launch(battle, round, Warhead::Damage(round.damage), 0.0, round.weapon.range);
}

/// Paint strays a little, so that a held trigger covers ground.
pub(super) fn fire_paint(battle: &mut Battle, round: Round) {
    let stray = battle.rng.random_range(-0.07..0.07);
    let ink = Ink::random(round.side, &mut battle.rng);
    let range = round.throw * battle.rng.random_range(0.92..1.08);
    launch(battle, round, Warhead::Paint(ink), stray, range);
}

fn launch(battle: &mut Battle, round: Round, warhead: Warhead, stray: f32, range: f32) {
    let Round { owner, side, weapon, from, .. } = round;
    let velocity = (round.direction * weapon.speed * pace(battle, side)).rotated(stray);
    let id = battle.shots.0.insert(Shot {
        owner,
        side,
        weapon,
        warhead,
        position: from,
        previous: from,
        velocity,
        range_left: range,
        bounces: 0,
        leg_start: from,
        age: 0,
    });
    // It flies down the barrel too, so a muzzle that pokes into a wall cannot shoot through.
    advance(battle, id, round.barrel);
}

pub(in crate::sim) fn fly(battle: &mut Battle) {
    for id in Vec::from_iter(battle.shots.keys()) {
        let Some(shot) = battle.shots.0.get_mut(id) else { continue };
        shot.previous = shot.position;
        shot.age += 1;
        let distance = shot.velocity.length() * TICK;
        advance(battle, id, distance);
    }
    battle.physics.place_flyers(battle.shots.iter().map(|(id, shot)| Flyer {
        thing: Thing::Shot(id),
        class: shot.class(),
        at: shot.position,
    }));
}

fn advance(battle: &mut Battle, id: ShotId, mut distance: f32) {
    while let Some(shot) = battle.shots.0.get_mut(id) {
        let (from, step) = (shot.position, distance.min(shot.range_left));
        let travel = shot.velocity.unit() * step;
        let hit = battle.terrain.sweep_shot(from, travel, shot.class());
        shot.position = hit.map_or(from + travel, |hit| hit.at);
        let Some(hit) = hit else {
            shot.range_left -= step;
            if shot.range_left <= 0.0 {
                end(battle, id);
            }
            return;
        };
        let flown = from.distance(hit.at).min(step);
        shot.range_left -= flown;
        distance -= flown;
        meet_wall(battle, id, hit);
    }
}

fn meet_wall(battle: &mut Battle, id: ShotId, hit: WallHit) {
    let shot = &mut battle.shots.0[id];
    let same_corner = shot.bounces > 0 && shot.leg_start.distance(hit.at) < CORNER;
    if hit.tile.is_hard() && (same_corner || shot.bounces_left() > 0) {
        shot.velocity = hit.reflect(shot.velocity);
        if !same_corner {
            shot.bounces += 1;
            shot.leg_start = hit.at;
            battle.emit(hit.at, EventKind::Bounced { normal: hit.normal });
        }
        return;
    }
    if matches!(shot.warhead, Warhead::Damage(_)) {
        let blow = shot.blow();
        map::break_tile(battle, hit.cell, blow);
    }
    end(battle, id);
}

pub(in crate::sim) fn meet_tank(battle: &mut Battle, id: ShotId, target: TankId) {
    let (Some(shot), Some(tank)) = (battle.shots.get(id), battle.tanks.get(target)) else { return };
    let hits = match shot.warhead {
        Warhead::Paint(_) => shot.side.is_hostile_to(tank.side),
        Warhead::Damage(_) if target == shot.owner => shot.bounces > 0,
        Warhead::Damage(_) => shot.side.can_hit(tank.side),
    };
    if !hits {
        return;
    }
    // A rocket does its damage by its blast.
    if let (Warhead::Damage(damage), 0.0) = (shot.warhead, shot.weapon.blast) {
        take_hit(battle, target, Hit { damage, by: Some(shot.side), blow: shot.blow() });
    }
    end(battle, id);
}

/// A shot meets a prop or a mine.
pub(in crate::sim) fn meet_trap(battle: &mut Battle, id: ShotId, trap: Thing) {
    let Some(shot) = battle.shots.get(id) else { return };
    let is_there = match trap {
        // A mine that has just been laid is still under the tank that laid it.
        Thing::Mine(mine) => battle.mines.get(mine).is_some_and(|mine| mine.is_armed()),
        _ => traps::position(battle, trap).is_some(),
    };
    if !is_there {
        return;
    }
    if matches!(shot.warhead, Warhead::Damage(_)) {
        traps::set_off(battle, trap, shot.side, shot.blow(), 0);
    }
    end(battle, id);
}

pub(in crate::sim) fn meet_each_other(battle: &mut Battle, a: ShotId, b: ShotId) {
    if battle.shots.contains_key(a) && battle.shots.contains_key(b) {
        end(battle, a);
        end(battle, b);
    }
}

/// Takes a shot out of the game, and bursts it if it bursts.
fn end(battle: &mut Battle, id: ShotId) {
    let Some(shot) = battle.shots.0.remove(id) else { return };
    let Shot { position: at, weapon, side, .. } = shot;
    match shot.warhead {
        Warhead::Paint(ink) => paint::splash(battle, at, shot.velocity, weapon.splash, ink),
        Warhead::Damage(damage) if weapon.blast > 0.0 => {
            let blast = Blast { at, radius: weapon.blast, damage, by: side, takes_sides: true };
            blasts::explode(battle, blast);
        }
        Warhead::Damage(_) => battle.emit(at, EventKind::ShotEnded { side }),
    }
}
