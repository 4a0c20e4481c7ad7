//! The shapes that menus are painted with: swipes of a brush, runs and splats.

use std::f32::consts::{PI, TAU};

use rand::RngExt;

use super::{Canvas, SLANT};
use crate::fx::{Colour, Placement, Sprite};
use crate::geom::{Rect, Vec2, lerp, seeded_rng, vec2};

/// A tall swipe leans no further than this, so that it still holds a block of text.
const MOST_LEAN: f32 = 12.0;

/// One stroke of a wide brush. It leans as the lettering does, and its ends show the bristles.
#[derive(Clone, Copy)]
pub(crate) struct Swipe {
    pub area: Rect,
    /// Decides the shape of its ends.
    pub seed: u64,
    /// Clockwise about its middle.
    pub angle: f32,
    /// How far it is grown all round, as for an outline.
    pub margin: f32,
}

impl Swipe {
    pub fn new(area: Rect, seed: u64) -> Self {
        Self { area, seed, angle: 0.0, margin: 0.0 }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { margin: self.margin + margin, ..self }
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { area: self.area.shifted(by), ..self }
    }

    /// The point that lies this far from its middle before it is turned.
    pub fn point(self, offset: Vec2) -> Vec2 {
        self.area.centre() + offset.rotated(self.angle)
    }

    /// Its left and right edges from the top down, measured from its middle.
    fn edges(self) -> Vec<[Vec2; 2]> {
        let (half, mut rng) = (self.area.size() / 2.0, seeded_rng(self.seed));
        let count = (half.y / 7.5).sqrt().mul_add(2.6, -0.9).clamp(2.0, 16.0) as usize;
        let radius = (1.12 * half.y / count as f32).min(half.x);
        let (span, reach) = (half.y - radius, radius + self.margin);
        // Each bristle is a round end: its height, and how far it reaches on each side.
        let bristles = Vec::from_iter((0..count).map(|index| {
            let y = lerp(-span, span, index as f32 / (count - 1) as f32);
            let ragged = (1.4 * radius).max(0.025 * half.x).min(26.0).min(half.x - radius);
            let short = |rank: usize| 0.4 * (rank % 2) as f32 + rng.random_range(0.0..0.6);
            (y, [index, index + 1].map(short).map(|short| half.x - radius - ragged * short))
        }));
        let cap = [1.0, 0.96, 0.8, 0.5].map(|share| span + reach * share);
        let steps = 5 * (count - 1);
        let between = (0..=steps).map(|step| lerp(-span, span, step as f32 / steps as f32));
        let heights = cap.map(|y| -y).into_iter().chain(between).chain(cap.into_iter().rev());
        let lean = SLANT.min(MOST_LEAN / self.area.height().max(1.0));
        let edge = |y: f32, side: usize| {
            let touching = bristles.iter().filter(|(at, _)| (y - at).abs() <= reach + 0.01);
            let ends = touching
                .map(|(at, ends)| ends[side] + (reach * reach - (y - at).powi(2)).max(0.0).sqrt());
            vec2(ends.fold(0.0, f32::max) * [-1.0, 1.0][side] - lean * y, y)
        };
        heights.map(|y| [edge(y, 0), edge(y, 1)]).collect()
    }
}

/// A run of paint: wide at its root, thin at its neck, with a drop at its tip.
#[derive(Clone, Copy)]
pub(crate) struct Drip {
    pub root: Vec2,
    /// The middle of the drop.
    pub tip: Vec2,
    pub radius: f32,
}

impl Drip {
    fn edges(self, margin: f32) -> Vec<[Vec2; 2]> {
        let (way, radius) = ((self.tip - self.root).unit(), self.radius);
        let length = self.root.distance(self.tip);
        let stem = [0.0, 0.04, 0.1, 0.18, 0.28, 0.4, 0.55, 0.7, 0.85].map(|share: f32| {
            let flare = 1.9 * (-length * share / (0.9 * radius)).exp() * (1.0 - share);
            let neck = 1.0 - 0.3 * (PI * share.powf(1.5)).sin();
            (length * share, radius * (neck + flare) + margin)
        });
        let drop = (0..=5).map(|step| {
            let outward = Vec2::from_angle(PI / 10.0 * step as f32) * (radius + margin);
            (length + outward.y, outward.x)
        });
        let rung = |(along, half): (f32, f32)| {
            [half, -half].map(|side| self.root + way * along + way.perp() * side)
        };
        stem.into_iter().chain(drop).map(rung).collect()
    }
}

/// A splat that reaches about half as far again as its radius.
pub(crate) struct Splash {
    pub centre: Vec2,
    pub body: f32,
    pub arms: Vec<Drip>,
    pub drops: Vec<(Vec2, f32)>,
}

