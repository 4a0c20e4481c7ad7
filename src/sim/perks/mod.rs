//! Perks. The rules call these functions at the moments that a perk can change, and each does
//! nothing for a side that lacks its perk.

pub(super) mod bursts;
pub(super) mod coats;
pub(super) mod floor;
pub(super) mod shells;
pub(super) mod surf;
pub(super) mod survival;

use super::{Battle, EventKind, Side};
use crate::catalog::Perk;
use crate::geom::Vec2;

/// The perks that act by themselves, after all has moved and met.
pub(super) fn work(battle: &mut Battle) {
    for side in Side::BOTH {
        floor::work(battle, side);
        coats::work(battle, side);
    }
}

/// Whether a side has a perk. If it has, tells that the perk has acted here.
fn acts(battle: &mut Battle, side: Side, perk: Perk, at: Vec2) -> bool {
    let has_it = battle.has_perk(side, perk);
    if has_it {
        battle.emit(at, EventKind::PerkActed { perk });
    }
    has_it
}
