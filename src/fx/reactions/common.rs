//! The effects that many events share: explosions, sparks, smoke, rings and stars.

use crate::fx::particles::Particle;
use crate::fx::{Colour, Effects, Mark, Placement, sprite};
use crate::geom::{Vec2, random_direction};

impl Effects {
    pub(super) fn explosion(&mut self, at: Vec2, radius: f32) {
        let facing = random_direction(&mut self.rng);
        let scorch = Placement::at(at).facing(facing).scaled(radius * 0.8);
        self.marks.push(Mark::Stain { sprite: sprite!("fx/scorch"), place: scorch, strength: 1.0 });
        self.fireball(at, radius);
    }

    /// An explosion with no scorch mark, for a wreck whose paint covers the spot.
    pub(super) fn fireball(&mut self, at: Vec2, radius: f32) {
        let facing = random_direction(&mut self.rng);
        self.puffs(at, 5, radius * 0.7, Colour::hex(0xfff0dc).alpha(0.55));
        let fireball = Particle::new(sprite!("fx/fireball"), at, 0.3).facing(facing).popping();
        self.particles.add(fireball.growing(radius * 0.45, radius * 1.15));
        let glow =
            Particle::new(sprite!("fx/glow"), at, 0.12).tinted(Colour::hex(0xfff2c0).glowing());
        self.particles.add(glow.growing(radius * 1.6, radius * 2.2).flashing());
        self.ring(at, radius, Colour::WHITE);
        self.sparks(at, Vec2::ZERO, 9, Colour::FIRE);
    }

    pub(super) fn sparks(&mut self, at: Vec2, bias: Vec2, count: u8, colour: Colour) {
        let spark = Particle::new(sprite!("fx/spark"), at, 0.26).tinted(colour).growing(1.0, 0.4);
        self.particles.spray(spark, count, bias, 5.0..14.0, &mut self.rng);
    }

    pub(super) fn puffs(&mut self, at: Vec2, count: u8, size: f32, shade: Colour) {
        for _ in 0..count {
            let puff = Particle::smoke(at, size, shade, &mut self.rng);
            self.particles.spray(puff, 1, Vec2::ZERO, size * 2.0..size * 5.0, &mut self.rng);
        }
    }

    pub(super) fn ring(&mut self, at: Vec2, radius: f32, colour: Colour) {
        self.particles.add(
            Particle::new(sprite!("fx/ring"), at, 0.2 + radius * 0.08)
                .tinted(colour)
                .growing(radius * 0.3, radius),
        );
    }

    pub(super) fn twinkle(&mut self, at: Vec2, count: u8, colour: Colour) {
        let star = Particle::new(sprite!("fx/star"), at, 0.5).tinted(colour).growing(0.9, 0.3);
        self.particles.spray(star, count, Vec2::ZERO, 2.0..4.0 + f32::from(count), &mut self.rng);
    }
}
