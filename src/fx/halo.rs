//! The portal's halo: two rings of particles that turn against each other.
//!
//! No particle has state. Where each is follows from one clock, so frame rate cannot matter.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use rand::RngExt;

use super::Colour;
use crate::geom::{Vec2, ease, lerp, random_direction, seeded_rng};

const PARTICLES_A_RING: usize = 5000;
const SPARKS: u8 = 14;
const TIERS: usize = 10;
const GRADIENT_STEPS: usize = 128;
const CONTRACTED: f32 = 0.6;
/// How quickly it opens and contracts, in e-foldings a second.
const EASING: f32 = 4.0;
/// The speed of a dormant halo, as a share of an open one's.
const DORMANT_PACE: f32 = 0.2;

struct Ring {
    /// Its middle radius and half its width, as shares of the halo's radius.
    radius: f32,
    spread: f32,
    /// 1 for clockwise, -1 for anticlockwise.
    sense: f32,
    hues: [Colour; 2],
}

const RINGS: [Ring; 2] = [
    Ring {
        radius: 0.8,
        spread: 0.2,
        sense: 1.0,
        hues: [Colour::hex(0xff9ae8), Colour::hex(0x8f6bff)],
    },
    Ring {
        radius: 0.47,
        spread: 0.15,
        sense: -1.0,
        hues: [Colour::hex(0xe8ffff), Colour::hex(0x4fd6ff)],
    },
];

struct Particle {
    /// Where it starts, as a share of a turn and as a direction.
    turn: f32,
    direction: Vec2,
    /// From -1 at the ring's inner edge to 1 at its outer.
    offset: f32,
    tier: usize,
    drift_phase: Vec2,
}

static PARTICLES: LazyLock<[Vec<Particle>; 2]> = LazyLock::new(|| {
    let mut rng = seeded_rng(0);
    [(); 2].map(|()| {
        let particles = (0..PARTICLES_A_RING).map(|_| {
            let turn = rng.random::<f32>();
            // The difference of two rolls crowds toward the middle.
            let offset = rng.random::<f32>() - rng.random::<f32>();
            let tier = (((offset + 1.0) / 2.0 * TIERS as f32) as usize).min(TIERS - 1);
            let direction = Vec2::from_angle(turn * TAU);
            Particle { turn, direction, offset, tier, drift_phase: random_direction(&mut rng) }
        });
        particles.collect()
    })
});

#[derive(Clone, Debug)]
pub(crate) struct Halo {
    /// Seconds of turning at full speed.
    clock: f64,
    /// From 0, dormant, to 1, open.
    openness: f32,
    contraction: f32,
}

impl Halo {
    /// Of a portal's, open and at rest, in tiles.
    pub const RADIUS: f32 = 1.5;

    pub fn new(open: bool) -> Self {
        Self { clock: 0.0, openness: f32::from(open), contraction: 1.0 }
    }

    pub fn advance(&mut self, seconds: f32, open: bool, contracted: bool) {
        let (before, target) = (self.openness, f32::from(open));
        self.openness = ease(before, target, EASING, seconds);
        self.contraction =
            ease(self.contraction, if contracted { CONTRACTED } else { 1.0 }, EASING, seconds);
        // The integral of the eased openness, so that one long step turns as far as many short.
        let open_seconds = target * seconds + (before - self.openness) / EASING;
        self.clock += f64::from(lerp(seconds, open_seconds, 1.0 - DORMANT_PACE));
    }

    pub fn openness(&self) -> f32 {
        self.openness
    }

    /// Its radius, as a share of an open halo's at rest. It flares beyond that as it opens.
    pub fn size(&self) -> f32 {
        let flare = 2.0 * self.openness * (1.0 - self.openness);
        self.contraction * (lerp(0.8, 1.0, self.openness) + flare)
    }

    /// Each particle's place, in shares of the radius, and its premultiplied colour.
    pub fn particles(&self) -> impl Iterator<Item = (Vec2, [u8; 4])> {
        RINGS.iter().zip(PARTICLES.iter()).flat_map(|(ring, particles)| {
            let turns: [f32; TIERS] =
                std::array::from_fn(|tier| self.turned(0.26 - 0.018 * tier as f64) * ring.sense);
            let spins = turns.map(|turn| Vec2::from_angle(turn * TAU));
            let drift = Vec2::from_angle(self.turned(0.4) * TAU) * 0.025;
            let (gradient, size) = (self.gradient(ring), self.size());
            particles.iter().map(move |particle| {
                let radius =
                    ring.radius + ring.spread * particle.offset + drift.dot(particle.drift_phase);
                let step =
                    ((particle.turn + turns[particle.tier] + 1.0) * GRADIENT_STEPS as f32) as usize;
                (
                    particle.direction.turned(spins[particle.tier]) * (radius * size),
                    gradient[step % GRADIENT_STEPS],
                )
            })
        })
    }

    /// The share of a turn that something at this many turns a second has reached.
    pub fn turned(&self, rate: f64) -> f32 {
        (self.clock * rate).fract() as f32
    }

