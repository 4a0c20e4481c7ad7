//! Paint on a tank.

use serde::Serialize;

use super::{Blob, Ink};
use crate::catalog::{Ticks, rules};
use crate::sim::{Battle, EventKind, Tank, TankId};

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Coat {
    pub ink: Ink,
    pub left: Ticks,
}

/// Coats a tank if the wet part of a splat reaches it.
pub(super) fn splash(battle: &mut Battle, id: TankId, wet: Blob, ink: Ink) {
    let Some(tank) = battle.tanks.get_mut(id) else { return };
    let position = tank.position();
    let is_hit = ink.side.is_hostile_to(tank.side)
        && position.distance(wet.centre) < wet.radius + tank.radius();
    // A boss's hatch opens for one spell at a time, however much paint follows.
    let sheds = tank.is_boss() && (tank.coat.is_some() || tank.timers.sealed > 0);
    if !is_hit || sheds || !battle.terrain.exposed(wet.centre, position) {
        return;
    }
    let left = if tank.has_brain() { rules::COAT_TIME } else { rules::PLAYER_COAT_TIME };
    tank.stained = true;
    if tank.coat.replace(Coat { ink, left }).is_none() {
        battle.emit(position, EventKind::Coated { ink });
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
