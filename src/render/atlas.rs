//! The one texture that holds every sprite, and the letters drawn so far.

use super::embedded;
use super::gpu::Texture;
use super::text::Glyphs;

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

pub(super) struct Atlas {
    sheet: &'static Sheet,
    pub texture: Texture,
    pub glyphs: Glyphs,
}

impl Atlas {
    pub fn new(tile_pixels: f32) -> Self {
        let sheet = sheet_for(tile_pixels);
        let texture = decode(sheet).expect("the build script wrote this picture");
        Self { sheet, glyphs: Glyphs::new(&texture, sheet.glyph_rows), texture }
    }

    /// Between frames: takes the sheet that suits the window, and makes room for new letters.
    pub fn refresh(&mut self, tile_pixels: f32) {
        if sheet_for(tile_pixels).density != self.sheet.density {
            *self = Self::new(tile_pixels);
        } else {
            self.glyphs.make_room();
        }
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
