//! Paint on a tank.

use serde::Serialize;

use super::{Blob, Ink};
use crate::catalog::{Ticks, rules};
use crate::sim::tanks::duty;
use crate::sim::{Attacker, Battle, EventKind, Tank, TankId, perks};

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Coat {
    pub ink: Ink,
    pub left: Ticks,
    /// Whether it has been hardened in a boss's hatch.
    pub is_wedged: bool,
    pub(in crate::sim) by: Attacker,
}

/// Coats a tank if the wet part of a splat reaches it.
pub(super) fn splash(battle: &mut Battle, id: TankId, wet: Blob, ink: Ink, by: Attacker) {
    let Some(tank) = battle.tanks.get(id) else { return };
    let position = tank.position();
    if position.distance(wet.centre) < wet.radius + tank.radius()
        && battle.terrain.exposed(wet.centre, position)
    {
        apply(battle, id, ink, by);
    }
}

/// Coats a tank, unless the paint is its own side's.
pub(in crate::sim) fn apply(battle: &mut Battle, id: TankId, ink: Ink, by: Attacker) {
    let Some(tank) = battle.tanks.get_mut(id) else { return };
    if !ink.side.is_hostile_to(tank.side) || tank.sheds_paint() || tank.is_shielded() {
        return;
    }
    let left = if tank.has_brain() { rules::COAT_TIME } else { rules::PLAYER_COAT_TIME };
    tank.stained = true;
    if tank.coat.replace(Coat { ink, left, is_wedged: false, by }).is_none() {
        let position = tank.position();
        battle.emit(position, EventKind::Coated { ink });
        duty::rouse(battle, id);
        perks::coats::coated(battle, id);
    }
}

pub(in crate::sim) fn dry(tank: &mut Tank) {
    let Some(coat) = &mut tank.coat else { return };
    coat.left -= 1;
    if coat.left == 0 {
        tank.coat = None;
        tank.timers.sealed = rules::BOSS_SEALED;
    }
}
