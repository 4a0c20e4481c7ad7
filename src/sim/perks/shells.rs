//! The perks that change a player's shells.

use super::acts;
use crate::catalog::{Delivery, Homing, Perk, Pierce};
use crate::geom::Vec2;
use crate::sim::weapons::Payload;
use crate::sim::weapons::shots::{self, ShotId};
use crate::sim::{Battle, EventKind, TankId, paint};

const DRIP_TRAIL: f32 = 0.36;
const SPLASHBACK: f32 = 1.8;
/// Radians between the shells of a fork.
const FORK_ANGLE: f32 = 0.3;

/// Changes what a tank is about to fire.
pub(in crate::sim) fn load(battle: &mut Battle, id: TankId, payload: &mut Payload) {
    let (at, side, weapon) = (battle.tanks[id].position(), payload.by.side, &mut payload.weapon);
    if weapon.delivery != Delivery::Shell || !payload.by.controller.is_seat() {
        return;
    }
    if weapon.trail == 0.0 && acts(battle, side, Perk::Drip, at) {
        weapon.trail = DRIP_TRAIL;
    }
    if weapon.pierce == Pierce::Nothing && battle.has_perk(side, Perk::Skewer) {
        weapon.pierce = Pierce::Coated;
    }
    if weapon.homing == Homing::Nothing && acts(battle, side, Perk::Seeker, at) {
        weapon.homing = Homing::Coated;
    }
    if battle.has_perk(side, Perk::Pinball) {
        (weapon.bounces, weapon.spares_friends) = (weapon.bounces + 2, true);
    }
}

pub(in crate::sim) fn skewered(battle: &mut Battle, at: Vec2) {
    battle.emit(at, EventKind::PerkActed { perk: Perk::Skewer });
}

pub(in crate::sim) fn bounced(battle: &mut Battle, id: ShotId, normal: Vec2) {
    let shot = &battle.shots[id];
    let (at, by, is_first) = (shot.position, shot.payload.by, shot.bounces == 1);
    if !by.controller.is_seat() {
        return;
    }
    acts(battle, by.side, Perk::Pinball, at);
    if acts(battle, by.side, Perk::Splashback, at) {
        paint::splash(battle, at + normal * 0.4, normal, SPLASHBACK, by);
    }
    if is_first && acts(battle, by.side, Perk::Fork, at) {
        shots::fork(battle, id, FORK_ANGLE);
        shots::fork(battle, id, -FORK_ANGLE);
    }
}
