//! A shield that stops shots from the front, until paint jams it or hits overload it.

use serde::Serialize;

use super::{Behaviour, Guard};
use crate::catalog::{Ability, Ticks, rules};
use crate::geom::{Vec2, turn_between};
use crate::sim::tanks::damage::Hit;
use crate::sim::{Battle, EventKind, Tank, TankId};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Shield {
    hits: u8,
    down_for: Ticks,
}

impl Shield {
    pub fn is_up(tank: &Tank) -> bool {
        tank.kind.has(Ability::Shield) && tank.coat.is_none() && tank.abilities.shield.down_for == 0
    }

    /// Whether a tank's shield would stop a shot that flies this way.
    pub fn blocks(tank: &Tank, direction: Vec2) -> bool {
        Self::is_up(tank)
            && turn_between(tank.pose.turret, (-direction).angle()).abs() < rules::SHIELD_ARC
    }

    /// How near it is to overloading, from 0 to 1.
    pub fn wear(self) -> f32 {
        f32::from(self.hits) / f32::from(rules::SHIELD_HITS)
    }
}

pub(super) struct Shielding;

impl Behaviour for Shielding {
    fn count_down(&self, tank: &mut Tank) {
        let shield = &mut tank.abilities.shield;
        shield.down_for = shield.down_for.saturating_sub(1);
    }

    fn guard(&self, battle: &mut Battle, id: TankId, hit: Hit) -> Option<Guard> {
        let tank = &mut battle.tanks[id];
        if !Shield::blocks(tank, hit.blow.direction) {
            return None;
        }
        let shield = &mut tank.abilities.shield;
        shield.hits = (shield.hits + 1) % rules::SHIELD_HITS;
        let overloaded = shield.hits == 0;
        if overloaded {
            shield.down_for = rules::SHIELD_DOWN;
        }
        battle.emit(hit.blow.at, EventKind::Blocked { overloaded });
        Some(Guard::Blocked)
    }
}
