//! Wiping the floor clean.

use super::{Behaviour, PERIOD};
use crate::catalog::rules;
use crate::sim::{Battle, Blob, TankId, paint};

pub(super) struct Scrubbing;

impl Behaviour for Scrubbing {
    fn work(&self, battle: &mut Battle, id: TankId) {
        if battle.tick.is_multiple_of(PERIOD) {
            let tank = &battle.tanks[id];
            let radius = rules::SCRUB_RADIUS + tank.radius() - rules::TANK_RADIUS;
            paint::scrub(battle, Blob { centre: tank.position(), radius });
        }
    }
}
