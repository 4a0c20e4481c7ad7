//! The only code that talks to rapier. It speaks of things, where rapier speaks of colliders.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod bare;
mod colliders;
pub(super) mod collision;
mod seams;
mod squeeze;
mod state;
#[cfg(test)]
mod tests;
mod walls;

use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::prelude as rapier;
use rapier2d::prelude::{ColliderBuilder, RigidBodyBuilder};

use super::{Class, Response, Terrain};
use crate::catalog::rules::SHOT_RADIUS;
use crate::geom::{Buckets, Cell, Rect, Vec2, vec2};
use state::Rapier;
use walls::Walls;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Body(rapier::RigidBodyHandle);

impl serde::Serialize for Body {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.into_raw_parts().serialize(serializer)
    }
}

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

/// A shot in flight: a circle that pushes nothing and is pushed by nothing. Shots are many and
/// fast, and would stretch every branch of rapier's tree at every tick, so they stay out of it.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(crate) struct Flyer<T> {
    pub thing: T,
    pub class: Class,
    pub at: Vec2,
}

/// Two things that touch. However many colliders they have, there is one of each response.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Contact<T> {
    /// The lesser first.
    pub things: (T, T),
    pub response: Response,
}

#[derive(Clone, serde::Serialize)]
pub(crate) struct Physics<T> {
    world: Rapier,
    /// The thing of each body, by the index of its handle.
    things: Vec<T>,
    /// What stands for the terrain in a contact.
    terrain_thing: T,
    /// These follow from the terrain, and their colliders are in `world`.
    #[serde(skip)]
    walls: Walls,
    flyers: Buckets<Flyer<T>>,
}

impl<T: Copy + Ord> Physics<T> {
    pub fn new(terrain: &Terrain, terrain_thing: T) -> Self {
        let mut world = Rapier(rapier::PhysicsWorld::new());
        world.gravity = rapier::Vector::ZERO;
        let walls = Walls::new(&mut world, terrain);
        let flyers = Buckets::over(terrain.tiles());
        Self { world, things: Vec::new(), terrain_thing, walls, flyers }
    }

