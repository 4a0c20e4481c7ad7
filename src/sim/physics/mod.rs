//! The only code that talks to rapier. It speaks of things, where rapier speaks of colliders.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod bare;
mod colliders;
mod seams;
#[cfg(test)]
mod tests;
mod walls;

use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::prelude as rapier;
use rapier2d::prelude::{ColliderBuilder, RigidBodyBuilder};

use super::{Class, Response, Terrain, WallHit};
use crate::catalog::rules::SHOT_RADIUS;
use crate::geom::{Cell, Rect, Vec2, vec2};
use walls::Walls;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Body(rapier::RigidBodyHandle);

/// How a body moves.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Motion {
    Fixed,
    /// Goes at the velocity that it is given, with no friction to catch on and no spin.
    Driven {
        mass: f32,
    },
    /// Slides and spins to a halt.
    Loose {
        mass: f32,
        drag: f32,
        bounce: f32,
    },
    /// Moved by [`Physics::fly`], which sweeps the tiles, so that no speed tunnels.
    Flying,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    Circle(f32),
    /// Half of its side.
    Square(f32),
}

/// Two things that touch. However many colliders they have, there is one of each response.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Contact<T> {
    /// The lesser first.
    pub things: (T, T),
    pub response: Response,
}

pub(crate) struct Physics<T> {
    world: rapier::PhysicsWorld,
    /// The thing of each body, by the index of its handle.
    things: Vec<T>,
    /// What stands for the terrain in a contact.
    terrain_thing: T,
    walls: Walls,
}

impl<T: Copy + Ord> Physics<T> {
    pub fn new(terrain: &Terrain, terrain_thing: T) -> Self {
        let mut world = rapier::PhysicsWorld::new();
        world.gravity = rapier::Vector::ZERO;
        let walls = Walls::new(&mut world, terrain);
        Self { world, things: Vec::new(), terrain_thing, walls }
    }

    /// Takes in a tile that has changed.
    pub fn refresh_walls(&mut self, terrain: &Terrain, changed: Cell) {
        self.walls.rebuild_around(&mut self.world, terrain, changed);
    }

    /// Adds a thing with the colliders that the collision table asks of its class.
    pub fn add(&mut self, thing: T, class: Class, motion: Motion, shape: Shape, at: Vec2) -> Body {
        let body = self.add_bare(thing, motion, at);
        for collider in colliders::for_class(class, motion, shape) {
            self.attach(body, collider);
        }
        body
    }

    fn add_bare(&mut self, thing: T, motion: Motion, at: Vec2) -> Body {
        let builder = match motion {
            Motion::Fixed => RigidBodyBuilder::fixed(),
            Motion::Driven { .. } => RigidBodyBuilder::dynamic().lock_rotations().can_sleep(false),
            Motion::Loose { drag, .. } => {
                RigidBodyBuilder::dynamic().linear_damping(drag).angular_damping(drag)
            }
            Motion::Flying => RigidBodyBuilder::kinematic_velocity_based(),
        };
        let handle = self.world.insert_body(builder.translation(to_rapier(at)));
        let index = handle.into_raw_parts().0 as usize;
        self.things.resize(self.things.len().max(index + 1), thing);
        self.things[index] = thing;
        Body(handle)
    }

    fn attach(&mut self, body: Body, collider: ColliderBuilder) {
        self.world.insert_collider(collider, Some(body.0));
    }

    pub fn remove(&mut self, body: Body) {
        self.world.remove_body(body.0);
    }

    pub fn position(&self, body: Body) -> Vec2 {
        from_rapier(self.world.bodies[body.0].translation())
    }

    /// The unit vector along the body's own x axis.
    pub fn facing(&self, body: Body) -> Vec2 {
        let rotation = self.world.bodies[body.0].rotation();
        vec2(rotation.re, rotation.im)
    }

