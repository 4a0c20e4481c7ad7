//! The gauges round a player's tank: its paint, its surf and its special.

use std::f32::consts::{FRAC_PI_2, PI};

use super::Scene;
use crate::catalog::{Special, rules};
use crate::fx::{Colour, Placement, TankFx, sprite};
use crate::geom::{Vec2, vec2};
use crate::render::layers::Layer;
use crate::sim::{Surf, Tank};

/// The paint gauge is an arc of this many radians, under the tank.
const SWEEP: f32 = 0.7 * PI;
const THICKNESS: f32 = 0.11;

impl Scene<'_> {
    pub(super) fn add_player_gauges(&mut self, tank: &Tank, at: Vec2, fx: &TankFx) {
        self.add_paint_gauge(tank, at, fx);
        if Surf::can_begin(self.battle, tank) {
            let glint = Placement::at(at).scaled(0.76 + 0.03 * self.pulse(1.5));
            self.list[Layer::Shadows].sprite(sprite!("fx/ring"), glint, Colour::WHITE.alpha(0.55));
        }
    }

    pub(super) fn add_storm(&mut self, tank: &Tank, at: Vec2) {
        if tank.special.active() == Some(Special::Storm) {
            let opacity = (tank.special.time_left() * 8.0).min(0.9);
            let cloud = Placement::at(at - vec2(0.0, rules::CLOUD_HEIGHT)).scaled(1.3);
            let tint = Colour::of_side(tank.side).mix(Colour::WHITE, 0.6).alpha(opacity);
            self.list[Layer::Effects].sprite(sprite!("fx/cloud"), cloud, tint);
        }
    }

    fn add_paint_gauge(&mut self, tank: &Tank, at: Vec2, fx: &TankFx) {
        let share = tank.paint / tank.kind.loadout.paint_capacity();
        let is_dry = tank.paint < tank.weapon.cost.max(1.0) || fx.dry > 0.0;
        let alarm = if is_dry { 0.4 + 0.6 * self.pulse(4.0) } else { 0.0 };
        let shake = vec2(0.05 * fx.dry * (self.effects.time * 60.0).sin(), 0.0);
        let (centre, radius) = (at + shake, tank.radius() + 0.48);
        // It fills from the left, which on screen is anticlockwise.
        let left = FRAC_PI_2 + SWEEP / 2.0;
        let fill = if share < 0.25 { Colour::GOLD } else { Colour::WHITE };
        let signs = &mut self.list[Layer::Signs];
        signs.sweep(centre, radius, (left + 0.05, -SWEEP - 0.1), THICKNESS + 0.08, Colour::INK);
        signs.sweep(
            centre,
            radius,
            (left, -SWEEP),
            THICKNESS,
            Colour::WELL.mix(Colour::CORAL, alarm),
        );
        signs.sweep(centre, radius, (left, -SWEEP * share), THICKNESS, fill);
        if is_dry {
            let below = Placement::at(centre + vec2(0.0, radius + 0.45)).scaled(0.55 + 0.1 * alarm);
            self.list[Layer::Effects].sprite(sprite!("ui/dry"), below, Colour::WHITE);
        }
    }
}
