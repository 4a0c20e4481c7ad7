//! What a boss's landing and its long death look like.

use rand::RngExt;

use crate::fx::{Colour, Effects};
use crate::geom::{Vec2, random_direction};

impl Effects {
    pub fn boss_lands(&mut self, at: Vec2) {
        self.shake = 0.9;
        self.ring(at, 4.0, Colour::WHITE);
        self.ring(at, 2.8, Colour::PINK);
        self.droplets(at, Vec2::ZERO, 22, 2.6, Colour::PINK);
    }

    /// One of the explosions that go on round its wreck.
    pub fn aftershock(&mut self, wreck: Vec2) {
        let at = wreck + random_direction(&mut self.rng) * self.rng.random_range(0.6..1.9);
        self.shake = self.shake.max(0.7);
        self.fireball(at, 1.0);
    }
}
