//! Armour, hurt, and the destruction of tanks.

use std::sync::Arc;

use super::{duty, seats};
use crate::catalog::rules;
use crate::sim::abilities::{self, Guard};
use crate::sim::map::pickups;
use crate::sim::mission::referee;
use crate::sim::paint::bursts;
use crate::sim::{
    Attacker, Battle, Blob, Blow, EventKind, Means, Side, Tank, TankId, perks, weaknesses,
};

#[derive(Clone, Copy, Debug)]
pub(in crate::sim) struct Hit {
    pub damage: f32,
    pub by: Attacker,
    pub means: Means,
    pub blow: Blow,
}

/// Hurts a tank by a shell or a beam, unless it has a guard against them.
pub(in crate::sim) fn take_hit(battle: &mut Battle, id: TankId, hit: Hit) -> Option<Guard> {
    duty::rouse(battle, id);
    if battle.tanks[id].is_shut() {
        battle.emit(hit.blow.at, EventKind::Blocked { overloaded: false });
        return Some(Guard::Blocked);
    }
    let guard = abilities::guard(battle, id, hit);
    if guard.is_none() {
        hurt(battle, id, hit);
    }
    guard
}

/// Hurts every hostile tank in a circle that no steel shelters.
pub(in crate::sim) fn hurt_around(battle: &mut Battle, area: Blob, hit: Hit) {
    let near = battle.tanks_near(area.centre, area.radius).filter(|(_, tank)| {
        tank.side.is_hostile_to(hit.by.side) && battle.terrain.exposed(area.centre, tank.position())
    });
    for (id, at) in Vec::from_iter(near.map(|(id, tank)| (id, tank.position()))) {
        hurt(battle, id, Hit { blow: Blow::new(at, at - area.centre), ..hit });
    }
}

pub(in crate::sim) fn hurt(battle: &mut Battle, id: TankId, hit: Hit) {
    let Some(tank) = battle.tanks.get(id).filter(|tank| tank.timers.mercy == 0) else { return };
    if tank.is_shut() {
        return duty::rouse(battle, id);
    }
    let damage = hit.damage * source_factor(battle, tank, hit) * armour_factor(tank, hit.means);
    let (side, position, cracks) = (tank.side, tank.position(), tank.coat.is_some());
    let is_invincible = battle.setup.invincible && !tank.has_brain();
    let is_over = battle.outcome().is_some();
    let is_spared =
        side == Side::Ours && (is_over || is_invincible) || is_over && !tank.has_brain();
    let tank = &mut battle.tanks[id];
    // A harmless hit earns no mercy, or a harmless enemy would be a shield against all the others.
    let seat = tank.seat().filter(|_| damage > 0.0);
    if let Some(seat) = seat {
        tank.timers.mercy = rules::MERCY;
        battle.players.count_damage(seat, damage, hit.by);
    }
    if side == Side::Theirs && (hit.by.side != side || hit.means.is_mishap()) {
        battle.waves.end_lull();
    }
    if !is_spared {
        tank.health -= damage;
    }
    battle.census.note_wound(tank);
    duty::rouse(battle, id);
    let is_player = battle.is_followed(&battle.tanks[id]);
    battle.emit(
        position,
        EventKind::Hurt { tank: id, side, is_player, damage, cracks, blow: hit.blow },
    );
    if seat.is_some() {
        perks::survival::hurt(battle, id);
    }
    if battle.tanks[id].health <= 0.0 {
        destroy(battle, id, hit);
    } else {
        advance_phase(battle, id, hit.blow);
        change_form(battle, id);
    }
}

fn source_factor(battle: &Battle, tank: &Tank, hit: Hit) -> f32 {
    let difficulty = if tank.side == Side::Ours { battle.setup.difficulty.damage() } else { 1.0 };
    // A mishap counts as friendly fire for any player or ally, whoever caused it.
    let is_friendly = match hit.means.is_mishap() {
        true => tank.side == Side::Ours || !tank.has_brain(),
        false => !hit.by.side.is_hostile_to(tank.side),
    };
    let war = battle.turf_war().map_or(1.0, |_| rules::TURF_DAMAGE);
    war * difficulty * if is_friendly { rules::FRIENDLY_FIRE } else { 1.0 }
}

/// The factor that a tank's armour, or its coat, puts on a hit.
pub(crate) fn armour_factor(tank: &Tank, means: Means) -> f32 {
    match tank.coat {
        Some(_) if tank.timers.encased > 0 => rules::ENCASED_DAMAGE,
        Some(_) => rules::COATED_DAMAGE,
        None if tank.kind.is_building => 1.0,
        None if tank.is_boss() => rules::BOSS_ARMOUR,
        None if tank.has_brain() && !means.is_mishap() => rules::CLEAN_DAMAGE,
        None => 1.0,
    }
}

/// A boss sheds two plates with each phase.
fn advance_phase(battle: &mut Battle, id: TankId, blow: Blow) {
    let tank = &mut battle.tanks[id];
    let (count, plates) = (tank.kind.phases.len(), tank.plates());
    let due = ((1.0 - tank.health_share()) * count as f32) as usize;
    tank.phase = due.clamp(tank.phase, count - 1);
    if tank.has_brain() && tank.weapon.count == 0 {
        let first = tank.repertoire().next();
        tank.weapon = first.unwrap_or(tank.weapon);
    }
    let (pose, art) = (tank.pose, tank.kind.art);
    for plate in &plates[..plates.len() - tank.plates().len()] {
        let blow = Blow { at: pose.position, slices: false, ..blow };
        let at = pose.position + plate.rotated(pose.hull);
        battle.emit(at, EventKind::PlateLost { art, hull: pose.hull, blow });
    }
}

/// One great blow may take a tank through several of its level's phases.
fn change_form(battle: &mut Battle, id: TankId) {
    let tank = &battle.tanks[id];
    let forms = tank.kind.forms().map_while(|form| form.next_form.as_ref());
    if let Some((_, form)) = forms.take_while(|(share, _)| tank.health_share() < *share).last() {
        super::transform(battle, id, Arc::clone(form));
    }
}

pub(in crate::sim) fn destroy(battle: &mut Battle, id: TankId, hit: Hit) {
    let Some(tank) = super::remove(battle, id) else { return };
    let (look, pose) = (tank.look(), tank.pose);
    battle.emit(pose.position, EventKind::Destroyed { look, pose, blow: hit.blow });
    if let Some(seat) = tank.seat() {
        seats::wreck(battle, seat, pose, hit.by);
        battle.referee.note_fall(hit);
    }
    referee::mourn(battle, &tank);
    if tank.side == Side::Theirs {
        battle.referee.count_kill();
        pickups::scatter_coins(battle, pose.position, tank.kind.coins);
    }
    // A bomber that ends itself is hit by nothing, and spills its own paint instead.
    if hit.damage > 0.0 {
        bursts::spill(battle, id, &tank, hit);
    }
    abilities::destroyed(battle, &tank);
    weaknesses::destroyed(battle, &tank);
}
