//! The marks that treads leave, in dust or in the paint that they have picked up.

use super::{Colour, Mark, Placement, sprite};
use crate::catalog::rules;
use crate::geom::Vec2;
use crate::sim::{Battle, Side, Tank};

/// Tiles between two marks.
const PITCH: f32 = 0.2;
/// The marks that wet treads leave before they run dry.
const WET_MARKS: u8 = 16;

#[derive(Default)]
pub(super) struct Treads {
    last_mark: Option<Vec2>,
    wet: Option<(Side, u8)>,
}

impl Treads {
    pub fn follow(&mut self, tank: &Tank, battle: &Battle, marks: &mut Vec<Mark>) {
        let (position, size) = (tank.position(), tank.radius() / rules::TANK_RADIUS);
        if self.last_mark.get_or_insert(position).distance(position) < PITCH * size {
            return;
        }
        self.last_mark = Some(position);
        let dust = Colour::hex(0x5a5560);
        let colour = match (battle.paint().owner_at(position), &mut self.wet) {
            (Some(side), wet) => {
                *wet = Some((side, WET_MARKS));
                Colour::of_side(side).mix(Colour::INK, 0.45).alpha(0.2)
            }
            (None, Some((side, left @ 1..))) => {
                *left -= 1;
                Colour::of_side(*side).alpha(0.15 + 0.7 * f32::from(*left) / f32::from(WET_MARKS))
            }
            // Tracks are all that a cloaked tank shows.
            (None, _) => dust.alpha(if tank.is_cloaked() { 0.42 } else { 0.12 }),
        };
        let facing = Vec2::from_angle(tank.pose.hull);
        for side in [-0.3, 0.3] {
            let place = Placement::at(position + facing.perp() * side * size)
                .facing(facing)
                .scaled(0.85 * size);
            marks.push(Mark::Stamp { sprite: sprite!("fx/tread"), place, colour });
        }
    }
}
