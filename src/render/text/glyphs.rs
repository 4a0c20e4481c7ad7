//! The letters drawn so far, which are kept in the atlas's free rows.

use std::collections::HashMap;

use super::faces::{Face, Faces, Letter};
use super::lettering::Shape;
use crate::geom::{Rect, Vec2, vec2};
use crate::render::gpu::{self, Texture};

/// An outline's thickness and drop, in ems.
const RIM: f32 = 0.105;
const DROP: f32 = 0.07;
/// Shelves come in heights that are multiples of this, so that small letters waste no tall one.
const SHELF_STEP: u32 = 8;

/// The parts of a letter, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Layer {
    Rim,
    Fill,
    /// Only the display face has it.
    Gloss,
}

/// A letter in the atlas. `area` is in pixels from its place on the baseline.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub area: Rect,
    pub uv: Rect,
}

pub(in crate::render) struct Glyphs {
    pub(super) faces: Faces,
    texture: Texture,
    drawn: HashMap<(Letter, Layer, u16), Option<Glyph>>,
    shelves: Shelves,
}

impl Glyphs {
    /// They go in this many rows at the bottom of the texture.
    pub fn new(texture: &Texture, rows: i32) -> Self {
        let shelves = Shelves::new([texture.width() as i32, rows]);
        Self { faces: Faces::new(), texture: texture.clone(), drawn: HashMap::new(), shelves }
    }

    /// Between frames: starts afresh if the room has run out.
    pub fn make_room(&mut self) {
        if self.shelves.overflowed {
            self.drawn.clear();
            self.shelves = Shelves::new(self.shelves.room);
        }
    }

    /// A letter drawn at exactly this many pixels an em, so that it is sharp. None if blank.
    pub(super) fn get(&mut self, letter: Letter, layer: Layer, pixels: u16) -> Option<Glyph> {
        if let Some(&glyph) = self.drawn.get(&(letter, layer, pixels)) {
            return glyph;
        }
        let glyph = self.draw(letter, layer, pixels.into());
        self.drawn.insert((letter, layer, pixels), glyph);
        glyph
    }

    fn draw(&mut self, letter: Letter, layer: Layer, pixels: f32) -> Option<Glyph> {
        let fill = || self.faces.draw(letter, pixels);
        let bitmap = match layer {
            Layer::Rim => fill()?.rim((RIM * pixels).max(1.5), (DROP * pixels).round() as i32),
            Layer::Fill => fill()?,
            Layer::Gloss if letter.face == Face::Display => {
                Shape::of(letter.character)?.gloss(pixels)
            }
            Layer::Gloss => return None,
        };
        let bitmap = bitmap.trimmed()?;
        let [x, y] = self.shelves.allot(bitmap.size)?;
        let place = [x, y + self.texture.height() as i32 - self.shelves.room[1]];
        gpu::write_pixels(&self.texture, place, bitmap.size, bitmap.rgba());
        let [corner, size, place]: [Vec2; 3] =
            [bitmap.corner, bitmap.size, place].map(|[x, y]| vec2(x as f32, y as f32));
        let whole = vec2(self.texture.width(), self.texture.height());
        Some(Glyph { area: Rect::at(corner, size), uv: Rect::at(place / whole, size / whole) })
    }
}

/// Shares out a rectangle of pixels.
struct Shelves {
    room: [i32; 2],
    /// For each height, where the next letter goes.
    open: HashMap<i32, [i32; 2]>,
    bottom: i32,
    overflowed: bool,
}

impl Shelves {
    fn new(room: [i32; 2]) -> Self {
        Self { room, open: HashMap::new(), bottom: 0, overflowed: false }
    }

    fn allot(&mut self, [width, height]: [i32; 2]) -> Option<[i32; 2]> {
        let height = height.unsigned_abs().next_multiple_of(SHELF_STEP) as i32;
        let [x, y] = match self.open.get(&height) {
            Some(&[x, y]) if x + width <= self.room[0] => [x, y],
            _ if self.bottom + height <= self.room[1] && width <= self.room[0] => {
                self.bottom += height;
                [0, self.bottom - height]
            }
            _ => {
                self.overflowed = true;
                return None;
            }
        };
        self.open.insert(height, [x + width, y]);
        Some([x, y])
    }
}

#[cfg(test)]
mod tests {
    use super::Shelves;

    #[test]
    fn letters_of_a_height_share_a_shelf_until_the_room_runs_out() {
        let mut shelves = Shelves::new([20, 32]);
        let places = [[10, 7], [5, 15], [10, 8], [10, 6], [16, 16]].map(|it| shelves.allot(it));
        assert_eq!(places, [Some([0, 0]), Some([0, 8]), Some([10, 0]), Some([0, 24]), None]);
        assert!(shelves.overflowed);
    }
}
