//! The typefaces: which one has a letter, how wide it is, and its shape.

use ab_glyph::{Font, FontRef, PxScale};

use super::bitmap::Bitmap;
use crate::geom::vec2;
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
    fonts: [FontRef<'static>; 2],
}

impl Faces {
    pub fn new() -> Self {
        let fonts = embedded::fonts()
            .map(|bytes| FontRef::try_from_slice(bytes).expect("the font is part of the program"));
        Self { fonts }
    }

    fn font(&self, face: Face) -> &FontRef<'static> {
        &self.fonts[usize::from(face == Face::Mono)]
    }

    pub fn set(&self, text: &str, face: Face) -> Line {
        let font = self.font(face);
        let em = font.units_per_em().unwrap_or(1.0);
        let mut line = Line::default();
        for character in text.chars().map(|it| if it.is_whitespace() { ' ' } else { it }) {
            let character =
                if face == Face::Display { character.to_ascii_uppercase() } else { character };
            line.letters.push((Letter { face, character }, line.width));
            line.width += font.h_advance_unscaled(font.glyph_id(character)) / em;
        }
        line
    }

    /// A letter at this many pixels an em. None if it is blank.
    pub fn draw(&self, letter: Letter, pixels: f32) -> Option<Bitmap> {
        let font = self.font(letter.face);
        let scale = PxScale::from(pixels * font.height_unscaled() / font.units_per_em()?);
        let outline = font.outline_glyph(font.glyph_id(letter.character).with_scale(scale))?;
        let ab_glyph::Rect { min, max } = outline.px_bounds();
        let mut bitmap = Bitmap::around(vec2(min.x, min.y), vec2(max.x, max.y));
        outline.draw(|x, y, cover| {
            bitmap.raise(min.x as i32 + x as i32, min.y as i32 + y as i32, cover);
        });
        Some(bitmap)
    }
}
