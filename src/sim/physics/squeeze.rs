//! Keeps bodies out of walls.
//!
//! A fast body is well inside a wall before rapier finds the contact, and a contact is a spring,
//! which gives way when a heavy body presses on a light one. So after each step, a body
//! that has sunk in is put back.

use rapier2d::prelude::{PhysicsWorld, RigidBody};

use super::seams::Seams;
use super::{colliders, from_rapier, to_rapier};
use crate::geom::{Cell, Vec2};

/// The share of its radius by which a body may sink in. A resting contact needs a little.
const SLACK: f32 = 0.05;
/// A corner takes two moves, and a gap that is too narrow for the body takes more.
const MOST_MOVES: usize = 8;

pub(super) fn push_out_of_walls(world: &mut PhysicsWorld, tiles: &Seams) {
    let bodies = world.active_bodies();
    let sunk = bodies.filter_map(|(handle, body)| Some((handle, way_out(world, body, tiles)?)));
    for (handle, to) in Vec::from_iter(sunk) {
        world.bodies[handle].set_translation(to_rapier(to), true);
    }
}

/// Where to put a body, if it is too deep in a wall. A square counts as the circle inside it.
fn way_out(world: &PhysicsWorld, body: &RigidBody, tiles: &Seams) -> Option<Vec2> {
    let mut parts = body.colliders().iter().map(|&handle| &world.colliders[handle]);
    let solid = parts.find(|collider| !collider.is_sensor())?;
    let core = solid.shape().ccd_thickness() * (1.0 - SLACK);
    let is_wall = |cell| tiles.class_at(cell).is_some_and(|class| colliders::stops(class, solid));
    // The nearest wall goes first, so that the corner of the next tile cannot push sideways.
    let push = |&at: &Vec2| {
        let walls = Cell::under(at, core).filter(|&cell| is_wall(cell));
        let offsets = walls.map(|cell| at - cell.area().nearest(at));
        let offset = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
        let depth = core - offset.length();
        (depth > 1e-4).then(|| at + offset.unit() * depth)
    };
    let first = push(&from_rapier(body.translation()));
    std::iter::successors(first, push).take(MOST_MOVES).last()
}
