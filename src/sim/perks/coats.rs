//! The perks that change what a coat does to the tank that wears it.

use super::acts;
use crate::catalog::{Perk, Ticks, ticks};
use crate::sim::weapons::Payload;
use crate::sim::{Battle, Side, Tank, TankId, paint};

const JAM: Ticks = ticks(2.0);
const DRIP_PERIOD: Ticks = 8;

/// A tank has just been coated.
pub(in crate::sim) fn coated(battle: &mut Battle, id: TankId) {
    let tank = &battle.tanks[id];
    let (at, painter, is_armed) = (tank.position(), tank.side.other(), tank.weapon.count > 0);
    if !tank.is_boss() {
        acts(battle, painter, Perk::Tar, at);
    }
    if is_armed && acts(battle, painter, Perk::Clog, at) {
        let tank = &mut battle.tanks[id];
        (tank.trigger_held, tank.timers.gun) = (0, tank.timers.gun.max(JAM));
    }
}

pub(in crate::sim) fn is_tarred(battle: &Battle, tank: &Tank) -> bool {
    tank.coat.is_some()
        && battle.has_perk(tank.side.other(), Perk::Tar)
        && !tank.is_boss()
        && battle.paint.is_hostile_at(tank.position(), tank.side)
}

/// Changes what a tank is about to fire.
pub(in crate::sim) fn load(battle: &mut Battle, id: TankId, payload: &mut Payload) {
    let at = battle.tanks[id].position();
    if let Some(coat) = battle.tanks[id].coat
        && acts(battle, coat.ink.side, Perk::Turncoat, at)
    {
        payload.ink = coat.ink;
    }
}

pub(super) fn work(battle: &mut Battle, side: Side) {
    if !battle.has_perk(side, Perk::Runny) || !battle.tick.is_multiple_of(DRIP_PERIOD) {
        return;
    }
    let moving = battle.hostiles_of(side).filter(|(_, tank)| tank.velocity.length() > 0.3);
    let drips =
        moving.filter_map(|(_, tank)| Some((tank.position(), tank.radius(), tank.coat?.ink)));
    for (at, radius, ink) in Vec::from_iter(drips) {
        acts(battle, side, Perk::Runny, at);
        paint::dribble(battle, at, radius * 1.5, ink);
    }
}
