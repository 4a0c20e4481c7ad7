//! A player who stands still in a fight is shelled.

use serde::Serialize;

use crate::catalog::{Ticks, Weapon, rules};
use crate::geom::Vec2;
use crate::sim::weapons::bombs;
use crate::sim::{Battle, EventKind, Means, Origin, Tank, TankId};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Parking {
    spot: Vec2,
    since: Ticks,
}

pub(super) fn watch(battle: &mut Battle, id: TankId) {
    let is_calm = battle.is_fight_over();
    let tank = &mut battle.tanks[id];
    let (spot, side) = (tank.position(), tank.side);
    if spot.distance(tank.parking.spot) > rules::PARKING_SPACE || is_calm {
        tank.parking = Parking { spot, since: battle.tick };
    }
    if battle.tick < tank.parking.since + rules::PARKING_TIME {
        return;
    }
    tank.parking.since = battle.tick;
    // Only an enemy that moves and does damage shells, so a level of targets has no hurry.
    let fighters = battle
        .hostiles_of(side)
        .map(|(_, tank)| tank)
        .filter(|tank| is_in_the_fight(battle, tank, spot))
        .filter(|tank| tank.kind.speed > 0.0 && tank.kind.weapon.damage * tank.kind.damage > 0.0);
    let gap = |position: Vec2| position.distance(spot);
    let Some(gunner) = fighters.min_by(|a, b| gap(a.position()).total_cmp(&gap(b.position())))
    else {
        return;
    };
    let (from, by) = (gunner.position(), gunner.attacker);
    bombs::throw(battle, Weapon::WARDEN, by, Means::Parking, from, spot);
    battle.emit(spot, EventKind::Parked);
}

/// A guard who is far off, asleep or behind a door has no part in it.
fn is_in_the_fight(battle: &Battle, tank: &Tank, spot: Vec2) -> bool {
    let is_near = || {
        tank.position().distance(spot) < Weapon::WARDEN.range
            && battle.terrain.exposed(tank.position(), spot)
    };
    tank.origin != Origin::Placed || !tank.duty.is_unaware() && is_near()
}
