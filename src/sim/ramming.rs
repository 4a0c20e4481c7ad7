//! The ramming run: wind up, charge, and crash or skid.

use super::damage::Hit;
use super::{Battle, Blow, Command, EventKind, Ram, Side, TankId};
use crate::catalog::{TICK, Ticks, rules, ticks};
use crate::geom::{Vec2, turn_toward};

/// A charge that has not got up to speed yet cannot have crashed.
const RUN_UP: Ticks = 4;

impl Battle {
    /// Plays a tick of a ramming run. False if the tank is free to drive and fire instead.
    pub(super) fn ram(&mut self, id: TankId, command: Command) -> bool {
        let tank = &mut self.tanks[id];
        let position = tank.position();
        match tank.ram {
            Ram::Idle if command.charge && tank.timers.ram == 0 => {
                (tank.ram, tank.trigger_held) = (Ram::WindingUp { held: 0 }, 0);
                self.emit(position, EventKind::WoundUp);
            }
            Ram::Idle => return false,
            Ram::WindingUp { held } if held >= rules::CHARGE_WIND_UP => {
                tank.ram = Ram::Charging { left: rules::CHARGE_TIME, skidding: false };
                self.emit(position, EventKind::Charged);
            }
            Ram::WindingUp { held } => {
                // Its line is fixed for the second half, so that it can be sidestepped.
                if held < rules::CHARGE_WIND_UP / 2 && command.aim != Vec2::ZERO {
                    tank.pose.hull =
                        turn_toward(tank.pose.hull, command.aim.angle(), rules::HULL_TURN * TICK);
                }
                tank.ram = Ram::WindingUp { held: held + 1 };
                self.drive(id, Command { drive: Vec2::ZERO, ..command });
            }
            Ram::Charging { left, skidding } => self.charge(id, left, skidding),
            Ram::Stunned { left } => {
                tank.ram = left.checked_sub(1).map_or(Ram::Idle, |left| Ram::Stunned { left });
                self.drive(id, Command::default());
            }
        }
        true
    }

    fn charge(&mut self, id: TankId, left: Ticks, was_skidding: bool) {
        let tank = &mut self.tanks[id];
        let is_under_way = rules::CHARGE_TIME - left > RUN_UP;
        if is_under_way && tank.velocity.length() < rules::CHARGE_SPEED * 0.5 {
            return self.crash(id, was_skidding);
        }
        if left == 0 {
            return self.end_run(id, if was_skidding { rules::SKID_STUN_TIME } else { 0 });
        }
        let direction =
            if was_skidding { tank.velocity.unit() } else { Vec2::from_angle(tank.pose.hull) };
        let nose = tank.position() + direction * tank.radius();
        let skidding =
            was_skidding || (is_under_way && self.paint.owner_at(nose) == Some(Side::Ours));
        if skidding {
            tank.pose.hull += 14.0 * TICK;
            tank.pose.turret += 14.0 * TICK;
        }
        tank.ram = Ram::Charging { left: left - 1, skidding };
        self.physics.set_velocity(tank.body, direction * rules::CHARGE_SPEED);
        self.crush_ahead(id, direction);
    }

    fn crash(&mut self, id: TankId, skidding: bool) {
        let tank = &self.tanks[id];
        let blow = Blow::new(tank.position(), Vec2::from_angle(tank.pose.hull));
        self.emit(blow.at, EventKind::Crashed);
        self.end_run(id, if skidding { rules::SKID_STUN_TIME } else { rules::STUN_TIME });
        if skidding {
            self.hurt(id, Hit { damage: rules::SKID_DAMAGE, by: None, blow });
        }
    }

    fn end_run(&mut self, id: TankId, stun: Ticks) {
        let tank = &mut self.tanks[id];
        let rest = tank.kind().map_or(0.0, |kind| kind.reload * self.setup.difficulty.reload());
        // A tank with a gun as well takes turns between the two.
        let rest = if tank.weapon.spec().shots > 0 { rest * 3.0 } else { rest };
        tank.timers.ram = stun + ticks(rest);
        tank.ram = Ram::Stunned { left: stun };
    }

    /// A tank touches another, and hurts it if it is charging and has its footing.
    pub(super) fn ram_into(&mut self, rammer: TankId, victim: TankId) {
        let (Some(tank), Some(other)) = (self.tanks.get(rammer), self.tanks.get(victim)) else {
            return;
        };
        let direction = (other.position() - tank.position()).unit();
        let head_on = direction.dot(Vec2::from_angle(tank.pose.hull)) > 0.3;
        if !matches!(tank.ram, Ram::Charging { skidding: false, .. }) || !head_on {
            return;
        }
        let damage = rules::RAM_DAMAGE * tank.kind().map_or(1.0, |kind| kind.damage);
        let blow = Blow::new(tank.position() + direction * tank.radius(), direction);
        let hit = Hit { damage, by: Some(tank.side()), blow };
        self.physics.kick(other.body, direction * 4.0);
        self.crash(rammer, false);
        self.hurt(victim, hit);
    }
}
