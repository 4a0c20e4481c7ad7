//! What it looks like when a weakness is found, and when a vent lights or goes out.

use crate::catalog::Weakness;
use crate::fx::{Call, Colour, Effects};
use crate::geom::{Vec2, vec2};
use crate::sim::{Ink, Side, TankId};

impl Effects {
    pub(super) fn laid_open(&mut self, at: Vec2, tank: TankId, weakness: Weakness) {
        let cheer = match weakness {
            Weakness::Coat | Weakness::Skid => "Crash!",
            Weakness::Mirrors => "Dazzled!",
            Weakness::Vents => "Snuffed!",
            Weakness::Beach => "Beached!",
            Weakness::Floor => "Outdone!",
        };
        self.callouts.add(Call::Words(cheer), at - vec2(0.0, 1.0), Colour::GOLD);
        self.crown(at, 3.0, Ink { side: Side::Ours, hue: 0 });
        self.twinkle(at, 14, Colour::GOLD);
        self.tanks.get_mut(tank).into_iter().for_each(|fx| fx.flash = 1.0);
        self.hit_stop = 0.14;
    }

    pub(super) fn steam(&mut self, at: Vec2) {
        self.puffs(at, 9, 1.1, Colour::WHITE.alpha(0.85));
        self.ring(at, 1.6, Colour::TEAL);
    }

    pub(super) fn flare(&mut self, at: Vec2) {
        self.sparks(at, vec2(0.0, -1.0), 10, Colour::FIRE);
        self.ring(at, 1.4, Colour::FIRE);
    }
}
