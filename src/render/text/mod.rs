//! Measuring, wrapping and drawing text.

mod bitmap;
mod faces;
mod glyphs;
mod lettering;
mod style;

pub(super) use glyphs::Glyphs;
pub(crate) use lettering::SLANT;
pub(crate) use style::Style;

use super::Canvas;
use crate::fx::{Colour, Placement};
use crate::geom::{Vec2, vec2};
use faces::Line;
use glyphs::Layer;

/// From the middle of a line down to its baseline, in ems.
const BASELINE: f32 = 0.365;
/// Text that is too wide shrinks to this share of its size before it is cut short.
const SMALLEST_SHARE: f32 = 0.72;
/// On a phone it does not shrink below this size.
const SMALLEST_ON_A_PHONE: f32 = 13.0;
/// On smaller letters a glint is only a speck.
const LEAST_GLOSSY_PIXELS: f32 = 26.0;

impl Canvas<'_> {
    /// One line of text. `at.y` is the middle of the line.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        let (line, pixels) = self.fit(text, style);
        let start = vec2(-line.width * style.anchor, BASELINE) * pixels;
        let place = Placement::at((at * self.scale).round()).turned(style.angle).scaled(style.zoom);
        let (opacity, is_large) = (style.colour.0[3], pixels >= LEAST_GLOSSY_PIXELS);
        let layers = [
            style.outlined.then_some((Layer::Rim, Colour::INK.alpha(opacity))),
            Some((Layer::Fill, style.colour)),
            // White paint shows no glint.
            (style.outlined && is_large && style.colour != Colour::WHITE)
                .then_some((Layer::Gloss, Colour::WHITE.alpha(0.8 * opacity))),
        ];
        for (layer, colour) in layers.into_iter().flatten() {
            for &(letter, left) in &line.letters {
                let Some(glyph) = self.renderer.atlas.glyphs.get(letter, layer, pixels as u16)
                else {
                    continue;
                };
                // On whole pixels, where a letter is as sharp as it was drawn.
                let area = glyph.area.shifted((start + vec2(left * pixels, 0.0)).round());
                let corners = area.corners().map(|corner| place.to_world(corner));
                self.renderer.interface.quad(corners, glyph.uv, colour.alpha(self.opacity), 0.0);
            }
        }
    }

    /// The letters that fit the style's width, and their size in pixels an em.
    fn fit(&self, text: &str, style: Style) -> (Line, f32) {
        let mut line = self.set(text, style);
        let least = if self.is_narrow() { SMALLEST_ON_A_PHONE } else { 0.0 };
        let least = (style.size * SMALLEST_SHARE).max(least).min(style.size);
        let size = (style.widest / line.width.max(1e-3)).clamp(least, style.size);
        let pixels = (size * self.scale).floor().clamp(1.0, 400.0);
        let room = style.widest * self.scale / pixels;
        if line.width > room + 1e-3 {
            let ellipsis = self.set("…", style);
            let fitting = line.letters.partition_point(|&(_, left)| left + ellipsis.width <= room);
            let kept = fitting.saturating_sub(1);
            let left = line.letters.get(kept).map_or(0.0, |&(_, left)| left);
            line.letters.truncate(kept);
            line.letters.extend(ellipsis.letters.into_iter().map(|(letter, _)| (letter, left)));
            line.width = left + ellipsis.width;
        }
        (line, pixels)
    }

    fn set(&self, text: &str, style: Style) -> Line {
        self.renderer.atlas.glyphs.faces.set(text, style.face)
    }

    /// How wide `text` draws this, before any zoom.
    pub fn width_of(&self, text: &str, style: Style) -> f32 {
        let (line, pixels) = self.fit(text, style);
        line.width * pixels / self.scale
    }

    /// The text as lines no wider than `width`. A word that is wider is broken.
    pub fn lines_of(&self, text: &str, style: Style, width: f32) -> Vec<String> {
        let measure =
            |letter: char| self.set(letter.encode_utf8(&mut [0; 4]), style).width * style.size;
        let rows = text.lines().flat_map(|paragraph| crate::text::rows(paragraph, width, measure));
        rows.map(|row| row.trim_end().to_owned()).collect()
    }

    /// As `width_of`, in the body face.
    pub fn measure(&self, text: &str, size: f32) -> f32 {
        self.set(text, Style::new(size, Colour::WHITE)).width * size
    }

    /// As `lines_of`, in the body face.
    pub fn wrap(&self, text: &str, size: f32, width: f32) -> Vec<String> {
        self.lines_of(text, Style::new(size, Colour::WHITE), width)
    }
}
