//! The perks that answer a hit on a player.

use super::acts;
use crate::catalog::{Perk, Ticks, ticks};
use crate::sim::{Battle, Blob, TankId, paint};

const THORNS_FLOOD: f32 = 2.6;
const SECOND_FLOOD: f32 = 4.0;
const SECOND_HEALTH: f32 = 0.3;
const SECOND_MERCY: Ticks = ticks(1.5);

/// A player's tank has just lost health, and perhaps all of it.
pub(in crate::sim) fn hurt(battle: &mut Battle, id: TankId) {
    let tank = &battle.tanks[id];
    let (centre, by, is_fatal) = (tank.position(), tank.attacker, tank.health <= 0.0);
    if is_fatal && !tank.has_cheated_death && acts(battle, by.side, Perk::SecondCoat, centre) {
        let tank = &mut battle.tanks[id];
        tank.health = tank.kind.health * SECOND_HEALTH;
        (tank.has_cheated_death, tank.timers.mercy) = (true, SECOND_MERCY);
        paint::flood(battle, Blob { centre, radius: SECOND_FLOOD }, by);
    } else if !is_fatal && acts(battle, by.side, Perk::Thorns, centre) {
        paint::flood(battle, Blob { centre, radius: THORNS_FLOOD }, by);
    }
}
