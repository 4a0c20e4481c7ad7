//! Armour, hurt, and the destruction of tanks.

use super::seats;
use crate::catalog::rules;
use crate::sim::map::pickups;
use crate::sim::{Battle, Blow, EventKind, Side, Tank, TankId, abilities};

#[derive(Clone, Copy, Debug)]
pub(in crate::sim) struct Hit {
    pub damage: f32,
    /// None for a mishap, such as a barrel or a crash.
    pub by: Option<Side>,
    pub blow: Blow,
}

/// Hurts a tank by something that a shield can stop. False if it was stopped.
pub(in crate::sim) fn take_hit(battle: &mut Battle, id: TankId, hit: Hit) -> bool {
    let gets_through = !abilities::block(battle, id, hit);
    if gets_through {
        hurt(battle, id, hit);
    }
    gets_through
}

pub(in crate::sim) fn hurt(battle: &mut Battle, id: TankId, hit: Hit) {
    let Some(tank) = battle.tanks.get(id).filter(|tank| tank.timers.mercy == 0) else { return };
    let damage = hit.damage * vulnerability(battle, tank, hit.by);
    let (side, position) = (tank.side, tank.position());
    let is_spared = side == Side::Ours
        && (battle.outcome().is_some() || (battle.setup.invincible && !tank.has_brain()));

    let tank = &mut battle.tanks[id];
    // A harmless hit earns no mercy, or a harmless enemy would be a shield against all the others.
    if let Some(seat) = tank.seat().filter(|_| damage > 0.0) {
        tank.timers.mercy = rules::MERCY;
        battle.players.count_damage(seat, damage);
    }
    if side == Side::Theirs && hit.by != Some(side) {
        battle.waves.end_lull();
    }
    if !is_spared {
        tank.health -= damage;
    }
    let is_destroyed = tank.health <= 0.0;
    battle.emit(position, EventKind::Hurt { tank: id, side, damage, blow: hit.blow });
    if is_destroyed {
        destroy(battle, id, hit.blow);
    } else {
        advance_phase(battle, id, hit.blow);
    }
}

/// The factor on the damage that a tank takes.
fn vulnerability(battle: &Battle, tank: &Tank, by: Option<Side>) -> f32 {
    let difficulty = if tank.side == Side::Ours { battle.setup.difficulty.damage() } else { 1.0 };
    // The players' side gets the benefit of the doubt in a mishap.
    let is_friendly = by.map_or(tank.side == Side::Ours, |by| !by.is_hostile_to(tank.side));
    let source = difficulty * if is_friendly { rules::FRIENDLY_FIRE } else { 1.0 };
    match tank.coat {
        Some(_) => source * rules::COATED_DAMAGE,
        None if tank.is_boss() => source * rules::BOSS_ARMOUR,
        None => source,
    }
}

/// A boss sheds two plates with each phase.
fn advance_phase(battle: &mut Battle, id: TankId, blow: Blow) {
    let tank = &mut battle.tanks[id];
    let (count, plates) = (tank.kind.phases.len(), tank.plates());
    let due = ((1.0 - tank.health_share()) * count as f32) as usize;
    tank.phase = due.clamp(tank.phase, count - 1);
    let (pose, art) = (tank.pose, tank.kind.art);
    for plate in &plates[..plates.len() - tank.plates().len()] {
        let blow = Blow { at: pose.position, slices: false, ..blow };
        let at = pose.position + plate.rotated(pose.hull);
        battle.emit(at, EventKind::PlateLost { art, hull: pose.hull, blow });
    }
}

fn destroy(battle: &mut Battle, id: TankId, blow: Blow) {
    let Some(tank) = super::remove(battle, id) else { return };
    battle.emit(tank.position(), EventKind::Destroyed { look: tank.look(), pose: tank.pose, blow });
    if let Some(seat) = tank.seat() {
        seats::wreck(battle, seat, tank.pose);
    }
    if tank.side == Side::Theirs {
        battle.referee.count_kill();
        pickups::scatter_coins(battle, tank.position(), tank.kind.coins);
    }
}
