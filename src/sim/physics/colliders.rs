//! Derives rapier's groups and sensors from the collision table.
//!
//! Each class has two group bits: one for its solid collider and one for its sensor.

use rapier2d::prelude::{
    CoefficientCombineRule, Collider, ColliderBuilder, Group, InteractionGroups,
    InteractionTestMode,
};

use super::{Motion, Shape};
use crate::sim::{Class, Response};

const SENSOR_SHIFT: u32 = 16;

pub(super) fn for_class(
    class: Class,
    motion: Motion,
    shape: Shape,
) -> impl Iterator<Item = ColliderBuilder> {
    let outline = || match shape {
        Shape::Circle(radius) => ColliderBuilder::ball(radius),
        Shape::Square(half) => ColliderBuilder::cuboid(half, half),
    };
    let is_solid = partners(class, Response::Block) != 0;
    // Of two classes that trigger, one sensor is enough, and the later class carries it.
    let senses = partners(class, Response::Trigger).trailing_zeros() <= class as u32;
    let solid = is_solid.then(|| with_material(solid(class, outline()), motion));
    solid.into_iter().chain(senses.then(|| sensor(class, outline())))
}

pub(super) fn solid(class: Class, outline: ColliderBuilder) -> ColliderBuilder {
    let filter =
        partners(class, Response::Block) | partners(class, Response::Trigger) << SENSOR_SHIFT;
    outline.collision_groups(groups(1 << class as u32, filter))
}

fn sensor(class: Class, outline: ColliderBuilder) -> ColliderBuilder {
    let triggers = partners(class, Response::Trigger);
    outline.sensor(true).density(0.0).collision_groups(groups(
        1 << (class as u32 + SENSOR_SHIFT),
        triggers | triggers << SENSOR_SHIFT,
    ))
}

pub(super) fn class_of(collider: &Collider) -> Class {
    let bit = collider.collision_groups().memberships.bits().trailing_zeros();
    Class::ALL[(bit % SENSOR_SHIFT) as usize]
}

/// Whether things of this class block a solid collider.
pub(super) fn stops(class: Class, collider: &Collider) -> bool {
    collider.collision_groups().filter.bits() & 1 << class as u32 != 0
}

fn with_material(collider: ColliderBuilder, motion: Motion) -> ColliderBuilder {
    match motion {
        Motion::Driven { mass } => {
            collider.mass(mass).friction(0.0).friction_combine_rule(CoefficientCombineRule::Min)
        }
        Motion::Loose { mass, bounce, .. } => collider
            .mass(mass)
            .restitution(bounce)
            .restitution_combine_rule(CoefficientCombineRule::Max),
        Motion::Fixed => collider,
    }
}

/// A bit for each class that `class` meets with this response.
fn partners(class: Class, response: Response) -> u32 {
    let others = Class::ALL.iter().filter(|&&other| class.meets(other) == response);
    others.fold(0, |bits, &other| bits | 1 << other as u32)
}

fn groups(memberships: u32, filter: u32) -> InteractionGroups {
    let [memberships, filter] = [memberships, filter].map(Group::from_bits_retain);
    InteractionGroups::new(memberships, filter, InteractionTestMode::And)
}
