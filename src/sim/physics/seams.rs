//! Makes the rectangles of a wall feel like one surface.
//!
//! Where two rectangles meet, each still has a corner, which would trip a tank and stop a crate.
//! A contact that pushes out of a face which the next rectangle buries is dropped.

use rapier2d::prelude::{ContactModificationContext, PhysicsHooks};

use super::{colliders, from_rapier};
use crate::geom::{Cell, Grid, Vec2, vec2};
use crate::sim::Class;

/// How far to either side of a face its two tiles are looked for.
const PROBE: f32 = 0.02;
/// A body that is deeper in a wall than this needs every push that it can get.
const SHALLOW: f32 = 0.15;

/// The class of each tile.
#[derive(Clone)]
pub(super) struct Seams(pub Grid<Option<Class>>);

impl Seams {
    pub fn class_at(&self, cell: Cell) -> Option<Class> {
        self.0.get(cell).copied().unwrap_or(Some(Class::Wall))
    }
}

impl PhysicsHooks for Seams {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let [first, second] = [context.collider1, context.collider2].map(|c| &context.colliders[c]);
        let wall_is_first = first.parent().is_none();
        let (wall, body) = if wall_is_first { (first, second) } else { (second, first) };
        let Some(manifold) = context.rigid_mut() else { return };
        let outward = from_rapier(*manifold.normal) * if wall_is_first { 1.0 } else { -1.0 };
        let is_buried = |point: Vec2| {
            let inward = from_rapier(wall.translation()) - point;
            let inside = point + vec2(inward.x.signum(), inward.y.signum()) * PROBE;
            [vec2(outward.x, 0.0), vec2(0.0, outward.y)].into_iter().any(|push| {
                let beyond = Cell::containing(inside + push.unit() * 2.0 * PROBE);
                push.length() > 1e-3
                    && beyond != Cell::containing(inside)
                    && self.class_at(beyond).is_some_and(|class| colliders::stops(class, body))
            })
        };
        manifold.solver_contacts.retain(|contact| {
            let on_wall = if wall_is_first { contact.anchor1 } else { contact.anchor2 };
            contact.dist < -SHALLOW || !is_buried(from_rapier(on_wall))
        });
    }
}
