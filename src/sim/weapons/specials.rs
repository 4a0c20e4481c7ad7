//! A player's special: charged by newly covered floor, and set off by a button.

use rand::RngExt;
use serde::Serialize;

use super::bombs;
use crate::catalog::{Special, Ticks, Weapon, rules};
use crate::geom::{Vec2, random_direction, vec2};
use crate::sim::{Battle, Command, EventKind, Ink, Means, TankId, paint};

/// The ticks between two raindrops, and between two dabs of a riptide.
const RAIN_PERIOD: Ticks = 7;
const WAVE_PERIOD: Ticks = 3;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct SpecialMeter {
    /// In tiles.
    charge: f32,
    /// The floor that its side had gained when it last looked.
    counted: Option<f32>,
    active: Option<(Special, Ticks)>,
}

impl SpecialMeter {
    /// From 0 to 1.
    pub fn share(self) -> f32 {
        self.charge / rules::SPECIAL_CHARGE
    }

    pub fn is_ready(self) -> bool {
        self.charge >= rules::SPECIAL_CHARGE
    }

    pub fn active(self) -> Option<Special> {
        self.active.map(|(special, _)| special)
    }

    /// The share of its time that the special has left.
    pub fn time_left(self) -> f32 {
        self.active.map_or(0.0, |(special, left)| left as f32 / special.row().duration as f32)
    }
}

pub(super) fn run(battle: &mut Battle, id: TankId, command: Command) {
    let share = battle.share_of_gains(battle.tanks[id].side);
    let tank = &mut battle.tanks[id];
    let (position, special) = (tank.position(), tank.kind.loadout.special);
    let (meter, gained) = (&mut tank.special, battle.paint.tiles_gained(tank.side));
    let fresh = gained - meter.counted.replace(gained).unwrap_or(gained);
    if let Some((special, left)) = meter.active {
        meter.active = (left > 1).then_some((special, left - 1));
        return keep_up(battle, id, special);
    }
    if !meter.is_ready() {
        meter.charge = (meter.charge + fresh * share).min(rules::SPECIAL_CHARGE);
        if meter.is_ready() {
            battle.emit(position, EventKind::SpecialReady);
        }
    } else if command.special {
        (meter.charge, meter.active) = (0.0, Some((special, special.row().duration)));
        battle.emit(position, EventKind::SpecialUsed { special });
        if special == Special::Bomb {
            let (by, weapon) = (battle.tanks[id].attacker, Weapon::PAINT_BOMB);
            let to = position + command.aim.limit(weapon.range);
            bombs::throw(battle, weapon, by, Means::Paint, position, to);
        }
    }
}

fn keep_up(battle: &mut Battle, id: TankId, special: Special) {
    let tank = &battle.tanks[id];
    let (position, by, ahead) = (tank.position(), tank.attacker, tank.velocity.unit() * 0.5);
    match special {
        Special::Storm if battle.tick.is_multiple_of(RAIN_PERIOD) => {
            let to = raindrop_mark(battle, id);
            let from = position + (to - position) * 0.2 - vec2(0.0, rules::CLOUD_HEIGHT);
            bombs::throw(battle, Weapon::RAINDROP, by, Means::Paint, from, to);
        }
        Special::Riptide if battle.tick.is_multiple_of(WAVE_PERIOD) => {
            paint::dribble(battle, position + ahead, 1.1, Ink { side: by.side, hue: 1 });
        }
        _ => {}
    }
}

/// Half of the drops fall on tanks, and the rest anywhere under the cloud.
fn raindrop_mark(battle: &mut Battle, id: TankId) -> Vec2 {
    let (position, side) = (battle.tanks[id].position(), battle.tanks[id].side);
    let reach = Weapon::RAINDROP.range;
    let foes = battle.tanks_near(position, reach).filter(|(_, tank)| tank.side.is_hostile_to(side));
    let lead = Weapon::RAINDROP.airtime;
    let foes = Vec::from_iter(foes.map(|(_, tank)| tank.position() + tank.velocity * lead));
    let rng = &mut battle.rng;
    match foes.len() as u32 {
        count @ 1.. if rng.random() => foes[rng.random_range(0..count) as usize],
        _ => position + random_direction(rng) * reach * rng.random::<f32>().sqrt(),
    }
}
