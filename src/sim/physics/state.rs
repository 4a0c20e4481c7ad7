//! Copying and hashing rapier's world, which offers neither.

use derive_more::{Deref, DerefMut};
use rapier2d::prelude::PhysicsWorld;
use serde::{Serialize, Serializer};

use super::{bounds_of, from_rapier};

#[derive(Deref, DerefMut)]
pub(super) struct Rapier(pub PhysicsWorld);

impl Clone for Rapier {
    /// The pipelines hold only scratch space, so the copy takes fresh ones.
    fn clone(&self) -> Self {
        Self(PhysicsWorld {
            gravity: self.gravity,
            integration_parameters: self.integration_parameters,
            physics_pipeline: Default::default(),
            collision_pipeline: Default::default(),
            islands: self.islands.clone(),
            broad_phase: self.broad_phase.clone(),
            narrow_phase: self.narrow_phase.clone(),
            bodies: self.bodies.clone(),
            colliders: self.colliders.clone(),
            impulse_joints: self.impulse_joints.clone(),
            multibody_joints: self.multibody_joints.clone(),
            soft_bodies: self.soft_bodies.clone(),
            ccd_solver: self.ccd_solver.clone(),
        })
    }
}

impl Serialize for Rapier {
    /// What the next step starts from: each body's motion and sleep, each collider's place, and
    /// the contacts in their order, with the impulses that the solver carries over.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bodies = self.bodies.iter().map(|(handle, body)| {
            let place = (from_rapier(body.translation()), body.rotation().re, body.rotation().im);
            let sleep = (body.is_sleeping(), body.activation().time_since_can_sleep);
            (handle.into_raw_parts(), place, from_rapier(body.linvel()), body.angvel(), sleep)
        });
        let colliders = self.colliders.iter().map(|(handle, collider)| {
            let bounds = bounds_of(collider);
            (handle.into_raw_parts(), bounds.min, bounds.max)
        });
        let contacts = self.narrow_phase.contact_pairs().map(|pair| {
            let points = pair.manifolds().iter().flat_map(|manifold| &manifold.points);
            let impulses = Vec::from_iter(points.map(|point| point.data.warmstart_impulse));
            (pair.collider1.into_raw_parts(), pair.collider2.into_raw_parts(), impulses)
        });
        (Vec::from_iter(bodies), Vec::from_iter(colliders), Vec::from_iter(contacts))
            .serialize(serializer)
    }
}
