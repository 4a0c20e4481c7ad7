//! Weapons: the trigger, what leaves the barrel, and one file for each way of delivering it.

mod beam;
pub(super) mod blasts;
pub(super) mod bombs;
pub(super) mod mines;
pub(super) mod shots;
mod traps;
pub(super) mod trigger;

use super::{Battle, EventKind, Side, TankId};
use crate::catalog::{Delivery, Weapon, rules};
use crate::geom::Vec2;

/// Paint and bombs land at least this far from the tank, however near it aims.
const SHORTEST_THROW: f32 = 1.1;

/// One shot of a volley, as it leaves a tank.
#[derive(Clone, Copy, Debug)]
pub(super) struct Round {
    pub owner: TankId,
    pub side: Side,
    pub weapon: Weapon,
    /// The weapon's, scaled by the tank's kind.
    pub damage: f32,
    /// Inside the tank, where there can be no wall.
    pub from: Vec2,
    pub direction: Vec2,
    /// The length of the barrel.
    pub barrel: f32,
    /// How far off the tank aims, within the weapon's range.
    pub throw: f32,
}

fn fire(battle: &mut Battle, id: TankId, weapon: Weapon, aim: Vec2) {
    let tank = &mut battle.tanks[id];
    tank.timers.given_away = rules::SHOT_GIVES_AWAY;
    let wished = if aim == Vec2::ZERO { weapon.range } else { aim.length() };
    let round = Round {
        owner: id,
        side: tank.side,
        weapon,
        damage: weapon.damage * tank.kind.damage,
        from: tank.position(),
        direction: tank.barrel(),
        barrel: tank.barrel_length(),
        throw: wished.max(SHORTEST_THROW).min(weapon.range),
    };
    let Round { side, from, direction, barrel, .. } = round;
    battle.emit(from + direction * barrel, EventKind::Fired { tank: id, side, weapon, direction });
    for (sideways, direction) in weapon.volley(direction) {
        deliver(battle, Round { from: from + sideways, direction, ..round });
    }
}

fn deliver(battle: &mut Battle, round: Round) {
    match round.weapon.delivery {
        Delivery::Shell => shots::fire_shell(battle, round),
        Delivery::Paint => shots::fire_paint(battle, round),
        Delivery::Beam => beam::fire(battle, round),
        Delivery::Lob => bombs::lob(battle, round),
        Delivery::Mine => mines::lay(battle, round),
        Delivery::Nothing => {}
    }
}
