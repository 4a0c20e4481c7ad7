//! rapier with no game round it: the benchmark's baseline.

use rand::RngExt;
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, Vector};

use super::to_rapier;
use crate::catalog::rules;
use crate::geom::{Rect, Vec2, random_direction, seeded_rng, vec2};

/// Balls the size and speed of tanks and shells, bouncing round a box at rapier's defaults.
pub(crate) struct BarePhysics(PhysicsWorld);

impl BarePhysics {
    pub fn new(size: Vec2, tanks: usize, shells: usize) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::ZERO;
        let inside = Rect::at(Vec2::ZERO, size);
        for side in [vec2(-0.5, 0.5), vec2(1.5, 0.5), vec2(0.5, -0.5), vec2(0.5, 1.5)] {
            let wall = ColliderBuilder::cuboid(size.x / 2.0, size.y / 2.0).restitution(1.0);
            world.insert_collider(wall.translation(to_rapier(inside.point(side))), None);
        }
        let mut rng = seeded_rng(1);
        for index in 0..tanks + shells {
            let (radius, speed) =
                if index < tanks { (rules::TANK_RADIUS, 2.5) } else { (rules::SHOT_RADIUS, 8.0) };
            let at = inside.grown(-1.0).point(vec2(rng.random(), rng.random()));
            let body = RigidBodyBuilder::dynamic().translation(to_rapier(at));
            let body = body.linvel(to_rapier(random_direction(&mut rng) * speed));
            world.insert(body, ColliderBuilder::ball(radius).restitution(1.0).friction(0.0));
        }
        Self(world)
    }

    pub fn step(&mut self) {
        self.0.step();
    }
}
