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

/// A shot: a sensor with no body, which the solver never has to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flyer(rapier::ColliderHandle);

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
    /// The thing of each collider that is no wall, by the index of its handle.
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
        let body = self.add_bare(motion, at);
        for collider in colliders::for_class(class, motion, shape) {
            self.attach(thing, Some(body), collider);
        }
        body
    }

    fn add_bare(&mut self, motion: Motion, at: Vec2) -> Body {
        let builder = match motion {
            Motion::Fixed => RigidBodyBuilder::fixed(),
            Motion::Driven { .. } => RigidBodyBuilder::dynamic().lock_rotations().can_sleep(false),
            Motion::Loose { drag, .. } => {
                RigidBodyBuilder::dynamic().linear_damping(drag).angular_damping(drag)
            }
        };
        Body(self.world.insert_body(builder.translation(to_rapier(at))))
    }

    fn attach(
        &mut self,
        thing: T,
        body: Option<Body>,
        collider: ColliderBuilder,
    ) -> rapier::ColliderHandle {
        let handle = self.world.insert_collider(collider, body.map(|body| body.0));
        let index = handle.into_raw_parts().0 as usize;
        self.things.resize(self.things.len().max(index + 1), thing);
        self.things[index] = thing;
        handle
    }

    pub fn add_flyer(&mut self, thing: T, class: Class, at: Vec2) -> Flyer {
        Flyer(self.attach(thing, None, colliders::flying(class).translation(to_rapier(at))))
    }

    pub fn remove_flyer(&mut self, flyer: Flyer) {
        self.world.remove_collider(flyer.0);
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

    /// Moves a flyer as far as the first tile that blocks its class, and tells where that is.
    /// It sweeps the tiles, so that no speed tunnels.
    pub fn fly(
        &mut self,
        flyer: Flyer,
        class: Class,
        travel: Vec2,
        terrain: &Terrain,
    ) -> (Vec2, Option<WallHit>) {
        let sensor = &mut self.world.colliders[flyer.0];
        let from = from_rapier(sensor.translation());
        let hit = terrain.sweep(from, travel, SHOT_RADIUS, |tile| {
            tile.class().is_some_and(|tile| class.meets(tile) == Response::Block)
        });
        let to = hit.map_or(from + travel, |hit| hit.at);
        sensor.set_translation(to_rapier(to));
        (to, hit)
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
                let thing = |handle| Some(self.thing_of(handle, self.world.colliders.get(handle)?));
                let (a, b) = (thing(a)?, thing(b)?);
                Some(Contact { things: (a.min(b), a.max(b)), response })
            })
            .collect();
        contacts.sort_unstable();
        contacts.dedup();
        contacts
    }

    /// The things whose bounds touched `area` at the last step, in a stable order.
    pub fn within(&self, area: Rect) -> Vec<T> {
        self.within_where(area, Some)
    }

    /// What `pick` makes of those things. A crowd of shots is cheaper to drop than to sort.
    pub fn within_where<U: Ord>(&self, area: Rect, pick: impl Fn(T) -> Option<U>) -> Vec<U> {
        let bounds = Aabb::new(to_rapier(area.min), to_rapier(area.max));
        let found = self.world.intersect_aabb_conservative(bounds, rapier::QueryFilter::default());
        let mut things: Vec<U> =
            found.filter_map(|(handle, it)| pick(self.thing_of(handle, it))).collect();
        things.sort_unstable();
        things.dedup();
        things
    }

    /// The merged rectangles that stand for walls and water.
    pub fn wall_rects(&self) -> impl Iterator<Item = Rect> {
        let colliders = self.world.colliders.iter().filter(|(_, collider)| is_wall(collider));
        colliders
            .map(|(_, collider)| collider.compute_aabb())
            .map(|bounds| Rect { min: from_rapier(bounds.mins), max: from_rapier(bounds.maxs) })
    }

    fn thing_of(&self, handle: rapier::ColliderHandle, collider: &rapier::Collider) -> T {
        if is_wall(collider) {
            self.terrain_thing
        } else {
            self.things[handle.into_raw_parts().0 as usize]
        }
    }
}

fn is_wall(collider: &rapier::Collider) -> bool {
    collider.parent().is_none() && !collider.is_sensor()
}

fn to_rapier(vector: Vec2) -> rapier::Vector {
    rapier::Vector::new(vector.x, vector.y)
}

fn from_rapier(vector: rapier::Vector) -> Vec2 {
    vec2(vector.x, vector.y)
}
