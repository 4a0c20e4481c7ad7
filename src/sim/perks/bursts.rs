//! The perks that change bursts and chains.

use super::acts;
use crate::catalog::{Perk, Weapon};
use crate::geom::{Vec2, random_direction};
use crate::level::Item;
use crate::sim::map::pickups;
use crate::sim::tanks::seats;
use crate::sim::weapons::{Payload, Round, shots};
use crate::sim::{Attacker, Battle, Means, Side, TankId};

const KILLS_A_KIT: u32 = 3;

/// A coated tank has burst.
pub(in crate::sim) fn burst(battle: &mut Battle, wreck: TankId, from: Vec2, by: Attacker) {
    if acts(battle, by.side, Perk::Shrapnel, from) {
        let payload = Payload::new(battle, Weapon::SHRAPNEL, by, Means::Shot);
        for (_, direction) in payload.weapon.volley(random_direction(&mut battle.rng)) {
            let round = Round { payload, owner: wreck, from, direction, barrel: 0.0, throw: 0.0 };
            shots::launch(battle, round);
        }
    }
    if acts(battle, by.side, Perk::Recycler, from) {
        seats::refill(battle, by.side);
    }
}

pub(in crate::sim) fn chain(battle: &mut Battle, at: Vec2, length: u32) {
    if length.is_multiple_of(KILLS_A_KIT) && acts(battle, Side::Ours, Perk::Patch, at) {
        pickups::add(battle, Item::RepairKit, at, Vec2::ZERO);
    }
}
