//! What is written over the end of a level, before its results.

use super::Painter;
use super::shapes::{lettering, pale, springy, words};
use crate::fx::sprite;
use crate::fx::staging::{Cutscene, Victory};
use crate::geom::{Rect, Vec2, vec2};
use crate::render::{Canvas, Colour};

/// The height of a letterbox's bars, as a share of the window's.
const LETTERBOX: f32 = 0.085;
/// With more loose coins than this, only every so many are drawn as they fly.
const MOST_FLYING: usize = 150;

impl Canvas<'_> {
    /// Dark bars above and below, this far in. Returns the room between them.
    pub fn letterbox(&mut self, share: f32) -> Rect {
        let screen = self.area();
        let bar = vec2(screen.width(), LETTERBOX * screen.height() * share);
        self.backing(Rect::at(screen.min, bar).grown(1.0), 0.0, Colour::INK.alpha(9.0 * share));
        self.backing(
            Rect::at(screen.max - bar, bar).grown(1.0),
            0.0,
            Colour::INK.alpha(9.0 * share),
        );
        Rect::centred(screen.centre(), screen.size() - vec2(0.0, 2.0 * bar.y))
    }

    /// Enemy paint down to `edge`, with runs below that, which grow as `run` goes from 0 to 1.
    fn curtain(&mut self, edge: f32, run: f32) {
        const RUNS: u8 = 21;
        let screen = self.area();
        let pitch = screen.width() / f32::from(RUNS - 1);
        let runs = (0..RUNS).map(f32::from).map(|index| {
            let x = pitch * index;
            // They are longest at the sides, where they hide nothing of the wreck.
            let longest = (0.06 + 0.55 * (x / screen.width() - 0.5).abs()) * screen.height();
            let length = run * longest * (0.1 + (index * 2.4).sin().powi(2));
            let girth = pitch * (0.55 + 0.15 * (index * 1.7).cos());
            (vec2(x, edge), vec2(girth, 0.7 * pitch + length))
        });
        let runs = Vec::from_iter(runs);
        for (rim, colour) in [(5.0, Colour::INK), (0.0, Colour::PINK)] {
            let sheet = Rect::new(-2.0, edge.min(0.0) - 2.0, screen.width() + 4.0, 0.0);
            self.backing(Rect { max: vec2(sheet.max.x, edge + rim), ..sheet }, 0.0, colour);
            for &(top, size) in &runs {
                self.straight_drip(top, size + vec2(2.0 * rim, rim), colour);
            }
            for pair in runs.windows(2) {
                let left = pair[0].0.x + pair[0].1.x / 2.0 + rim - 1.0;
                let right = pair[1].0.x - pair[1].1.x / 2.0 - rim + 1.0;
                self.arch(vec2((left + right) / 2.0, edge + rim), (right - left) / 2.0, colour);
            }
        }
        for (top, size) in runs {
            let gleam = top + vec2(-0.24 * size.x, 0.4 * size.y);
            let length = (0.6 * size.y - 0.35 * size.x).max(6.0);
            self.straight_drip(gleam, vec2(5.0, length), Colour::PINK.mix(Colour::WHITE, 0.5));
        }
    }

    /// Fills the two corners above a half circle, whose top is at `crown`.
    fn arch(&mut self, crown: Vec2, radius: f32, colour: Colour) {
        let scale = self.scale;
        let columns = (0..=10u8).map(|step| {
            let outward = Vec2::from_angle(std::f32::consts::PI * f32::from(step) / 10.0);
            let half = (radius * (1.0 - outward.y) + 2.0) / 2.0;
            let middle = crown + vec2(radius * outward.x, half - 2.0);
            (middle * scale, vec2(0.0, 1.0), half * scale)
        });
        self.renderer.backing.ribbon(columns, colour);
    }
}

impl Painter<'_, '_> {
    /// The share of the floor counts up, and the loose coins fly to the counter.
    pub(super) fn victory(&mut self, scene: &Cutscene, victory: &Victory) {
        let now = scene.seconds;
        let leaving = scene.eased(scene.length() - 0.2..scene.length());
        let shown = scene.eased(Victory::COUNTING.start - 0.2..Victory::COUNTING.start);
        self.canvas.opacity = shown - leaving;
        let counted = victory.counted(now);
        let foot = self.area.point(vec2(0.5, 1.0)) + vec2(0.0, 90.0 * (1.0 - springy(shown)));
        let bar = Rect::centred(
            foot - vec2(0.0, 32.0),
            vec2((0.46 * self.area.width()).max(230.0), 24.0),
        );
        self.floor_bar(bar, counted / 100.0, 0.0);

        let since = now - Victory::COUNTING.end;
        let stamp = if since > 0.0 { 1.3 - 0.3 * springy(since / 0.3) } else { 1.0 };
        let at = bar.point(vec2(0.5, 0.0)) - vec2(14.0, 52.0);
        let figure = lettering(80.0, Colour::WHITE).right().turned(-0.04).zoomed(stamp);
        self.canvas.text(&format!("{:.0}%", counted.floor()), at, figure);
        self.canvas.text(
            "painted",
            at + vec2(16.0, 8.0),
            lettering(36.0, pale(Colour::TEAL)).turned(-0.04),
        );

        let corner = self.area.point(vec2(1.0, 0.0)) + vec2(0.0, 13.0);
        let counter = self.coins(self.hud.banked_coins.saturating_add(victory.coins(now)), corner);
        self.skip_hint();
        self.canvas.opacity = 1.0;
        let flights = victory.flights(now).step_by(1 + victory.loose.len() / MOST_FLYING);
        for (from, flown) in flights.filter(|&(_, flown)| flown < 1.0) {
            let (from, way) = (self.on_canvas(from), flown * flown);
            let swing = (counter - from).perp() * (0.7 * way * (1.0 - way));
            let size = (0.5 * self.tile()).max(16.0) + 14.0 * (4.0 * flown).min(1.0);
            let coin = sprite!("props/coin").frame(now * 8.0 + from.x / 40.0);
            self.canvas.sprite(coin, from.lerp(counter, way) + swing, size, 0.0, Colour::WHITE);
        }
    }

    /// Their paint runs down the window.
    pub(super) fn defeat(&mut self, scene: &Cutscene, verdict: &str) {
        let screen = self.canvas.area();
        let lifted = scene.eased(scene.length() - 0.25..scene.length());
        let edge = screen.height() * (0.27 * scene.eased(0.1..0.8) - 0.1 - 0.7 * lifted);
        self.canvas.curtain(edge, scene.eased(0.2..2.2));
        let style = lettering(0.11 * screen.height().min(screen.width()).min(720.0), Colour::WHITE)
            .centred();
        let at = vec2(screen.centre().x, edge - 0.065 * screen.height());
        self.canvas.text(verdict, at, style.within(screen.width() - 30.0).turned(-0.03));
    }

    pub(super) fn skip_hint(&mut self) {
        let Some(key) = &self.hud.skip_key else { return };
        let (at, style) = (self.area.max - vec2(0.0, 12.0), words(16.0, Colour::WHITE).right());
        let left = self.canvas.width_of("Skip", style) + 11.0 + self.canvas.keycap_width(key);
        self.canvas.keycap(key, at - vec2(left, 0.0));
        self.canvas.text("Skip", at, style);
    }
}
