//! The typefaces: which one has a letter, how wide it is, and its shape.

use ab_glyph::{Font, FontRef, PxScale};

use super::bitmap::Bitmap;
use super::lettering::{self, Shape};
use crate::geom::{Rect, vec2};
use crate::platform::fonts;
use crate::render::embedded;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Face {
    Display,
    Body,
    Mono,
}

/// A character in one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Letter {
    pub face: Face,
    pub character: char,
}

/// A line of letters, each with its distance from the start. Lengths are in ems.
#[derive(Default)]
pub(super) struct Line {
    pub letters: Vec<(Letter, f32)>,
    pub width: f32,
}

pub(super) struct Faces {
    body: FontRef<'static>,
    /// For the scripts and symbols that the body face lacks. A browser has its own of these two.
    spare: Option<FontRef<'static>>,
    mono: Option<FontRef<'static>>,
}

impl Faces {
    pub fn new() -> Self {
        let open = |bytes| FontRef::try_from_slice(bytes).expect("the font is part of the program");
        let [spare, mono] = embedded::SPARE_AND_MONO.map(|font| font.map(|bytes| open(bytes())));
        Self { body: open(embedded::body_font()), spare, mono }
    }

    fn font(&self, Letter { face, character }: Letter) -> &FontRef<'static> {
        let other = match face {
            Face::Mono => self.mono.as_ref(),
            _ => self.spare.as_ref().filter(|_| self.body.glyph_id(character).0 == 0),
        };
        other.unwrap_or(&self.body)
    }

    /// The width of a letter that only the system's fonts have.
    fn borrowed(&self, letter: Letter) -> Option<f32> {
        let (character, is_mono) = (letter.character, letter.face == Face::Mono);
        let is_missing =
            self.font(letter).glyph_id(character).0 == 0 || is_mono && self.mono.is_none();
        (is_missing && !character.is_control()).then(|| fonts::advance(character, is_mono))?
    }

    /// Text with a letter that the display face lacks is set in the body face, all of it.
    pub fn set(&self, text: &str, face: Face) -> Line {
        if face == Face::Display {
            let Some((letters, width)) = lettering::set(text) else {
                return self.set(text, Face::Body);
            };
            let letter = |(character, left)| (Letter { face, character }, left);
            return Line { letters: letters.into_iter().map(letter).collect(), width };
        }
        let mut line = Line::default();
        for character in text.chars().map(|it| if it.is_whitespace() { ' ' } else { it }) {
            let letter = Letter { face, character };
            let font = self.font(letter);
            line.letters.push((letter, line.width));
            line.width += self.borrowed(letter).unwrap_or_else(|| {
                font.h_advance_unscaled(font.glyph_id(character))
                    / font.units_per_em().unwrap_or(1.0)
            });
        }
        line
    }

    /// A letter at this many pixels an em. None if it is blank.
    pub fn draw(&self, letter: Letter, pixels: f32) -> Option<Bitmap> {
        if letter.face == Face::Display {
            return Some(Shape::of(letter.character)?.fill(pixels));
        }
        if let Some(advance) = self.borrowed(letter) {
            // An accent has no width, and lies over the letter before it.
            let area =
                Rect { min: vec2(-1.0, -1.4) * pixels, max: vec2(advance + 0.5, 0.7) * pixels };
            let mut bitmap = Bitmap::around(area);
            fonts::draw(
                letter.character,
                letter.face == Face::Mono,
                pixels,
                area,
                |x, y, cover| bitmap.raise(x, y, cover),
            );
            return bitmap.trimmed();
        }
        let font = self.font(letter);
        let scale = PxScale::from(pixels * font.height_unscaled() / font.units_per_em()?);
        let outline = font.outline_glyph(font.glyph_id(letter.character).with_scale(scale))?;
        let ab_glyph::Rect { min, max } = outline.px_bounds();
        let mut bitmap = Bitmap::around(Rect { min: vec2(min.x, min.y), max: vec2(max.x, max.y) });
        outline.draw(|x, y, cover| {
            bitmap.raise(min.x as i32 + x as i32, min.y as i32 + y as i32, cover);
        });
        Some(bitmap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_in_another_script_falls_back_to_a_font_that_has_it() {
        let faces = Faces::new();
        for name in ["Café", "Łódź", "Αυλή", "Двор", "Բակ", "ეზო", "★♥"] {
            for (letter, _) in faces.set(name, Face::Display).letters {
                assert_eq!(letter.face, Face::Body);
                assert_ne!(faces.font(letter).glyph_id(letter.character).0, 0, "{name}");
            }
        }
        assert_eq!(faces.set("Yard", Face::Display).letters[0].0.face, Face::Display);
    }

    #[test]
    #[ignore = "needs a system font for Chinese, Japanese and Korean"]
    fn chinese_japanese_and_korean_are_drawn_from_the_systems_fonts() {
        let faces = Faces::new();
        for face in [Face::Display, Face::Mono] {
            let line = faces.set("油漆ペン칠\u{10FFFD}", face);
            assert!((4.5..5.5).contains(&line.letters[5].1), "each is about an em wide");
            let drawn = line.letters.iter().map(|&(it, _)| faces.draw(it, 20.0).unwrap().cover);
            let drawn = Vec::from_iter(drawn);
            // The last is the box, for a character that no font has.
            assert!((1..drawn.len()).all(|index| !drawn[..index].contains(&drawn[index])));
        }
    }
}