impl Splash {
    pub fn new(centre: Vec2, radius: f32, seed: u64) -> Self {
        let mut rng = seeded_rng(seed);
        let (count, first) = (rng.random_range(8..11), rng.random_range(0.0..TAU));
        let mut splash = Self { centre, body: 0.8 * radius, arms: Vec::new(), drops: Vec::new() };
        for index in 0..count {
            let turn = (index as f32 + rng.random_range(-0.22..0.22)) / count as f32;
            let way = Vec2::from_angle(first + TAU * turn) * radius;
            let length = rng.random_range(if index % 2 == 0 { 1.12..1.42 } else { 0.9..1.06 });
            let girth = radius * rng.random_range(0.1..0.17);
            let (root, tip) = (centre + way * 0.66, centre + way * length);
            splash.arms.push(Drip { root, tip, radius: girth });
            if index % 4 == 1 {
                splash.drops.push((tip + way * rng.random_range(0.3..0.45), girth * 0.6));
            }
        }
        splash
    }
}

impl Canvas<'_> {
    pub fn swipe(&mut self, swipe: Swipe, colour: Colour) {
        if swipe.area.width() < 1.0 || swipe.area.height() < 1.0 {
            return;
        }
        let edges = swipe.edges();
        let place = Placement::at(swipe.area.centre()).turned(swipe.angle);
        // The middle is one quad, since a software renderer is slow at long thin ones.
        let inner = edges.iter().flatten().map(|at| at.x.abs()).fold(f32::MAX, f32::min);
        for (side, x) in [-inner, inner].into_iter().enumerate() {
            let rungs = edges.iter().map(|rung| [rung[side], vec2(x, rung[side].y)]);
            self.fill_between(
                &Vec::from_iter(rungs.map(|it| it.map(|at| place.to_world(at)))),
                colour,
            );
        }
        let across = |y: f32| [-inner, inner].map(|x| place.to_world(vec2(x, y)));
        self.fill_between(&[across(edges[0][0].y), across(-edges[0][0].y)], colour);
        self.soften(
            &Vec::from_iter(edges.iter().map(|it| it.map(|at| place.to_world(at)))),
            colour,
        );
    }

    /// Grown all round by `margin`.
    pub fn drip(&mut self, drip: Drip, margin: f32, colour: Colour) {
        self.band(&drip.edges(margin), colour);
    }

    /// A splat of paint, whose shape `seed` decides. The colour should be opaque.
    pub fn splash(&mut self, centre: Vec2, radius: f32, seed: u64, colour: Colour) {
        self.splash_grown(&Splash::new(centre, radius, seed), 0.0, colour);
    }

    pub fn splash_grown(&mut self, splash: &Splash, margin: f32, colour: Colour) {
        if splash.body < 1.0 {
            return;
        }
        splash.arms.iter().for_each(|&arm| self.drip(arm, margin, colour));
        for (centre, radius) in splash.drops.iter().copied().chain([(splash.centre, splash.body)]) {
            self.panel(Rect::centred(centre, Vec2::splat(2.0 * (radius + margin))), 1e4, colour);
        }
    }

    /// Any shape that lies between two edges, which are given as the rungs of a ladder.
    pub fn band(&mut self, rungs: &[[Vec2; 2]], colour: Colour) {
        self.fill_between(rungs, colour);
        self.soften(rungs, colour);
    }

    fn fill_between(&mut self, rungs: &[[Vec2; 2]], colour: Colour) {
        let colour = colour.alpha(self.opacity);
        let rows = rungs.iter().map(|rung| rung.map(|at| (at * self.scale, colour)));
        self.renderer.interface.shaded_strip(rows);
    }

    /// Fades a band's edge out over one pixel.
    fn soften(&mut self, rungs: &[[Vec2; 2]], colour: Colour) {
        let sides = rungs.iter().map(|it| it[0]).chain(rungs.iter().rev().map(|it| it[1]));
        let outline = Vec::from_iter(sides.map(|at| at * self.scale));
        let point = |index: usize| outline[index % outline.len()];
        let area: f32 = (0..outline.len())
            .map(|it| (point(it) - point(0)).cross(point(it + 1) - point(0)))
            .sum();
        let outside = |index: usize| {
            let along =
                (point(index) - point(index - 1)).unit() + (point(index + 1) - point(index)).unit();
            point(index) - along.unit().perp() * area.signum()
        };
        let colour = colour.alpha(self.opacity);
        let rows =
            (1..=outline.len() + 1).map(|it| [(point(it), colour), (outside(it), Colour::CLEAR)]);
        self.renderer.interface.shaded_strip(rows);
    }

    /// The part within four corners of a sprite that is laid over `tile`.
    pub fn patch(&mut self, sprite: &Sprite, tile: Rect, corners: [Vec2; 4]) {
        let corners =
            corners.map(|at| (at * self.scale, sprite.uv.point((at - tile.min) / tile.size())));
        self.renderer.interface.textured_quad(corners, Colour::WHITE.alpha(self.opacity));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swipe_of_any_size_keeps_near_its_area_and_covers_its_middle() {
        for (width, height) in [(2.0, 40.0), (40.0, 2.0), (300.0, 44.0), (900.0, 700.0)] {
            let edges = Swipe::new(Rect::new(0.0, 0.0, width, height), 3).edges();
            for [left, right] in edges {
                assert!(left.x <= right.x && left.y.abs() <= height / 2.0 + 0.01);
                let shortfalls = [width / 2.0 + left.x, width / 2.0 - right.x];
                assert!(shortfalls.iter().all(|it| (-6.01..60.0).contains(it)), "{shortfalls:?}");
            }
        }
    }
}