    /// A ring's middle radius, and its colour this share of a turn round.
    pub fn bloom(&self, ring: usize, turn: f32) -> (f32, Colour) {
        (RINGS[ring].radius, self.colour(&RINGS[ring], turn))
    }

    /// Stars that an open halo draws in from round it: each one's place, size and colour.
    pub fn sparks(&self) -> impl Iterator<Item = (Vec2, f32, Colour)> {
        (0..SPARKS).map(|spark| {
            let life = (self.turned(0.33) + f32::from(spark) / f32::from(SPARKS)).fract();
            let way = Vec2::from_angle(2.4 * f32::from(spark) + 3.5 * life * life);
            let light = (life * PI).sin() * self.openness;
            let hue = RINGS[usize::from(spark % 2)].hues[0].mix(Colour::WHITE, 0.6);
            (way * lerp(1.6, 0.15, life * life), 0.5 * light, hue.alpha(2.0 * light))
        })
    }

    fn gradient(&self, ring: &Ring) -> [[u8; 4]; GRADIENT_STEPS] {
        std::array::from_fn(|step| self.colour(ring, step as f32 / GRADIENT_STEPS as f32).bytes())
    }

    /// The two rings run their colours in opposite senses.
    fn colour(&self, ring: &Ring, turn: f32) -> Colour {
        let angle = (ring.sense * turn - self.turned(0.11)) * TAU;
        let opacity = 0.6 + 0.4 * (2.0 * angle).cos();
        let hue = ring.hues[0].mix(ring.hues[1], 0.5 + 0.5 * angle.sin());
        Colour::MUTED
            .mix(hue, lerp(0.35, 1.0, self.openness))
            .alpha(opacity * lerp(0.22, 1.0, self.openness))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::turn_between;

    fn places(halo: &Halo) -> Vec<Vec2> {
        halo.particles().map(|(place, _)| place).collect()
    }

    fn after(mut halo: Halo, steps: u16, seconds: f32, open: bool, contracted: bool) -> Halo {
        (0..steps).for_each(|_| halo.advance(seconds / f32::from(steps), open, contracted));
        halo
    }

    #[test]
    fn two_rings_turn_against_each_other_in_ten_tiers_slower_further_out() {
        let (before, later) =
            (places(&Halo::new(true)), places(&after(Halo::new(true), 1, 0.5, true, false)));
        assert_eq!(before.len(), 10_000);
        for (ring, sense) in [(0..5000, 1.0), (5000..10_000, -1.0)] {
            let mut tiers = std::collections::BTreeMap::<i32, Vec<f32>>::new();
            for index in ring {
                let turned = turn_between(before[index].angle(), later[index].angle()) * sense;
                assert!(turned > 0.0);
                tiers.entry((turned * 50.0) as i32).or_default().push(before[index].length());
            }
            let radii: Vec<f32> = tiers
                .values()
                .map(|radii| radii.iter().sum::<f32>() / radii.len() as f32)
                .collect();
            assert_eq!(radii.len(), 10);
            assert!(radii.is_sorted_by(|slower, faster| slower > faster));
            let sizes: Vec<usize> = tiers.values().map(Vec::len).collect();
            assert!(sizes[4] > 5 * sizes[0] && sizes[5] > 5 * sizes[9], "they crowd to the middle");
        }
    }

    #[test]
    fn its_motion_does_not_depend_on_the_frame_rate() {
        let [slow, fast] =
            [6, 288].map(|frames| places(&after(Halo::new(false), frames, 2.0, true, true)));
        assert!(slow.iter().zip(fast).all(|(a, b)| a.distance(b) < 1e-3));
    }

    #[test]
    fn it_contracts_to_six_tenths_and_eases_back() {
        let contracted = after(Halo::new(true), 60, 3.0, true, true);
        assert!((contracted.size() - 0.6).abs() < 0.01);
        assert!((0.61..0.9).contains(&after(contracted.clone(), 1, 0.1, true, false).size()));
        assert!((after(contracted, 60, 3.0, true, false).size() - 1.0).abs() < 0.01);
    }

    #[test]
    fn opacity_swings_twice_a_turn_and_the_rings_mirror_each_other() {
        let halo = after(Halo::new(true), 1, 1.0, true, false);
        let [outer, inner] = [0, 1].map(|ring| halo.gradient(&RINGS[ring]).map(|colour| colour[3]));
        assert_eq!((outer.iter().min(), outer.iter().max()), (Some(&51), Some(&255)));
        for step in 1..GRADIENT_STEPS / 2 {
            assert!(outer[step].abs_diff(outer[step + GRADIENT_STEPS / 2]) <= 1);
            assert!(outer[step].abs_diff(inner[GRADIENT_STEPS - step]) <= 1);
        }
    }

    #[test]
    fn it_is_dim_and_slow_until_it_opens() {
        let [dormant, open] = [false, true].map(|open| after(Halo::new(open), 1, 1.0, open, false));
        let light =
            |halo: &Halo| halo.particles().map(|(_, colour)| u32::from(colour[3])).sum::<u32>();
        assert!(3 * light(&dormant) < light(&open) && 3.0 * dormant.clock < open.clock);
    }
}
