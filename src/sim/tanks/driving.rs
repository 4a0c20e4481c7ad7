//! How a command moves a hull and a turret.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::catalog::{TICK, rules};
use crate::geom::{Cell, Vec2, turn_between, turn_toward};
use crate::sim::{Battle, Blow, Command, Tank, TankId, map};

/// A `dash` is the velocity of a surf, which owes nothing to grip or to the engine.
pub(super) fn drive(battle: &mut Battle, id: TankId, command: Command, dash: Option<Vec2>) {
    let wanted = command.drive * battle.speed_of(&battle.tanks[id]);
    let grip = battle.grip_at(battle.tanks[id].position());
    let drift = battle.drift_at(battle.tanks[id].position(), command.drive != Vec2::ZERO);
    let tank = &mut battle.tanks[id];
    // Over the ground that it is on, which may be a belt.
    let velocity = battle.physics.velocity(tank.body) - drift;
    let driven = velocity + (wanted - velocity).limit(grip * TICK);
    battle.physics.set_velocity(tank.body, dash.unwrap_or(driven) + drift);
    let held_up = velocity.dot(wanted) < 0.25 * wanted.length_squared();
    tank.strain = if held_up { tank.strain + 1 } else { 0 };

    if let Some(dash) = dash {
        tank.pose.hull = turn_toward(tank.pose.hull, dash.angle(), 3.0 * rules::HULL_TURN * TICK);
    } else if command.drive.length_squared() > 0.01 {
        tank.pose.hull = turn_hull(tank, command.drive.angle());
    }
    if command.aim != Vec2::ZERO {
        tank.pose.turret =
            turn_toward(tank.pose.turret, command.aim.angle(), turret_speed(tank) * TICK);
    }
    if crushes(tank) {
        crush_ahead(battle, id, command.drive.unit());
    }
}

/// A boss crushes what is in its way at once, and a brain when it has been held up.
pub(in crate::sim) fn crushes(tank: &Tank) -> bool {
    tank.is_boss() || (tank.has_brain() && tank.strain >= rules::GRIND_TIME)
}

/// Breaks the bricks and glass that a tank is pressing on.
pub(in crate::sim) fn crush_ahead(battle: &mut Battle, id: TankId, direction: Vec2) {
    let (position, reach) = (battle.tanks[id].position(), battle.tanks[id].radius() + 0.15);
    for cell in Cell::under(position, reach) {
        let touch = cell.area().nearest(position);
        if touch.distance(position) < reach && (touch - position).dot(direction) > 0.0 {
            map::break_tile(battle, cell, Blow::new(touch, direction));
        }
    }
}

fn turn_hull(tank: &Tank, heading: f32) -> f32 {
    // A player's tank backs up sooner than spin right round. Brains lead with their noses.
    let reverses =
        !tank.has_brain() && turn_between(tank.pose.hull, heading).abs() > FRAC_PI_2 + 0.9;
    let rate = rules::HULL_TURN * rules::TANK_RADIUS / tank.radius();
    turn_toward(tank.pose.hull, if reverses { heading + PI } else { heading }, rate * TICK)
}

/// Radians a second.
fn turret_speed(tank: &Tank) -> f32 {
    // Paint opens a boss's hatch instead.
    let gummed_up = tank.coat.is_some() && !tank.is_boss();
    tank.kind.turret.to_radians() * if gummed_up { rules::COATED_TURRET } else { 1.0 }
}