    pub fn velocity(&self, body: Body) -> Vec2 {
        from_rapier(self.world.bodies[body.0].linvel())
    }

    pub fn place(&mut self, body: Body, at: Vec2) {
        self.world.bodies[body.0].set_translation(to_rapier(at), true);
    }

    pub fn set_velocity(&mut self, body: Body, velocity: Vec2) {
        self.world.bodies[body.0].set_linvel(to_rapier(velocity), true);
    }

    pub fn set_facing(&mut self, body: Body, facing: Vec2) {
        self.world.bodies[body.0].set_rotation(rapier::Rotation::new(facing.angle()), true);
    }

    pub fn set_spin(&mut self, body: Body, radians_a_second: f32) {
        self.world.bodies[body.0].set_angvel(radians_a_second, true);
    }

    pub fn kick(&mut self, body: Body, change: Vec2) {
        self.set_velocity(body, self.velocity(body) + change);
    }

    /// Moves a flying body, as far as the first tile that blocks its class.
    pub fn fly(
        &mut self,
        body: Body,
        class: Class,
        travel: Vec2,
        terrain: &Terrain,
    ) -> Option<WallHit> {
        let from = self.position(body);
        let hit = terrain.sweep(from, travel, SHOT_RADIUS, |tile| {
            tile.class().is_some_and(|tile| class.meets(tile) == Response::Block)
        });
        self.place(body, hit.map_or(from + travel, |hit| hit.at));
        hit
    }

    /// Advances one tick.
    pub fn step(&mut self) {
        self.world.step_with_events(&self.walls.seams, &());
    }

    /// Every pair of things that touches, in a stable order.
    pub fn contacts(&self) -> Vec<Contact<T>> {
        let narrow_phase = &self.world.narrow_phase;
        let blocks = narrow_phase
            .contact_pairs()
            .filter(|pair| pair.has_any_active_contact())
            .map(|pair| (pair.collider1, pair.collider2, Response::Block));
        let triggers = narrow_phase
            .intersection_pairs()
            .filter(|&(_, _, overlap)| overlap)
            .map(|(a, b, _)| (a, b, Response::Trigger));
        let mut contacts: Vec<_> = blocks
            .chain(triggers)
            .filter_map(|(a, b, response)| {
                let [a, b] = [a, b].map(|handle| self.world.colliders.get(handle));
                let (a, b) = (self.thing_of(a?), self.thing_of(b?));
                Some(Contact { things: (a.min(b), a.max(b)), response })
            })
            .collect();
        contacts.sort_unstable();
        contacts.dedup();
        contacts
    }

    /// The things whose bounds touched `area` at the last step, in a stable order.
    pub fn within(&self, area: Rect) -> Vec<T> {
        let bounds = Aabb::new(to_rapier(area.min), to_rapier(area.max));
        let found = self.world.intersect_aabb_conservative(bounds, rapier::QueryFilter::default());
        let mut things: Vec<T> = found.map(|(_, collider)| self.thing_of(collider)).collect();
        things.sort_unstable();
        things.dedup();
        things
    }

    /// The merged rectangles that stand for walls and water.
    pub fn wall_rects(&self) -> impl Iterator<Item = Rect> {
        let colliders =
            self.world.colliders.iter().filter(|(_, collider)| collider.parent().is_none());
        colliders
            .map(|(_, collider)| collider.compute_aabb())
            .map(|bounds| Rect { min: from_rapier(bounds.mins), max: from_rapier(bounds.maxs) })
    }

    fn thing_of(&self, collider: &rapier::Collider) -> T {
        collider
            .parent()
            .map_or(self.terrain_thing, |body| self.things[body.into_raw_parts().0 as usize])
    }
}

fn to_rapier(vector: Vec2) -> rapier::Vector {
    rapier::Vector::new(vector.x, vector.y)
}

fn from_rapier(vector: rapier::Vector) -> Vec2 {
    vec2(vector.x, vector.y)
}
