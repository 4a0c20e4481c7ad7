//! What is drawn but cannot be pressed.

use super::{CARD, Ui, WALL};
use crate::assets::{Sprite, sprite};
use crate::geom::{Rect, Vec2, vec2};
use crate::profile::Medals;
use crate::render::{Colour, Style, Swipe};
use crate::screens::words::grouped;

/// Bluer than the night, so that pale ground does not turn muddy under it.
const DUSK: Colour = Colour::hex(0x1b0f58);
/// How a heading is tilted.
const TILT: f32 = -0.035;

/// For time, armour and paint.
pub(crate) const MEDALS: [&Sprite; 3] =
    [sprite!("ui/medal-time"), sprite!("ui/medal-armour"), sprite!("ui/medal-paint")];

/// The game's own lettering, outlined: for names, buttons and figures.
pub(crate) fn title_style(size: f32, colour: Colour) -> Style {
    Style::new(size, colour).display().outlined()
}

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
            if let Some(last) = lines.last_mut() {
                last.push('…');
            }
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

    /// A section's name, with a stroke to the right of it.
    pub fn heading(&mut self, text: &str, at: Vec2, width: f32, colour: Colour) {
        let style = title_style(28.0, colour).within(width);
        self.canvas.text(text, at, style);
        let taken = self.canvas.width_of(text, style) + 18.0;
        let stroke = Rect::new(at.x + taken, at.y - 2.0, (width - taken) * self.entrance(0.1), 4.0);
        self.canvas.panel(stroke, 2.0, colour);
    }

    /// A dark stroke for text to stand on.
    pub fn plaque(&mut self, area: Rect, colour: Colour) {
        let area = Rect { min: area.min - vec2(6.0, 0.0), max: area.max + vec2(6.0, 0.0) };
        self.canvas.swipe(Swipe::new(area, area.height() as u64), colour);
    }

    /// A white frame round a picture that is to fill `area`.
    pub fn frame(&mut self, area: Rect) {
        self.canvas.panel(area.grown(6.0).shifted(vec2(0.0, 1.5)), 7.0, Colour::INK);
        self.canvas.panel(area.grown(3.0), 4.0, Colour::WHITE);
    }

    /// A key's name, if it has one, on a cap whose left middle is `at`. Returns its width.
    pub fn key_cap(&mut self, name: &str, at: Vec2) -> f32 {
        self.key_cap_within(name, at, f32::INFINITY)
    }

    /// The same, with its name made smaller or cut short to fit.
    pub fn key_cap_within(&mut self, name: &str, at: Vec2, widest: f32) -> f32 {
        if name.is_empty() {
            return 0.0;
        }
        let cap = Rect::new(at.x, at.y - 13.0, self.key_cap_width(name).min(widest), 24.0);
        self.canvas.panel(cap.shifted(vec2(0.0, 3.0)), 7.0, Colour::MUTED);
        self.canvas.panel(cap, 7.0, Colour::WHITE);
        let style = Style::new(14.0, Colour::INK).centred().within(widest - 8.0);
        self.canvas.text(name, cap.centre(), style);
        cap.width()
    }

    pub fn key_cap_width(&mut self, name: &str) -> f32 {
        if name.is_empty() { 0.0 } else { (self.canvas.measure(name, 14.0) + 16.0).max(26.0) }
    }

    /// An icon and a number, side by side about `centre`.
    pub fn price(&mut self, coins: u32, centre: Vec2, ink: Colour) {
        let (text, style) = (grouped(coins), title_style(18.0, ink));
        let left = centre.x - (self.canvas.width_of(&text, style) + 24.0) / 2.0;
        self.icon(sprite!("props/coin"), vec2(left + 9.0, centre.y), 24.0);
        self.canvas.text(&text, vec2(left + 24.0, centre.y), style);
    }

    /// The three medals in a row about `centre`.
    pub fn medals(&mut self, medals: Medals, centre: Vec2, size: f32) {
        let earned = [medals.time, medals.armour, medals.paint];
        for ((medal, earned), place) in MEDALS.into_iter().zip(earned).zip([-0.82, 0.0, 0.82]) {
            let medal = if earned { medal } else { sprite!("ui/medal-empty") };
            self.icon(medal, centre + vec2(size * place, 0.0), size);
        }
    }

    pub fn dim(&mut self) {
        self.canvas.fill(self.area(), DUSK.alpha(0.55 * self.entrance(0.0)));
    }

    /// A heading on a tilted stroke of wet paint, which is brushed on from the left.
    pub fn banner(&mut self, text: &str, area: Rect, colour: Colour) {
        let painted = Rect::at(area.min, area.size() * vec2(0.3 + 0.7 * self.entrance(0.0), 1.0));
        let run = 1.9 * (1.0 - (-1.5 * self.age()).exp());
        self.wet_swipe(Swipe::new(painted, 8).turned(TILT), run, colour);
        let style = title_style(44.0, Colour::WHITE).centred().within(area.width() - 70.0);
        self.canvas.text(
            text,
            area.centre(),
            style.turned(TILT).zoomed(0.5 + 0.5 * self.spring(0.0)),
        );
    }

    /// Dims the window, and paints a stroke across it with a heading on top. Returns the room inside.
    /// What is drawn next fades in with it.
    pub fn dialog(&mut self, size: Vec2, heading: &str, colour: Colour) -> Rect {
        self.dim();
        let size = size.min(self.area().size());
        let panel = Rect::centred(self.area().centre(), size);
        let (left, right) = (self.area().min.x - 60.0, self.area().max.x + 60.0);
        let size_so_far = vec2((right - left) * self.entrance(0.0), size.y - 24.0);
        let stroke =
            Swipe::new(Rect::at(vec2(left, panel.min.y + 26.0), size_so_far), 5).turned(TILT / 2.0);
        self.wet_swipe(stroke.shifted(vec2(0.0, 10.0)), 2.4 * (1.0 - (-self.age()).exp()), colour);
        self.canvas.swipe(stroke.shifted(vec2(0.0, -3.0)), Colour::INK);
        self.canvas.swipe(stroke, WALL.mix(CARD, 0.45));
        for (seed, way, hue) in [(3, -1.0, colour), (6, 1.0, Colour::VIOLET)] {
            let centre = panel.centre() + vec2(size.x / 2.0 + 150.0, -0.28 * size.y) * way;
            self.wet_splash(centre, 70.0 * self.spring(0.03 * seed as f32), seed, hue);
        }
        let width = (self.canvas.width_of(heading, title_style(44.0, colour)) + 110.0).min(size.x);
        let top = vec2(panel.centre().x, panel.min.y + 26.0);
        self.banner(heading, Rect::centred(top, vec2(width, 62.0)), colour);
        self.canvas.opacity = self.entrance(0.08);
        Rect { min: panel.min + vec2(24.0, 84.0), max: panel.max - vec2(24.0, 24.0) }
    }
}
