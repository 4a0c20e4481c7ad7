//! Wet paint: the brush's shapes with an outline, a shaded underside and glints.

use rand::RngExt;

use super::{NIGHT, Ui, WALL};
use crate::geom::{Rect, Vec2, seeded_rng, vec2};
use crate::render::{Colour, Drip, SLANT, Splash, Swipe};

const OUTLINE: f32 = 3.0;
/// How far the shaded underside shows.
const THICKNESS: Vec2 = vec2(0.0, 3.5);
const GLINT: Colour = Colour([0.6; 4]);

fn underside(colour: Colour) -> Colour {
    colour.mix(NIGHT, 0.38)
}

impl Ui<'_> {
    /// `run` is how far its drips have run, and is about 1 for a button.
    pub fn wet_swipe(&mut self, swipe: Swipe, run: f32, colour: Colour) {
        let (half, mut rng) = (swipe.area.size() / 2.0, seeded_rng(swipe.seed));
        let count = if run > 0.0 { ((half.x - 30.0) / 45.0).clamp(0.0, 7.0) as usize } else { 0 };
        let drips = Vec::from_iter((0..count).map(|index| {
            let share = (index as f32 + rng.random_range(0.1..0.9)) / count as f32;
            let root = swipe.point(vec2((2.0 * share - 1.0) * (half.x - 34.0), half.y - 2.0));
            let tip = root + vec2(0.0, 1.0 + run * rng.random_range(3.0..13.0));
            Drip { root, tip, radius: rng.random_range(2.8..4.2) * run.sqrt().max(0.6) }
        }));
        let layers = [
            (THICKNESS / 2.0, OUTLINE + THICKNESS.y / 2.0, Colour::INK),
            (THICKNESS, 0.0, underside(colour)),
            (Vec2::ZERO, 0.0, colour),
        ];
        for (shift, margin, colour) in layers {
            self.canvas.swipe(swipe.shifted(shift).grown(margin), colour);
            self.drips(&drips, shift, margin, colour);
        }
        if half.x > 50.0 {
            let y = 2.5 + half.y * 0.1 - half.y;
            for (from, to) in
                [(26.0, 26.0 + 0.3 * half.x), (34.0 + 0.3 * half.x, 40.0 + 0.3 * half.x)]
            {
                let middle = swipe.point(vec2((from + to) / 2.0 - half.x, y));
                let glint = Swipe::new(Rect::centred(middle, vec2(to - from, 2.0)), 0);
                self.canvas.swipe(glint.turned(swipe.angle), GLINT);
            }
        }
    }

    fn drips(&mut self, drips: &[Drip], shift: Vec2, margin: f32, colour: Colour) {
        for &drip in drips {
            let drip = Drip { root: drip.root + shift, tip: drip.tip + shift, ..drip };
            self.canvas.drip(drip, margin, colour);
        }
    }

    pub fn wet_splash(&mut self, centre: Vec2, radius: f32, seed: u64, colour: Colour) {
        if radius < 2.0 || !self.shows(Rect::centred(centre, Vec2::splat(3.4 * radius))) {
            return;
        }
        let depth = vec2(0.5, 1.0) * (radius * 0.07).min(5.0);
        self.canvas.splash(centre + depth, radius, seed, underside(colour));
        let splash = Splash::new(centre, radius, seed);
        self.canvas.splash_grown(&splash, 0.0, colour);
        splash.arms.iter().step_by(2).for_each(|&arm| self.glint(arm));
        if radius > 40.0 {
            let rung = |step: u8| {
                let (share, way) = (f32::from(step) / 8.0, vec2(-1.0, -0.3).unit());
                let half = 0.16 * share * (1.0 - share);
                [0.8 - half, 0.8 + half]
                    .map(|it| centre + way.rotated(0.9 * share) * splash.body * it)
            };
            self.canvas.band(&Vec::from_iter((0..=8).map(rung)), GLINT);
        }
    }

    fn glint(&mut self, drip: Drip) {
        if drip.radius > 3.0 {
            self.disc(drip.tip - vec2(0.3, 0.3) * drip.radius, drip.radius * 0.28, GLINT);
        }
    }

    /// A band of paint that runs from its lower edge.
    pub fn dripping(&mut self, band: Rect, colour: Colour) {
        let run = self.entrance(0.0) * 0.6 + (1.0 - (-self.age()).exp()) * 0.4;
        let (mut rng, mut drips, mut x) = (seeded_rng(7), Vec::new(), band.min.x + 20.0);
        while x < band.max.x {
            let (radius, root) = (rng.random_range(3.5..7.0), vec2(x, band.max.y - 1.0));
            let tip = root + vec2(0.0, 2.0 + run * rng.random_range(0.2..1.0f32).powi(2) * 22.0);
            drips.push(Drip { root, tip, radius });
            x += 4.0 * radius + rng.random_range(0.0..110.0);
        }
        let edge = Rect::new(band.min.x, band.max.y - 1.0, band.width(), 1.0 + THICKNESS.y);
        let layers = [
            (edge.shifted(vec2(0.0, OUTLINE)), THICKNESS / 2.0, OUTLINE + 1.0, Colour::INK),
            (edge, THICKNESS, 0.0, underside(colour)),
            (band, Vec2::ZERO, 0.0, colour),
        ];
        for (area, shift, margin, colour) in layers {
            self.canvas.fill(area, colour);
            self.drips(&drips, shift, margin, colour);
        }
        drips.into_iter().for_each(|drip| self.glint(drip));
    }

    /// The painted wall behind a full-window menu.
    pub fn wall(&mut self, accent: Colour) {
        let area = self.area();
        self.canvas.backdrop(area, WALL);
        let strokes = [(0.2, 0.3, 0.6, 130.0), (0.78, 0.5, 0.7, 170.0), (0.4, 0.92, 0.6, 110.0)];
        for (seed, (x, y, length, girth)) in (1..).zip(strokes) {
            let stroke = Rect::centred(area.point(vec2(x, y)), vec2(length * area.width(), girth));
            let colour = WALL.mix(Colour::VIOLET, 0.13);
            self.canvas.swipe(Swipe::new(stroke, seed).turned(-SLANT), colour);
        }
        let splashes = [
            (vec2(-0.012, 0.84), 80.0, accent),
            (vec2(1.012, 0.3), 68.0, Colour::PINK),
            (vec2(0.985, 0.93), 44.0, Colour::TEAL),
            (vec2(0.0, 0.3), 26.0, Colour::PINK),
        ];
        for (seed, (place, radius, hue)) in (1..).zip(splashes) {
            self.wet_splash(area.point(place), radius * self.spring(0.06 * seed as f32), seed, hue);
        }
    }

    /// Paint that covers the window's left, as far as `width` at half its height.
    pub fn curtain(&mut self, width: f32, accent: Colour) {
        let area = self.area();
        let edge = |y: f32| vec2(width + (area.centre().y - y) * SLANT / 2.0, y);
        let (mut rng, mut flicks, mut y) = (seeded_rng(4), Vec::new(), 14.0);
        while y < area.max.y {
            let radius = rng.random_range(4.0..10.0);
            let length =
                4.0 + radius * rng.random_range(0.3..1.0f32).powi(2) * 6.0 * self.spring(0.0);
            let root = edge(y) - vec2(2.0, 0.0);
            flicks.push(Drip { root, tip: root + vec2(1.0, SLANT / 2.0) * length, radius });
            y += 3.0 * radius + rng.random_range(10.0..60.0);
        }
        let sheet = |left: f32, right: f32| {
            [area.min.y, area.max.y]
                .map(|y| [(edge(y) + vec2(left, 0.0)).max(area.min), edge(y) + vec2(right, 0.0)])
        };
        for (margin, colour) in [(OUTLINE, Colour::INK), (0.0, accent)] {
            self.canvas.band(&sheet(-18.0, margin), colour);
            self.drips(&flicks, Vec2::ZERO, margin, colour);
        }
        flicks.into_iter().for_each(|flick| self.glint(flick));
        self.canvas.band(&sheet(-2.0 * width - area.height(), -16.0), WALL);
    }

    /// A stroke of paint that sweeps off a menu as it appears.
    pub(super) fn unveil(&mut self, colour: Colour) {
        let (area, gone) = (self.area(), self.age() / 0.22);
        if gone < 1.0 && !self.canvas.is_calm() {
            let stroke =
                area.grown(60.0).shifted(vec2((area.width() + 60.0) * (0.3 + 0.7 * gone), 0.0));
            self.canvas.swipe(Swipe::new(stroke, 2), colour);
        }
    }
}
