//! Sparks, smoke, flashes and droplets: short-lived sprites from a bounded pool.

use std::collections::VecDeque;
use std::ops::Range;

use rand::RngExt;

use super::{Colour, Placement, Sprite, sprite};
use crate::catalog::Ability;
use crate::geom::{Rng, Vec2, lerp, random_direction, vec2};
use crate::sim::{Ram, Shot, Tank};

const MOST_PARTICLES: usize = 900;
const SMOKE: [&Sprite; 3] = [sprite!("fx/smoke-0"), sprite!("fx/smoke-1"), sprite!("fx/smoke-2")];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Particle {
    pub sprite: &'static Sprite,
    /// A sudden bright light, which a player may ask to have dimmed.
    pub is_flash: bool,
    /// It ends by shrinking, since a strong colour turns to mud as it fades.
    pops: bool,
    at: Vec2,
    velocity: Vec2,
    facing: Vec2,
    scales: (f32, f32),
    colour: Colour,
    seconds: f32,
    /// From 0 to 1.
    age: f32,
}

impl Particle {
    pub(super) fn new(sprite: &'static Sprite, at: Vec2, seconds: f32) -> Self {
        let (velocity, facing, colour) = (Vec2::ZERO, vec2(1.0, 0.0), Colour::WHITE);
        Self {
            sprite,
            is_flash: false,
            pops: false,
            at,
            velocity,
            facing,
            scales: (1.0, 1.0),
            colour,
            seconds,
            age: 0.0,
        }
    }

    pub(super) fn growing(self, from: f32, to: f32) -> Self {
        Self { scales: (from, to), ..self }
    }

    pub(super) fn tinted(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(super) fn facing(self, facing: Vec2) -> Self {
        Self { facing, ..self }
    }

    pub(super) fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    pub(super) fn flashing(self) -> Self {
        Self { is_flash: true, ..self }
    }

    pub(super) fn popping(self) -> Self {
        Self { pops: true, ..self }
    }

    pub(super) fn smoke(at: Vec2, size: f32, shade: Colour, rng: &mut Rng) -> Self {
        let sprite = SMOKE[usize::from(rng.random_range(0..3u8))];
        let puff = Self::new(sprite, at, rng.random_range(0.5..0.9)).facing(random_direction(rng));
        puff.growing(size * 0.5, size).tinted(shade)
    }

    /// It darts out and slows, and grows the same way.
    pub fn place(&self) -> Placement {
        let eased = 1.0 - (1.0 - self.age).powi(3);
        let at = self.at + self.velocity * (eased * self.seconds / 3.0);
        let left = if self.pops { 1.0 - self.age.powi(3) } else { 1.0 };
        Placement::at(at)
            .facing(self.facing)
            .scaled(lerp(self.scales.0, self.scales.1, eased) * left)
    }

    pub fn colour(&self) -> Colour {
        self.colour.alpha(if self.pops { 1.0 } else { 1.8 * (1.0 - self.age) })
    }
}

#[derive(Default)]
pub(crate) struct Particles {
    live: VecDeque<Particle>,
}

impl Particles {
    pub fn iter(&self) -> impl Iterator<Item = &Particle> {
        self.live.iter()
    }

    pub(super) fn add(&mut self, particle: Particle) {
        if self.live.len() == MOST_PARTICLES {
            self.live.pop_front();
        }
        self.live.push_back(particle);
    }

    /// Throws copies of a particle outward, each facing the way that it flies.
    /// `bias` leans them all one way.
    pub(super) fn spray(
        &mut self,
        particle: Particle,
        count: u8,
        bias: Vec2,
        speed: Range<f32>,
        rng: &mut Rng,
    ) {
        for _ in 0..count {
            let direction = (random_direction(rng) + bias).unit();
            self.add(
                particle.facing(direction).moving(direction * rng.random_range(speed.clone())),
            );
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.live.retain_mut(|particle| {
            particle.age += seconds / particle.seconds;
            particle.age < 1.0
        });
    }

    /// Smoke from a damaged tank, dust from a charge, and stars round a stunned one.
    pub(super) fn trail_tank(&mut self, tank: &Tank, rng: &mut Rng) {
        let (at, size) = (tank.position(), tank.radius());
        let harm = 0.55 - tank.health_share();
        if harm > 0.0 && !tank.is_cloaked() && rng.random::<f32>() < 0.04 + harm * 0.2 {
            let shade = Colour::hex(0x6d7082).mix(Colour::INK, harm).alpha(0.55);
            let rise = vec2(0.9, -2.6) + random_direction(rng);
            self.add(Particle::smoke(at, size * 1.3, shade, rng).moving(rise));
        }
        // A splitter's seam spits sparks as it is about to give.
        let is_parting = tank.kind.has(Ability::Split) && harm > 0.0 && tank.coat.is_none();
        if (is_parting || tank.abilities.detonator.burnt().is_some()) && rng.random::<f32>() < 0.35
        {
            let spark = Particle::new(sprite!("fx/spark"), at, 0.3).tinted(Colour::GOLD);
            self.spray(spark, 1, Vec2::ZERO, 4.0..9.0, rng);
        }
        match tank.ramming.state() {
            Ram::WindingUp { .. } | Ram::Charging { .. } if rng.random::<f32>() < 0.4 => {
                let back = -Vec2::from_angle(tank.pose.hull);
                let puff =
                    Particle::smoke(at + back * size, size * 1.2, Colour::WHITE.alpha(0.7), rng);
                self.add(puff.moving(back * 3.0 + random_direction(rng) * 1.5));
            }
            Ram::Stunned { .. } if rng.random::<f32>() < 0.12 => {
                let star = Particle::new(sprite!("fx/star"), at, 0.6)
                    .tinted(Colour::GOLD)
                    .growing(0.9, 0.5);
                self.spray(star, 1, vec2(0.0, -0.8), 3.0..5.0, rng);
            }
            _ => {}
        }
    }

    pub(super) fn trail_shot(&mut self, shot: &Shot, rng: &mut Rng) {
        if shot.payload.weapon.art.smokes && shot.age.is_multiple_of(2) {
            let puff = Particle::smoke(shot.previous, 0.4, Colour::WHITE.alpha(0.75), rng);
            self.add(puff.moving(random_direction(rng)));
        }
    }
}
