//! The one texture that holds every sprite, and the letters drawn so far.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, GlyphId, PxScale};

use super::embedded;
use super::gpu::{self, Texture};
use crate::geom::{Rect, Vec2, vec2};

/// The atlas at one density, as the build script baked it.
struct Sheet {
    /// Pixels a tile.
    density: f32,
    /// The rows at the bottom that are free for letters.
    glyph_rows: i32,
    picture: &'static [u8],
    /// The width and height of `picture`, in pixels.
    size: [u16; 2],
    /// Whether `picture` is at twice the density, and must be halved.
    halved: bool,
}

static SHEETS: &[Sheet] = include!(concat!(env!("OUT_DIR"), "/sheets.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Face {
    Bold,
    Mono,
}

/// A letter in the atlas. `area` is in pixels from its place on the baseline.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub area: Rect,
    pub uv: Rect,
}

pub(super) struct Atlas {
    sheet: &'static Sheet,
    pub texture: Texture,
    fonts: [FontRef<'static>; 2],
    glyphs: HashMap<(Face, GlyphId, u16), Option<Glyph>>,
    shelf: Shelf,
}

/// Where the next letter goes, in pixels from the top left of the letters' rows.
#[derive(Default)]
struct Shelf {
    x: i32,
    top: i32,
    bottom: i32,
    overflowed: bool,
}

impl Atlas {
    pub fn new(tile_pixels: f32) -> Self {
        let sheet = sheet_for(tile_pixels);
        let fonts = embedded::fonts()
            .map(|bytes| FontRef::try_from_slice(bytes).expect("the font is part of the program"));
        let texture = decode(sheet).expect("the build script wrote this picture");
        Self { sheet, texture, fonts, glyphs: HashMap::new(), shelf: Shelf::default() }
    }

    /// Between frames: takes the sheet that suits the window, and makes room for new letters.
    pub fn refresh(&mut self, tile_pixels: f32) {
        if sheet_for(tile_pixels).density != self.sheet.density {
            *self = Self::new(tile_pixels);
        } else if self.shelf.overflowed {
            self.glyphs.clear();
            self.shelf = Shelf::default();
        }
    }

    pub fn font(&self, face: Face) -> &FontRef<'static> {
        &self.fonts[face as usize]
    }

    /// A letter drawn at exactly this many pixels an em, so that it is sharp. None if blank.
    pub fn glyph(&mut self, face: Face, id: GlyphId, pixels: u16) -> Option<Glyph> {
        if let Some(&glyph) = self.glyphs.get(&(face, id, pixels)) {
            return glyph;
        }
        let glyph = self.rasterise(face, id, pixels);
        self.glyphs.insert((face, id, pixels), glyph);
        glyph
    }

    fn rasterise(&mut self, face: Face, id: GlyphId, pixels: u16) -> Option<Glyph> {
        let font = self.font(face);
        let scale =
            PxScale::from(f32::from(pixels) * font.height_unscaled() / font.units_per_em()?);
        let outline = font.outline_glyph(id.with_scale(scale))?;
        let bounds = outline.px_bounds();
        // A clear border, since an older letter may have left pixels next to this one.
        let (width, height) = (bounds.width() as i32 + 2, bounds.height() as i32 + 2);
        let mut bytes = vec![0; (width * height * 4) as usize];
        outline.draw(|x, y, cover| {
            let index = 4 * ((y as usize + 1) * width as usize + x as usize + 1);
            bytes[index..index + 4].fill((cover * 255.0) as u8);
        });
        let [x, y] = self.allot(width, height)?;
        gpu::write_pixels(&self.texture, [x, y], [width, height], bytes);
        let (size, whole) =
            (vec2(width as f32, height as f32), vec2(self.texture.width(), self.texture.height()));
        Some(Glyph {
            area: Rect::at(vec2(bounds.min.x, bounds.min.y) - Vec2::splat(1.0), size),
            uv: Rect::at(vec2(x as f32, y as f32) / whole, size / whole),
        })
    }

    fn allot(&mut self, width: i32, height: i32) -> Option<[i32; 2]> {
        let shelf = &mut self.shelf;
        if shelf.x + width > self.texture.width() as i32 {
            (shelf.x, shelf.top) = (0, shelf.bottom);
        }
        if shelf.top + height > self.sheet.glyph_rows {
            shelf.overflowed = true;
            return None;
        }
        shelf.bottom = shelf.bottom.max(shelf.top + height);
        shelf.x += width;
        Some([shelf.x - width, self.texture.height() as i32 - self.sheet.glyph_rows + shelf.top])
    }
}

/// The lightest sheet that needs next to no enlarging.
fn sheet_for(tile_pixels: f32) -> &'static Sheet {
    SHEETS
        .iter()
        .find(|sheet| sheet.density * 1.08 >= tile_pixels)
        .unwrap_or(&SHEETS[SHEETS.len() - 1])
}

fn decode(sheet: &Sheet) -> std::io::Result<Texture> {
    let [width, height] = sheet.size;
    let mut bytes = vec![0; 4 * usize::from(width) * usize::from(height)];
    embedded::unpack_picture(sheet.picture, &mut bytes)?;
    Ok(if sheet.halved {
        Texture::from_rgba8(width / 2, height / 2, &halve(&bytes, width.into()))
    } else {
        Texture::from_rgba8(width, height, &bytes)
    })
}

/// Averages each square of four pixels, which is right because they are premultiplied.
fn halve(rgba: &[u8], width: usize) -> Vec<u8> {
    let mut halved = Vec::with_capacity(rgba.len() / 4);
    for rows in rgba.chunks_exact(2 * 4 * width) {
        let (upper, lower) = rows.split_at(4 * width);
        for (above, below) in upper.as_chunks::<8>().0.iter().zip(lower.as_chunks::<8>().0) {
            halved.extend([0, 1, 2, 3].map(|channel| {
                let square =
                    [above[channel], above[channel + 4], below[channel], below[channel + 4]];
                ((square.into_iter().map(u16::from).sum::<u16>() + 2) / 4) as u8
            }));
        }
    }
    halved
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halving_averages_each_square_by_itself() {
        let (clear, red, white) = ([0; 4], [255, 0, 0, 255], [255; 4]);
        let picture = [red, clear, white, white, clear, red, white, white].concat();
        assert_eq!(halve(&picture, 4), [[128, 0, 0, 128], white].concat());
    }
}
