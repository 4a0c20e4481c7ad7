//! A hive swells, and lets out a swarm. A coat seals it.

use std::sync::Arc;

use serde::Serialize;

use super::Behaviour;
use crate::catalog::{Model, Ticks, ticks};
use crate::sim::{Battle, EventKind, TankId, tanks};

const CYCLE: Ticks = ticks(4.5);
/// The end of the cycle, in which it swells as a warning.
const SWELLING: Ticks = ticks(1.2);
const LITTER: u8 = 3;
/// It runs out, so that a fight always ends.
const MOST_LITTERS: u8 = 5;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Brood {
    age: Ticks,
    litters: u8,
}

impl Brood {
    /// From 0 to 1, while it is about to hatch.
    pub fn swelling(self) -> Option<f32> {
        Some(self.age.checked_sub(CYCLE - SWELLING)? as f32 / SWELLING as f32)
    }
}

pub(super) struct Breeding;

impl Behaviour for Breeding {
    fn work(&self, battle: &mut Battle, id: TankId) {
        let tank = &mut battle.tanks[id];
        let (at, brood) = (tank.position(), &mut tank.abilities.brood);
        if tank.coat.is_some() || brood.litters == MOST_LITTERS {
            brood.age = brood.age.min(CYCLE - SWELLING - 1);
            return;
        }
        brood.age += 1;
        if brood.age == CYCLE - SWELLING {
            battle.emit(at, EventKind::Swelled);
        } else if brood.age == CYCLE {
            *brood = Brood { age: 0, litters: brood.litters + 1 };
            battle.emit(at, EventKind::Hatched);
            let hive = battle.tanks[id].clone();
            tanks::spawn_litter(battle, &hive, &Arc::new(Model::Mite.kind()), LITTER);
        }
    }
}
