//! The ramming run: wind up, charge, and crash or skid.

use serde::Serialize;

use super::damage::{Hit, hurt};
use super::driving::{crush_ahead, drive};
use crate::catalog::{Movement, TICK, Ticks, Weakness, rules, ticks};
use crate::geom::{Vec2, turn_toward};
use crate::sim::{Battle, Blow, Command, EventKind, Means, TankId, weaknesses, weapons};

/// A charge that has not got up to speed yet cannot have crashed.
const RUN_UP: Ticks = 4;

/// How far a ramming run has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) enum Ram {
    #[default]
    Idle,
    WindingUp {
        held: Ticks,
    },
    Charging {
        left: Ticks,
        skidding: bool,
    },
    Stunned {
        left: Ticks,
    },
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Ramming {
    state: Ram,
    /// The ticks until it may wind up again.
    rest: Ticks,
    /// The tiles of hostile paint that this run has crossed.
    slick: f32,
}

impl Ramming {
    pub fn state(self) -> Ram {
        self.state
    }

    pub fn is_rested(self) -> bool {
        self.rest == 0
    }
}

/// Plays a tick of a ramming run. False if the tank is free to drive and fire instead.
pub(super) fn run(battle: &mut Battle, id: TankId, command: Command) -> bool {
    let tank = &mut battle.tanks[id];
    let position = tank.position();
    tank.ramming.rest = tank.ramming.rest.saturating_sub(1);
    // A player in a rammer has no gun, so the trigger starts the run.
    let is_all_ram = tank.kind.movement == Movement::Charge && tank.weapon.count == 0;
    let wants_to = command.charge || (command.fire && is_all_ram && !tank.has_brain());
    match tank.ramming.state {
        Ram::Idle if wants_to && tank.ramming.is_rested() => {
            (tank.ramming.state, tank.trigger_held) = (Ram::WindingUp { held: 0 }, 0);
            battle.emit(position, EventKind::WoundUp);
        }
        Ram::Idle => return false,
        Ram::WindingUp { held } if held >= rules::CHARGE_WIND_UP => {
            tank.ramming.state = Ram::Charging { left: rules::CHARGE_TIME, skidding: false };
            battle.emit(position, EventKind::Charged);
        }
        Ram::WindingUp { held } => {
            // Its line is fixed for the second half, so that it can be sidestepped.
            if held < rules::CHARGE_WIND_UP / 2 && command.aim != Vec2::ZERO {
                tank.pose.hull =
                    turn_toward(tank.pose.hull, command.aim.angle(), rules::HULL_TURN * TICK);
            }
            tank.ramming.state = Ram::WindingUp { held: held + 1 };
            drive(battle, id, Command { drive: Vec2::ZERO, ..command }, None);
        }
        Ram::Charging { left, skidding } => charge(battle, id, left, skidding),
        Ram::Stunned { left } => {
            tank.ramming.state =
                left.checked_sub(1).map_or(Ram::Idle, |left| Ram::Stunned { left });
            drive(battle, id, Command::default(), None);
        }
    }
    true
}

fn charge(battle: &mut Battle, id: TankId, left: Ticks, was_skidding: bool) {
    let tank = &mut battle.tanks[id];
    let is_under_way = rules::CHARGE_TIME - left > RUN_UP;
    // One whose weakness is a skid is slow to lose its footing. It then slides far, and even a
    // glancing blow is a crash.
    let is_heavy = tank.kind.weakness == Weakness::Skid;
    let slowest = if is_heavy && was_skidding { 0.85 } else { 0.5 };
    if is_under_way && tank.velocity.length() < rules::CHARGE_SPEED * slowest {
        return crash(battle, id, was_skidding);
    }
    if left == 0 {
        return end_run(battle, id, if was_skidding { rules::SKID_STUN_TIME } else { 0 });
    }
    let direction =
        if was_skidding { tank.velocity.unit() } else { Vec2::from_angle(tank.pose.hull) };
    let nose = tank.position() + direction * tank.radius();
    if is_under_way && battle.paint.is_hostile_at(nose, tank.side) {
        tank.ramming.slick += rules::CHARGE_SPEED * TICK;
    }
    let skidding = tank.ramming.slick > if is_heavy { rules::HEAVY_SKID_PAINT } else { 0.0 };
    let starts_to_slide = is_heavy && skidding && !was_skidding;
    let left = if starts_to_slide { left.max(rules::HEAVY_SKID_TIME) } else { left };
    if skidding {
        tank.pose.hull += 14.0 * TICK;
        tank.pose.turret += 14.0 * TICK;
    }
    tank.ramming.state = Ram::Charging { left: left - 1, skidding };
    battle.physics.set_velocity(tank.body, direction * rules::CHARGE_SPEED);
    crush_ahead(battle, id, direction);
}

fn crash(battle: &mut Battle, id: TankId, skidding: bool) {
    let tank = &battle.tanks[id];
    let blow = Blow::new(tank.position(), Vec2::from_angle(tank.pose.hull));
    let by = tank.attacker;
    battle.emit(blow.at, EventKind::Crashed);
    end_run(battle, id, if skidding { rules::SKID_STUN_TIME } else { rules::STUN_TIME });
    if skidding {
        weaknesses::exploit(battle, id, Weakness::Skid);
        hurt(battle, id, Hit { damage: rules::SKID_DAMAGE, by, means: Means::Skid, blow });
    }
}

fn end_run(battle: &mut Battle, id: TankId, stun: Ticks) {
    let tank = &mut battle.tanks[id];
    let rest = weapons::trigger::seconds_between_attacks(tank, battle.setup.difficulty);
    // A tank with a gun as well takes turns between the two.
    let rest = if tank.weapon.count > 0 { rest * 3.0 } else { rest };
    tank.ramming =
        Ramming { state: Ram::Stunned { left: stun }, rest: stun + ticks(rest), slick: 0.0 };
}

/// A tank touches another, and hurts it if it is charging and has its footing.
pub(in crate::sim) fn ram_into(battle: &mut Battle, rammer: TankId, victim: TankId) {
    let (Some(tank), Some(other)) = (battle.tanks.get(rammer), battle.tanks.get(victim)) else {
        return;
    };
    let direction = (other.position() - tank.position()).unit();
    let head_on = direction.dot(Vec2::from_angle(tank.pose.hull)) > 0.3;
    if !matches!(tank.ramming.state, Ram::Charging { skidding: false, .. }) || !head_on {
        return;
    }
    let blow = Blow::new(tank.position() + direction * tank.radius(), direction);
    let hit = Hit {
        damage: rules::RAM_DAMAGE * tank.kind.damage,
        by: tank.attacker,
        means: Means::Ram,
        blow,
    };
    let hits = tank.attacker.can_hit(other.side);
    battle.physics.kick(other.body, direction * 4.0);
    crash(battle, rammer, false);
    if hits {
        hurt(battle, victim, hit);
    }
}
