//! What a turf war and a crowd of players add to the floor: bases, shields and the players' rings.

use std::f32::consts::TAU;

use super::Scene;
use crate::fx::{Colour, Placement, sprite};
use crate::geom::Vec2;
use crate::render::layers::Layer;
use crate::sim::{Side, Tank};

const DASHES: u8 = 10;

impl Scene<'_> {
    pub(super) fn add_bases(&mut self) {
        let Some(war) = self.battle.turf_war() else { return };
        let (radius, turn) = (war.base_radius, 0.3 * self.effects.time);
        for side in Side::BOTH {
            let (at, pale) = (war.base(side), Colour::of_side(side).mix(Colour::WHITE, 0.75));
            let floor = &mut self.list[Layer::Floor];
            floor.disc(at, radius, Colour::INK.alpha(0.22));
            floor.sweep(at, radius, (0.0, TAU), 0.26, Colour::INK);
            for dash in 0..DASHES {
                let pitch = TAU / f32::from(DASHES);
                floor.sweep(at, radius, (turn + pitch * f32::from(dash), 0.72 * pitch), 0.13, pale);
            }
            let emblem = Placement::at(at).scaled(0.6 * radius / sprite!("ui/armour").canvas.x);
            floor.flashed_sprite(sprite!("ui/armour"), emblem, pale.alpha(0.5), 1.0);
        }
    }

    /// A bubble while it cannot be hurt, and a ring in its player's colour if there are several.
    pub(super) fn add_seat_marks(&mut self, tank: &Tank, at: Vec2) {
        if tank.is_shielded() {
            let fading = (tank.timers.mercy as f32 / 60.0).min(1.0);
            let (mesh, radius) = (&mut self.list[Layer::Foremost], tank.radius() + 0.3);
            mesh.disc(at, radius, Colour::WHITE.alpha(0.12 * fading));
            mesh.sweep(at, radius, (0.0, TAU), 0.05, Colour::WHITE.alpha(fading));
        }
        if let Some(seat) =
            tank.seat().filter(|_| self.battle.is_followed(tank) && self.battle.players().len() > 1)
        {
            let (floor, radius) = (&mut self.list[Layer::Shadows], tank.radius() + 0.34);
            floor.disc(at, radius + 0.05, Colour::INK);
            floor.disc(at, radius, Colour::of_seat(seat));
        }
    }
}