    /// Takes in the tiles that have changed.
    pub fn refresh_walls(&mut self, terrain: &Terrain, changed: &[Cell]) {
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

    /// Nothing moves a fixed body but `place`.
    pub fn set_fixed(&mut self, body: Body, is_fixed: bool) {
        let wanted =
            if is_fixed { rapier::RigidBodyType::Fixed } else { rapier::RigidBodyType::Dynamic };
        if self.world.bodies[body.0].body_type() != wanted {
            self.world.bodies[body.0].set_body_type(wanted, true);
        }
    }

    pub fn add_mass(&mut self, body: Body, mass: f32) {
        self.world.bodies[body.0].set_additional_mass(mass, true);
    }

    pub fn lock_rotation(&mut self, body: Body) {
        self.world.bodies[body.0].lock_rotations(true, true);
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

    /// Replaces the flyers with these.
    pub fn place_flyers(&mut self, flyers: impl Iterator<Item = Flyer<T>>) {
        self.flyers.clear();
        flyers.for_each(|flyer| self.flyers.insert(flyer, flyer.at));
    }

    /// Advances one tick.
    pub fn step(&mut self) {
        self.world.step_with_events(&self.walls.seams, &());
        squeeze::push_out_of_walls(&mut self.world, &self.walls.seams);
    }

    /// The things that may have moved in the last step.
    pub fn awake(&self) -> impl Iterator<Item = T> {
        self.world
            .active_bodies()
            .map(|(handle, _)| self.things[handle.into_raw_parts().0 as usize])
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
        let of_bodies = blocks.chain(triggers).filter_map(|(a, b, response)| {
            let thing = |handle| Some(self.thing_of(self.world.colliders.get(handle)?));
            Some(((thing(a)?, thing(b)?), response))
        });
        let of_flyers = self.crossings().chain(self.strikes());
        let mut contacts: Vec<_> = of_bodies
            .chain(of_flyers.map(|pair| (pair, Response::Trigger)))
            .map(|((a, b), response)| Contact { things: (a.min(b), a.max(b)), response })
            .collect();
        contacts.sort_unstable();
        contacts.dedup();
        contacts
    }

    /// The flyers that touch and trigger each other. Only the earlier class of the two looks for
    /// the other, so a crowd of the enemy's shells on one tile costs nothing.
    fn crossings(&self) -> impl Iterator<Item = (T, T)> {
        const REACH: f32 = 2.0 * SHOT_RADIUS;
        let looks_for = |own: Class, other| own <= other && own.meets(other) == Response::Trigger;
        let lookers = self.flyers.all().filter(move |flyer| {
            Class::ALL[flyer.class as usize..].iter().any(|&other| looks_for(flyer.class, other))
        });
        lookers.flat_map(move |flyer| {
            let near = self.flyers.within(Rect::centred(flyer.at, Vec2::splat(2.0 * REACH)));
            near.filter(move |it| looks_for(flyer.class, it.class))
                .filter(|it| it.thing != flyer.thing && flyer.at.distance(it.at) <= REACH)
                .map(|other| (flyer.thing, other.thing))
        })
    }

    /// Each flyer that touches a body which it triggers, with that body.
    fn strikes(&self) -> Vec<(T, T)> {
        let mut strikes = Vec::new();
        let mut test = |flyer: &Flyer<T>, collider: &rapier::Collider| {
            let (shape, at) = (collider.shape(), to_rapier(flyer.at));
            if flyer.class.meets(colliders::class_of(collider)) == Response::Trigger
                && shape.distance_to_point(collider.position(), at, true) <= SHOT_RADIUS
            {
                strikes.push((flyer.thing, self.thing_of(collider)));
            }
        };
        // It goes through whichever are far fewer: a map may hold 60,000 barrels.
        if 16 * self.flyers.all().len() < self.world.colliders.len() {
            for flyer in self.flyers.all() {
                let near =
                    self.colliders_within(Rect::centred(flyer.at, Vec2::splat(2.0 * SHOT_RADIUS)));
                near.filter(|it| !is_wall(it)).for_each(|collider| test(flyer, collider));
            }
        } else {
            for (_, collider) in self.world.colliders.iter().filter(|(_, it)| !is_wall(it)) {
                let near = self.flyers.within(bounds_of(collider).grown(SHOT_RADIUS));
                near.for_each(|flyer| test(flyer, collider));
            }
        }
        strikes
    }

    fn colliders_within(&self, area: Rect) -> impl Iterator<Item = &rapier::Collider> {
        let bounds = Aabb::new(to_rapier(area.min), to_rapier(area.max));
        let found = self.world.intersect_aabb_conservative(bounds, rapier::QueryFilter::default());
        found.map(|(_, collider)| collider)
    }

    /// The bodies whose bounds touched `area` at the last step, in a stable order.
    pub fn within(&self, area: Rect) -> Vec<T> {
        let mut things = Vec::from_iter(self.colliders_within(area).map(|it| self.thing_of(it)));
        things.sort_unstable();
        things.dedup();
        things
    }

    /// The flyers that were last placed in `area`, in a stable order.
    pub fn flyers_within(&self, area: Rect) -> impl Iterator<Item = T> {
        self.flyers.within(area).map(|flyer| flyer.thing)
    }

    /// The merged rectangles that stand for walls and water.
    pub fn wall_rects(&self) -> impl Iterator<Item = Rect> {
        let colliders = self.world.colliders.iter().filter(|(_, collider)| is_wall(collider));
        colliders.map(|(_, collider)| bounds_of(collider))
    }

    fn thing_of(&self, collider: &rapier::Collider) -> T {
        collider
            .parent()
            .map_or(self.terrain_thing, |body| self.things[body.into_raw_parts().0 as usize])
    }
}

fn is_wall(collider: &rapier::Collider) -> bool {
    collider.parent().is_none()
}

fn bounds_of(collider: &rapier::Collider) -> Rect {
    let bounds = collider.compute_aabb();
    Rect { min: from_rapier(bounds.mins), max: from_rapier(bounds.maxs) }
}

fn to_rapier(vector: Vec2) -> rapier::Vector {
    rapier::Vector::new(vector.x, vector.y)
}

fn from_rapier(vector: rapier::Vector) -> Vec2 {
    vec2(vector.x, vector.y)
}
