//! What is drawn but cannot be pressed.

use rand::RngExt;

use super::{CARD, NIGHT, RAISED, Ui};
use crate::assets::{Sprite, sprite};
use crate::geom::{Rect, Vec2, seeded_rng, vec2};
use crate::profile::Medals;
use crate::render::{Colour, Style};
use crate::screens::words::grouped;

/// Bluer than the night, so that pale ground does not turn muddy under it.
const DUSK: Colour = Colour::hex(0x0d1442);

impl Ui<'_> {
    pub fn icon(&mut self, sprite: &Sprite, centre: Vec2, size: f32) {
        self.canvas.sprite(sprite, centre, size, 0.0, Colour::WHITE);
    }

    /// `at` is the left end of the first line's middle. Returns the height taken.
    pub fn paragraph(&mut self, text: &str, at: Vec2, width: f32, size: f32, ink: Colour) -> f32 {
        let lines = self.canvas.wrap(text, size, width);
        self.lines(&lines, at, size, Style::new(size, ink).within(width))
    }

    /// `at` is the centre of the first line.
    pub fn caption(&mut self, text: &str, at: Vec2, width: f32, size: f32, ink: Colour) {
        let lines = self.canvas.wrap(text, size, width);
        self.lines(&lines, at, size, Style::new(size, ink).centred().within(width));
    }

    /// The text as no more than `most` lines, with an ellipsis if it is cut short.
    pub fn clipped(&mut self, text: &str, width: f32, size: f32, most: usize) -> Vec<String> {
        let mut lines = self.canvas.wrap(text, size, width - size);
        if lines.len() > most {
            lines.truncate(most);
            lines.last_mut().into_iter().for_each(|last| last.push('…'));
        }
        lines
    }

    fn lines(&mut self, lines: &[String], at: Vec2, size: f32, style: Style) -> f32 {
        let pitch = size * 1.35;
        for (index, line) in lines.iter().enumerate() {
            self.canvas.text(line, at + vec2(0.0, pitch * index as f32), style);
        }
        pitch * lines.len() as f32
    }

    /// A section's name, with a rule to the right of it.
    pub fn heading(&mut self, text: &str, at: Vec2, width: f32, colour: Colour) {
        self.canvas.text(text, at, Style::new(22.0, colour).within(width));
        let taken = (self.canvas.measure(text, 22.0) + 16.0).min(width);
        self.canvas.fill(Rect::new(at.x + taken, at.y, width - taken, 2.0), colour.alpha(0.25));
    }

    /// A key's name on a cap whose left middle is `at`. Returns its width.
    pub fn key_cap(&mut self, name: &str, at: Vec2) -> f32 {
        let cap = Rect::new(at.x, at.y - 13.0, self.key_cap_width(name), 24.0);
        self.canvas.panel(cap.shifted(vec2(0.0, 3.0)), 6.0, Colour::MUTED);
        self.canvas.panel(cap, 6.0, Colour::WHITE);
        self.canvas.text(name, cap.centre(), Style::new(14.0, Colour::INK).centred());
        cap.width()
    }

    pub fn key_cap_width(&mut self, name: &str) -> f32 {
        (self.canvas.measure(name, 14.0) + 16.0).max(26.0)
    }

    /// An icon and a number, side by side about `centre`.
    pub fn price(&mut self, coins: u32, centre: Vec2, ink: Colour) {
        let text = grouped(coins);
        let left = centre.x - (self.canvas.measure(&text, 18.0) + 26.0) / 2.0;
        self.icon(sprite!("props/coin"), vec2(left + 10.0, centre.y), 24.0);
        self.canvas.text(&text, vec2(left + 26.0, centre.y), Style::new(18.0, ink));
    }

    /// The three medals in a row that ends at `right`.
    pub fn medals(&mut self, medals: Medals, right: Vec2, size: f32) {
        let all = [
            (sprite!("ui/medal-paint"), medals.paint),
            (sprite!("ui/medal-armour"), medals.armour),
            (sprite!("ui/medal-time"), medals.time),
        ];
        for (index, (name, earned)) in all.into_iter().enumerate() {
            let centre = right - vec2(size * 0.82 * (index as f32 + 0.5), 0.0);
            self.icon(if earned { name } else { sprite!("ui/medal-empty") }, centre, size);
        }
    }

    /// A band of paint that runs from its lower edge.
    pub fn dripping(&mut self, band: Rect, radius: f32, colour: Colour) {
        let mut rng = seeded_rng(7);
        let run = self.entrance(0.0) * 0.6 + (1.0 - (-self.age()).exp()) * 0.4;
        let mut x = band.min.x + 26.0;
        while x < band.max.x - 40.0 {
            let (girth, length) = (rng.random_range(8.0..15.0), rng.random_range(10.0..22.0));
            let drip = Rect::new(x, band.max.y - 16.0, girth, 16.0 + length * run);
            self.canvas.panel(drip, girth / 2.0, colour);
            x += girth + rng.random_range(6.0..90.0);
        }
        self.canvas.panel(band, radius, colour);
    }

    /// Dims the window and drops in a panel with a painted heading. Returns the room inside.
    /// What is drawn next fades in with it.
    pub fn dialog(&mut self, size: Vec2, heading: &str, colour: Colour) -> Rect {
        let (area, shown) = (self.area(), self.entrance(0.0));
        self.canvas.opacity = shown;
        self.canvas.fill(area, DUSK.alpha(0.58));
        let panel = Rect::centred(area.centre() - vec2(0.0, 24.0 * (1.0 - shown)), size);
        self.canvas.panel(panel.grown(4.0).shifted(vec2(0.0, 8.0)), 22.0, NIGHT.alpha(0.5));
        self.canvas.panel(panel.grown(3.0), 21.0, RAISED);
        self.canvas.panel(panel, 18.0, CARD.mix(NIGHT, 0.5));

        let band = Rect::at(panel.min, vec2(size.x, 58.0));
        self.canvas.panel(band, 18.0, colour);
        self.dripping(Rect { min: band.min + vec2(0.0, 29.0), ..band }, 0.0, colour);
        let style = Style::new(30.0, Colour::INK).centred().within(size.x - 40.0);
        self.canvas.text(heading, band.centre(), style);
        Rect { min: panel.min + vec2(24.0, 84.0), max: panel.max - vec2(24.0, 24.0) }
    }

    /// The dark wall behind a full-window menu.
    pub fn wall(&mut self, accent: Colour) {
        let area = self.area();
        self.canvas.fill(area, NIGHT);
        let splashes = [
            (vec2(0.03, 0.84), 270.0, accent),
            (vec2(0.97, 0.3), 230.0, Colour::PINK),
            (vec2(0.8, 0.95), 140.0, Colour::CYAN),
            (vec2(0.12, 0.24), 100.0, Colour::CYAN),
        ];
        for (seed, (place, radius, hue)) in (1..).zip(splashes) {
            let radius = radius * (0.85 + 0.15 * self.entrance(0.0));
            self.canvas.splash(area.point(place), radius, seed, NIGHT.mix(hue, 0.14));
        }
    }
}
