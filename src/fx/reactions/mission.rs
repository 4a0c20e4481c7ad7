//! What doors, switches, pumps and teleporters look like as they act.

use crate::fx::particles::Particle;
use crate::fx::{Badge, Colour, Effects, sprite};
use crate::geom::{Cell, Vec2};
use crate::level::SwitchId;
use crate::sim::Ink;

impl Effects {
    pub(super) fn switch_worked(&mut self, at: Vec2, switch: SwitchId) {
        let colour = Badge::of(switch).colour;
        self.ring(at, 1.6, colour);
        self.twinkle(at, 6, colour);
    }

    pub(super) fn door_moved(&mut self, at: Vec2, switch: SwitchId) {
        self.debris.note_changed_tile(Cell::containing(at));
        self.puffs(at, 2, 0.6, Colour::WHITE.alpha(0.6));
        self.ring(at, 1.0, Badge::of(switch).colour);
    }

    /// A jet of drops from a pump to where its splat lands.
    pub(super) fn jet(&mut self, from: Vec2, to: Vec2, ink: Ink) {
        const SECONDS: f32 = 0.3;
        for share in [0.55, 0.8, 1.0] {
            let drop =
                Particle::new(sprite!("fx/droplet"), from, SECONDS).facing((to - from).unit());
            let drop = drop.tinted(Colour::of_ink(ink).mix(Colour::WHITE, 0.3)).growing(1.4, share);
            self.particles.add(drop.moving((to - from) * share * 3.0 / SECONDS));
        }
    }

    pub(super) fn teleported(&mut self, ends: [Vec2; 2], is_a_tank: bool) {
        for at in ends {
            self.ring(at, if is_a_tank { 1.5 } else { 0.6 }, Colour::WHITE);
            self.twinkle(at, if is_a_tank { 8 } else { 1 }, Colour::CYAN);
        }
    }
}
