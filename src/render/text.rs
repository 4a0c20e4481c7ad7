//! Measuring, wrapping and drawing text.

use ab_glyph::{Font, GlyphId};

use super::Canvas;
use super::atlas::Face;
use crate::fx::Colour;
use crate::geom::{Vec2, vec2};

/// From the middle of a line down to its baseline, in ems.
const BASELINE: f32 = 0.365;
/// Text that is too wide shrinks to this share of its size before it is cut short.
const SMALLEST_SHARE: f32 = 0.72;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    size: f32,
    colour: Colour,
    /// The share of the text's width that lies left of its anchor.
    anchor: f32,
    shadow: bool,
    face: Face,
    widest: f32,
}

impl Style {
    pub fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, anchor: 0.0, shadow: false, face: Face::Bold, widest: f32::INFINITY }
    }

    pub fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    pub fn shadowed(self) -> Self {
        Self { shadow: true, ..self }
    }

    pub fn mono(self) -> Self {
        Self { face: Face::Mono, ..self }
    }

    /// No wider than this: it shrinks, and is then cut short with an ellipsis.
    pub fn within(self, widest: f32) -> Self {
        Self { widest, ..self }
    }
}

impl Canvas<'_> {
    /// One line of text. `at.y` is the middle of the line.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        let (mut letters, mut ems) = self.set(text, style.face);
        let size = (style.widest / ems.max(1e-3)).clamp(style.size * SMALLEST_SHARE, style.size);
        let pixels = (size * self.scale).floor().clamp(1.0, 400.0);
        let room = style.widest * self.scale / pixels;
        if ems > room + 1e-3 {
            let (ellipsis, width) = self.set("…", style.face);
            let kept = letters.partition_point(|&(_, left)| left + width <= room).saturating_sub(1);
            let left = letters.get(kept).map_or(0.0, |&(_, left)| left);
            letters.truncate(kept);
            letters.extend(ellipsis.into_iter().map(|(id, _)| (id, left)));
            ems = left + width;
        }
        let origin = at * self.scale + vec2(-ems * style.anchor, BASELINE) * pixels;
        if style.shadow {
            let drop = vec2(0.05, 0.08) * pixels + Vec2::splat(0.5);
            self.letters(
                &letters,
                origin + drop,
                pixels,
                style.face,
                Colour::INK.alpha(style.colour.0[3]),
            );
        }
        self.letters(&letters, origin, pixels, style.face, style.colour);
    }

    fn letters(
        &mut self,
        letters: &[(GlyphId, f32)],
        origin: Vec2,
        pixels: f32,
        face: Face,
        colour: Colour,
    ) {
        let colour = colour.alpha(self.opacity);
        for &(id, left) in letters {
            if let Some(glyph) = self.renderer.atlas.glyph(face, id, pixels as u16) {
                // On whole pixels, where a letter is as sharp as it was drawn.
                let place = (origin + vec2(left * pixels, 0.0)).round();
                self.renderer.interface.image(glyph.area.shifted(place), glyph.uv, colour);
            }
        }
    }

    /// Each letter with its distance from the start, and the whole width, in ems.
    fn set(&self, text: &str, face: Face) -> (Vec<(GlyphId, f32)>, f32) {
        let font = self.renderer.atlas.font(face);
        let em = font.units_per_em().unwrap_or(1.0);
        let mut width = 0.0;
        let letters = text.chars().map(|letter| {
            let id = font.glyph_id(if letter.is_whitespace() { ' ' } else { letter });
            let left = width;
            width += font.h_advance_unscaled(id) / em;
            (id, left)
        });
        (letters.collect(), width)
    }

    pub fn measure(&self, text: &str, size: f32) -> f32 {
        self.set(text, Face::Bold).1 * size
    }

    /// The text as lines no wider than `width`. A word that is wider is broken.
    pub fn wrap(&self, text: &str, size: f32, width: f32) -> Vec<String> {
        wrap(text, width, |letter| self.measure(letter.encode_utf8(&mut [0; 4]), size))
    }
}

fn wrap(text: &str, width: f32, measure: impl Fn(char) -> f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut used) = (String::new(), 0.0);
        for letter in paragraph.chars() {
            used += measure(letter);
            line.push(letter);
            if used > width && letter != ' ' && line.len() > letter.len_utf8() {
                let rest = line.split_off(
                    line.rfind(' ').map_or(line.len() - letter.len_utf8(), |space| space + 1),
                );
                used = rest.chars().map(&measure).sum();
                lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
            }
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn lines_break_at_spaces_and_inside_words_that_are_too_long() {
        let wrapped = |text| wrap(text, 7.0, |_| 1.0);
        assert_eq!(wrapped("coat it then crack\nit"), ["coat it", "then", "crack", "it"]);
        assert_eq!(wrapped("ünbreakable"), ["ünbreak", "able"]);
    }
}
