//! How a command moves a hull and a turret, and what the ground does to that.

use std::f32::consts::{FRAC_PI_2, PI};

use super::{Battle, Blow, Command, Crew, Side, Tank, TankId};
use crate::catalog::{TICK, rules};
use crate::geom::{Cell, Vec2, turn_between, turn_toward};
use crate::level::Tile;

impl Battle {
    pub(super) fn drive(&mut self, id: TankId, command: Command) {
        let wanted = command.drive * self.speed_of(&self.tanks[id]);
        let grip = self.grip_at(self.tanks[id].position());
        let tank = &mut self.tanks[id];

        let velocity = self.physics.velocity(tank.body);
        self.physics.set_velocity(tank.body, velocity + (wanted - velocity).limit(grip * TICK));
        let held_up = velocity.dot(wanted) < 0.25 * wanted.length_squared();
        tank.strain = if held_up { tank.strain + 1 } else { 0 };

        if command.drive.length_squared() > 0.01 {
            tank.pose.hull = turn_hull(tank, command.drive.angle());
        }
        if command.aim != Vec2::ZERO {
            tank.pose.turret =
                turn_toward(tank.pose.turret, command.aim.angle(), turret_speed(tank) * TICK);
        }
        if tank.is_boss() || (tank.side() == Side::Theirs && tank.strain >= rules::GRIND_TIME) {
            self.crush_ahead(id, command.drive.unit());
        }
    }

    /// A tank's top speed on the ground that it is on.
    pub fn speed_of(&self, tank: &Tank) -> f32 {
        tank.top_speed()
            * match self.paint.owner_at(tank.position()) {
                None => 1.0,
                Some(side) if side == tank.side() => rules::OWN_PAINT_SPEED,
                Some(_) => rules::THEIR_PAINT_SPEED,
            }
    }

    pub fn grip_at(&self, point: Vec2) -> f32 {
        let slippery =
            self.terrain.tile_at(point) == Tile::Ice && self.paint.owner_at(point).is_none();
        if slippery { rules::ICE_GRIP } else { rules::GRIP }
    }

    /// Breaks the bricks and glass that a tank is pressing on.
    pub(super) fn crush_ahead(&mut self, id: TankId, direction: Vec2) {
        let (position, reach) = (self.tanks[id].position(), self.tanks[id].radius() + 0.15);
        for cell in Cell::under(position, reach) {
            let touch = cell.area().nearest(position);
            if touch.distance(position) < reach && (touch - position).dot(direction) > 0.0 {
                self.break_tile(cell, Blow::new(touch, direction));
            }
        }
    }
}

fn turn_hull(tank: &Tank, heading: f32) -> f32 {
    // A player's tank backs up sooner than spin right round. Enemies lead with their noses.
    let reverses =
        tank.side() == Side::Ours && turn_between(tank.pose.hull, heading).abs() > FRAC_PI_2 + 0.9;
    let rate = rules::HULL_TURN * rules::TANK_RADIUS / tank.radius();
    turn_toward(tank.pose.hull, if reverses { heading + PI } else { heading }, rate * TICK)
}

/// Radians a second.
fn turret_speed(tank: &Tank) -> f32 {
    let degrees = match &tank.crew {
        Crew::Player { .. } => rules::PLAYER_TURRET,
        Crew::Enemy(kind) => kind.turret,
    };
    // Paint opens a boss's hatch instead.
    let gummed_up = tank.coat.is_some() && !tank.is_boss();
    degrees.to_radians() * if gummed_up { rules::COATED_TURRET } else { 1.0 }
}
