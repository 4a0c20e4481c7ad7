//! A bomb on treads. It lights its fuse beside a foe, and a coat snuffs it.

use serde::Serialize;

use super::Behaviour;
use crate::catalog::{Ticks, rules, ticks};
use crate::geom::Vec2;
use crate::sim::tanks::damage::{Hit, destroy};
use crate::sim::weapons::blasts::{self, Blast};
use crate::sim::{Battle, Blow, EventKind, Means, Tank, TankId, paint};

const FUSE: Ticks = ticks(0.9);
/// How near a foe's hull must be.
const TRIGGER: f32 = 1.5;
const DAMAGE: f32 = 50.0;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Detonator {
    lit_for: Option<Ticks>,
}

impl Detonator {
    /// From 0 to 1, while its fuse burns.
    pub fn burnt(self) -> Option<f32> {
        Some(self.lit_for? as f32 / FUSE as f32)
    }
}

pub(super) struct Detonating;

impl Behaviour for Detonating {
    fn work(&self, battle: &mut Battle, id: TankId) {
        let tank = &battle.tanks[id];
        let (at, by) = (tank.position(), tank.attacker);
        let is_foe = |(_, other): (_, &Tank)| {
            other.side.is_hostile_to(by.side) && battle.terrain.exposed(at, other.position())
        };
        let lit_for = match tank.abilities.detonator.lit_for {
            _ if tank.coat.is_some() => None,
            Some(ticks) => Some(ticks + 1),
            None => battle.tanks_near(at, TRIGGER).any(is_foe).then_some(0),
        };
        battle.tanks[id].abilities.detonator.lit_for = lit_for;
        match lit_for {
            Some(0) => battle.emit(at, EventKind::FuseLit),
            Some(FUSE) => {
                let blow = Blow::new(at, Vec2::ZERO);
                destroy(battle, id, Hit { damage: 0.0, by, means: Means::Blast, blow });
                paint::stain(battle, at, Vec2::ZERO, rules::BOMBER_BLAST * 1.3, by.side);
            }
            _ => {}
        }
    }

    fn holds_still(&self, tank: &Tank) -> bool {
        tank.abilities.detonator.lit_for.is_some()
    }

    /// It goes off however it ends. Coated, it is the painter's bomb.
    fn destroyed(&self, battle: &mut Battle, tank: &Tank) {
        let (by, damage) = match tank.coat {
            Some(coat) => (coat.by, DAMAGE),
            None => (tank.attacker, DAMAGE * tank.kind.damage),
        };
        let (at, radius, means) = (tank.position(), rules::BOMBER_BLAST, Means::Blast);
        let spares_friends = tank.coat.is_some();
        blasts::explode_soon(
            battle,
            Blast { at, radius, damage, by, means, spares_friends, breaches: false },
        );
    }
}
