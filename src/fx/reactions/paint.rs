//! What paint looks like as it flies: splats, bursts, shocks and the wake of a surf.

use rand::RngExt;

use crate::fx::particles::Particle;
use crate::fx::{Bolt, Colour, Effects, Mark, sprite};
use crate::geom::{Vec2, random_direction};
use crate::sim::{Ink, Splat, Tank};

impl Effects {
    pub(super) fn splat(&mut self, splat: &Splat) {
        let drop = Particle::new(sprite!("fx/disc"), splat.body.centre, 0.3);
        let drop = drop.tinted(Colour::of_ink(splat.ink)).growing(0.26, 0.08);
        let (count, reach) = (splat.arms.len() as u8, splat.body.radius);
        self.particles.spray(drop, count, Vec2::ZERO, 10.0 * reach..22.0 * reach, &mut self.rng);
        self.marks.push(Mark::Splat(splat.clone()));
    }

    /// A crown of paint, thrown out as far as `radius`.
    pub(super) fn crown(&mut self, at: Vec2, radius: f32, ink: Ink) {
        let colour = Colour::of_ink(ink);
        let count = (radius * 7.0) as u8;
        self.droplets(at, Vec2::ZERO, count, radius, colour.mix(Colour::WHITE, 0.25));
        self.droplets(at, Vec2::ZERO, count / 2, radius * 0.9, Colour::WHITE);
        self.ring(at, radius, Colour::WHITE);
        self.ring(at, radius * 0.7, colour);
        let flash =
            Particle::new(sprite!("fx/star"), at, 0.2).facing(random_direction(&mut self.rng));
        self.particles.add(flash.growing(radius, radius * 2.2).flashing());
    }

    pub(super) fn droplets(&mut self, at: Vec2, bias: Vec2, count: u8, reach: f32, colour: Colour) {
        let drop = Particle::new(sprite!("fx/droplet"), at, 0.45).tinted(colour).popping();
        let size = 0.9 + 0.3 * reach;
        let speed = 3.5 * reach..7.5 * reach;
        self.particles.spray(drop.growing(size, size * 0.4), count, bias, speed, &mut self.rng);
    }

    pub(super) fn bubbles(&mut self, at: Vec2, count: u8) {
        let bubble = Particle::new(sprite!("fx/bubble"), at, 0.8).growing(0.4, 1.1);
        self.particles.spray(bubble, count, Vec2::ZERO, 2.0..4.0, &mut self.rng);
    }

    /// Lightning along a way, with a kink between each two of its points.
    pub(super) fn bolt(&mut self, way: &[Vec2]) {
        let mut points = vec![way[0]];
        for leg in way.windows(2) {
            points.push(leg[0].lerp(leg[1], 0.5) + random_direction(&mut self.rng) * 0.3);
            points.push(leg[1]);
        }
        self.bolts.push(Bolt { points, strength: 1.0 });
    }

    /// Spray from each side of a surfing tank, and foam that lingers where it has been.
    pub(in crate::fx) fn wake(&mut self, tank: &Tank) {
        let ahead = tank.velocity.unit();
        for across in [ahead.perp(), -ahead.perp()] {
            let at = tank.position() + across * tank.radius();
            let way = (across * self.rng.random_range(0.6..1.4) - ahead * 0.5).unit();
            let shade =
                Colour::of_side(tank.side).mix(Colour::WHITE, self.rng.random_range(0.35..1.0));
            let drop = Particle::new(sprite!("fx/droplet"), at, 0.4).tinted(shade).facing(way);
            self.particles
                .add(drop.growing(1.2, 0.4).moving(way * self.rng.random_range(5.0..11.0)));
            let size = self.rng.random_range(0.25..0.55);
            let foam =
                Particle::new(sprite!("fx/disc"), at - ahead * 0.3, 0.75).growing(size, size * 0.3);
            self.particles.add(foam.moving(across * self.rng.random_range(0.5..2.0)));
        }
    }
}
