//! A rotor that spins up and sprays paint all round. A coat gums it up.

use serde::Serialize;

use super::Behaviour;
use crate::catalog::{TICK, Ticks, Weapon, ticks};
use crate::geom::turn_between;
use crate::sim::{Battle, EventKind, TankId, weapons};

const SPIN_UP: Ticks = ticks(1.2);
const SPRAY: Ticks = ticks(2.0);
const REST: Ticks = ticks(1.8);
const VOLLEY_PERIOD: Ticks = 15;
/// Radians a second, at full speed.
const SPIN: f32 = 5.5;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Rotor {
    /// Into its cycle, which starts with the rest.
    ticks: Ticks,
}

impl Rotor {
    /// From 0 as it starts to turn, to 1 while it sprays.
    pub fn speed(self) -> Option<f32> {
        Some((self.ticks.checked_sub(REST)? as f32 / SPIN_UP as f32).min(1.0))
    }
}

pub(super) struct Sprinkling;

impl Behaviour for Sprinkling {
    fn work(&self, battle: &mut Battle, id: TankId) {
        let tank = &mut battle.tanks[id];
        let rotor = &mut tank.abilities.rotor;
        rotor.ticks =
            if tank.coat.is_some() { 0 } else { (rotor.ticks + 1) % (REST + SPIN_UP + SPRAY) };
        let (ticks, Some(speed)) = (rotor.ticks, rotor.speed()) else { return };
        tank.pose.turret = turn_between(0.0, tank.pose.turret + SPIN * speed * TICK);
        let (at, barrel) = (tank.position(), tank.barrel());
        if ticks == REST {
            battle.emit(at, EventKind::Warned { weapon: Weapon::SPRINKLER });
        } else if speed >= 1.0 && ticks.is_multiple_of(VOLLEY_PERIOD) {
            // The spray reaches further with each volley.
            let sprayed = (ticks - REST - SPIN_UP) as f32 / SPRAY as f32;
            let reach = Weapon::SPRINKLER.range * (0.35 + 0.65 * sprayed);
            weapons::fire(battle, id, Weapon::SPRINKLER, barrel * reach);
        }
    }
}
