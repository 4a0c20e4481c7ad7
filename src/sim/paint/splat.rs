//! The shape of a splat. The paint grid and the picture are both filled from these blobs.

use std::f32::consts::TAU;

use rand::RngExt;

use crate::geom::{Rng, Vec2, lerp, random_direction};
use crate::sim::Side;

/// One hue of one side's paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Ink {
    pub side: Side,
    pub hue: u8,
}

impl Ink {
    pub fn random(side: Side, rng: &mut Rng) -> Self {
        let hues = if side == Side::Ours { 3 } else { 2 };
        Self { side, hue: rng.random_range(0..hues) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Blob {
    pub centre: Vec2,
    pub radius: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Splat {
    pub ink: Ink,
    pub body: Blob,
    /// Each runs outward from the body.
    pub arms: Vec<Vec<Blob>>,
    pub drops: Vec<Blob>,
    /// Set when it is laid, if all the ground under it was its side's already.
    pub adds_nothing: bool,
}

/// The body's radius, as a share of the splat's.
const BODY: f32 = 0.52;
/// A splat whose body has a greater radius than this is a flood.
const FLOOD: f32 = 1.0;

impl Splat {
    /// A burst whose first arm points the way that the shot flew.
    pub fn burst(centre: Vec2, direction: Vec2, radius: f32, ink: Ink, rng: &mut Rng) -> Self {
        let count: u8 = rng.random_range(4..=8);
        let gap = TAU / f32::from(count);
        let arms = (0..count).map(|index| {
            // Each arm strays by a tenth of a gap, so each gap varies by a fifth.
            let stray = if index == 0 { 0.0 } else { rng.random_range(-0.1..=0.1) };
            let along = Vec2::from_angle(direction.angle() + gap * (f32::from(index) + stray));
            arm(centre, along, radius, rng)
        });
        let arms = arms.collect();
        let drops = (0..rng.random_range(3..=6u8)).map(|_| {
            let along = random_direction(rng);
            Blob {
                centre: centre + along * radius * rng.random_range(0.8..1.3),
                radius: radius * rng.random_range(0.03..0.075),
            }
        });
        Self { arms, drops: drops.collect(), ..Self::dab(centre, radius * BODY, ink) }
    }

    /// One dab of a stripe. Its size wavers and it spits, so that the stripe looks poured.
    pub fn dribble(centre: Vec2, radius: f32, ink: Ink, rng: &mut Rng) -> Self {
        let spit = Blob {
            centre: centre + random_direction(rng) * radius * rng.random_range(0.8..1.5),
            radius: radius * rng.random_range(0.12..0.34),
        };
        Self { drops: vec![spit], ..Self::dab(centre, radius * rng.random_range(0.9..1.15), ink) }
    }

    /// A plain round dab.
    pub fn dab(centre: Vec2, radius: f32, ink: Ink) -> Self {
        Self {
            ink,
            body: Blob { centre, radius },
            arms: Vec::new(),
            drops: Vec::new(),
            adds_nothing: false,
        }
    }

    /// Circles that together cover the splat.
    pub fn blobs(&self) -> impl Iterator<Item = Blob> {
        let arms = self.arms.iter().flat_map(|arm| self.run_together(arm));
        std::iter::once(self.body).chain(arms).chain(self.lobes()).chain(self.drops.iter().copied())
    }

    /// Bulges between a flood's arms, without which its body would be a plain circle.
    pub fn lobes(&self) -> impl Iterator<Item = Blob> {
        let body = self.body;
        let arms = self.arms.iter().filter(move |_| body.radius > FLOOD);
        arms.flat_map(move |arm| {
            let (along, gap) = ((arm[0].centre - body.centre).unit(), TAU / self.arms.len() as f32);
            // An arm's own blobs vary, and so make its lobes vary.
            [(0.36, arm[0].radius * 0.62), (0.68, arm[2].radius * 0.72)].map(|(turn, radius)| {
                Blob {
                    centre: body.centre + along.rotated(gap * turn) * body.radius * 0.87,
                    radius,
                }
            })
        })
    }

    /// An arm's blobs as liquid would join them: flaring where they leave the body, and drawn
    /// in to a neck before the last.
    pub fn run_together(&self, arm: &[Blob]) -> [Blob; 8] {
        let (body, tip) = (self.body, arm[arm.len() - 1]);
        let along = (tip.centre - body.centre).unit();
        let start = body.radius * 0.72;
        let length = (tip.centre.distance(body.centre) - start).max(0.0);
        let root = (arm[0].radius * 1.4).min(body.radius * 0.64);
        // The longer the arm, the thinner it is pulled.
        let neck = tip.radius * lerp(1.0, 0.6, (length / body.radius).min(1.0));
        let bend = (arm[arm.len() / 2].centre - body.centre).dot(along.perp());
        [0.0, 0.12, 0.25, 0.4, 0.56, 0.72, 0.87, 1.0].map(|t: f32| {
            let (flare, bulb) = ((1.0 - t / 0.8).max(0.0), ((t - 0.66) / 0.34).max(0.0));
            let centre = body.centre
                + along * (start + length * t)
                + along.perp() * bend * 4.0 * t * (1.0 - t);
            Blob {
                centre,
                radius: neck + (root - neck) * flare * flare + (tip.radius - neck) * bulb,
            }
        })
    }
}

fn arm(centre: Vec2, along: Vec2, radius: f32, rng: &mut Rng) -> Vec<Blob> {
    let count: u8 = rng.random_range(3..=5);
    let (root, tip) = (rng.random_range(0.2..0.27), rng.random_range(0.085..0.13));
    let mut distance = radius * 0.22;
    let blobs = (0..count).map(|index| {
        distance += radius / 6.0 * rng.random_range(0.6..=1.4);
        let nudge = along.perp() * radius * rng.random_range(-0.022..=0.022);
        let outward = (f32::from(index) / f32::from(count - 1)).sqrt();
        Blob {
            centre: centre + along * distance + nudge,
            radius: radius * lerp(root, tip, outward),
        }
    });
    blobs.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::{seeded_rng, turn_between, vec2};

    #[test]
    fn a_burst_has_even_arms_of_shrinking_blobs() {
        let mut rng = seeded_rng(1);
        let mut counts_seen = std::collections::BTreeSet::new();
        for _ in 0..500 {
            let direction = random_direction(&mut rng);
            let ink = Ink::random(Side::Ours, &mut rng);
            let splat = Splat::burst(vec2(0.0, 0.0), direction, 6.0, ink, &mut rng);
            counts_seen.insert(splat.arms.len());
            assert!(!splat.drops.is_empty());

            // A blob is nudged off its line by up to this angle, at the tip.
            let nudge = 0.045;
            let angles: Vec<f32> =
                splat.arms.iter().map(|arm| arm[arm.len() - 1].centre.angle()).collect();
            assert!(turn_between(direction.angle(), angles[0]).abs() < nudge);
            let even = TAU / angles.len() as f32;
            for (index, arm) in splat.arms.iter().enumerate() {
                let gap = turn_between(angles[index], angles[(index + 1) % angles.len()]);
                assert!((gap - even).abs() <= 0.2 * even + 2.0 * nudge);
                assert!((3..=5).contains(&arm.len()));
                for pair in arm.windows(2) {
                    assert!(pair[1].radius < pair[0].radius);
                    assert!((0.59..1.43).contains(&pair[0].centre.distance(pair[1].centre)));
                }
            }
        }
        assert_eq!(Vec::from_iter(counts_seen), [4, 5, 6, 7, 8]);
    }
}
