//! The marks that treads leave, on the floor and in paint.

use super::{Mark, Placement, sprite};
use crate::catalog::rules;
use crate::geom::Vec2;
use crate::sim::Tank;

/// Tiles between two marks.
const PITCH: f32 = 0.2;

#[derive(Default)]
pub(super) struct Treads {
    last_mark: Option<Vec2>,
}

impl Treads {
    pub fn follow(&mut self, tank: &Tank, marks: &mut Vec<Mark>) {
        let (position, size) = (tank.position(), tank.radius() / rules::TANK_RADIUS);
        if self.last_mark.get_or_insert(position).distance(position) < PITCH * size {
            return;
        }
        self.last_mark = Some(position);
        // Tracks are all that a cloaked tank shows.
        let strength = if tank.is_cloaked() { 0.95 } else { 0.45 };
        let facing = Vec2::from_angle(tank.pose.hull);
        for side in [-0.3, 0.3] {
            let place = Placement::at(position + facing.perp() * side * size)
                .facing(facing)
                .scaled(0.85 * size);
            marks.push(Mark::Stain { sprite: sprite!("fx/tread"), place, strength });
        }
    }
}
