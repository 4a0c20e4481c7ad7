//! What a shot does to what it meets.

use super::{ShotId, end, send_back};
use crate::catalog::{Pierce, Weapon, rules};
use crate::sim::abilities::Guard;
use crate::sim::tanks::damage::{Hit, take_hit};
use crate::sim::weapons::traps;
use crate::sim::{Battle, Means, TankId, Thing, paint, perks};

/// The speed that a wide shot gives a tank as it rolls over it.
const SHOVE: f32 = 4.0;

pub(in crate::sim) fn meet_tank(battle: &mut Battle, id: ShotId, target: TankId) {
    let (Some(shot), Some(tank)) = (battle.shots.get(id), battle.tanks.get(target)) else { return };
    let (payload, blow) = (shot.payload, shot.blow());
    let hits = match target == shot.owner {
        _ if shot.is_paint() => shot.side().is_hostile_to(tank.side),
        true => shot.is_ricochet(),
        false => payload.by.can_hit(tank.side) && !shot.pierced.contains(&target),
    };
    if !hits {
        return;
    }
    if tank.is_under_shots() {
        return perks::surf::pass_under(battle, target, id);
    }
    // A rocket does its damage by its blast.
    if shot.is_paint() || payload.weapon.blast > 0.0 {
        return end(battle, id);
    }
    let means = if target == shot.owner { Means::Ricochet } else { payload.means };
    let (is_coated, behind) = (tank.coat.is_some(), tank.position() + blow.direction);
    if payload.weapon.girth > 0.0 && !tank.is_boss() {
        battle.physics.kick(tank.body, blow.direction * SHOVE);
    }
    let hit = Hit { damage: payload.weapon.damage, by: payload.by, means, blow };
    match take_hit(battle, target, hit) {
        Some(Guard::Reflected) if payload.means != Means::Reflection => {
            return send_back(battle, id, target);
        }
        Some(_) => return end(battle, id),
        None if is_coated && payload.weapon.spatter > 0.0 => {
            paint::stain(battle, behind, blow.direction, payload.weapon.spatter, payload.ink.side);
        }
        None => {}
    }
    match payload.weapon.pierce {
        Pierce::All if payload.weapon.coats => {
            paint::coat::apply(battle, target, payload.ink, payload.by);
        }
        Pierce::All => {}
        Pierce::Coated if is_coated => perks::shells::skewered(battle, blow.at),
        Pierce::Coated | Pierce::Nothing => return end(battle, id),
    }
    battle.shots.0[id].pierced.push(target);
}

/// A wide shot, such as a drum, meets more than its middle touches.
pub(super) fn sweep_wide(battle: &mut Battle, id: ShotId) {
    let Some(shot) = battle.shots.get(id) else { return };
    let (at, side, Weapon { girth, swats, .. }) = (shot.position, shot.side(), shot.payload.weapon);
    if girth == 0.0 && swats == 0.0 {
        return;
    }
    let reach = girth + rules::SHOT_RADIUS;
    let shells = battle.shot_ids_near(at, reach.max(swats)).filter(|&other| {
        let other = &battle.shots[other];
        other.side().is_hostile_to(side) && !other.is_paint()
    });
    for other in Vec::from_iter(shells) {
        super::swallow(battle, other);
    }
    if girth > 0.0 {
        for tank in Vec::from_iter(battle.tanks_near(at, reach).map(|(tank, _)| tank)) {
            meet_tank(battle, id, tank);
        }
    }
}

/// A shot meets a prop or a mine.
pub(in crate::sim) fn meet_trap(battle: &mut Battle, id: ShotId, trap: Thing) {
    let Some(shot) = battle.shots.get(id) else { return };
    let is_there = match trap {
        Thing::Mine(id) => battle.mines.get(id).is_some_and(|it| it.is_in_the_way_of(shot.side())),
        _ => traps::position(battle, trap).is_some(),
    };
    if !is_there {
        return;
    }
    if !shot.is_paint() {
        traps::set_off(battle, trap, shot.payload.by, shot.blow(), 0);
    }
    stop(battle, id);
}

pub(in crate::sim) fn meet_each_other(battle: &mut Battle, a: ShotId, b: ShotId) {
    if battle.shots.contains_key(a) && battle.shots.contains_key(b) {
        stop(battle, a);
        stop(battle, b);
    }
}

/// Ends a shot, unless it is one that nothing but steel stops.
fn stop(battle: &mut Battle, id: ShotId) {
    if battle.shots.get(id).is_some_and(|shot| shot.payload.weapon.pierce != Pierce::All) {
        end(battle, id);
    }
}
