//! Small pictures for the lists of levels and packs.

use super::gpu::Texture;
use crate::fx::{Colour, ThemeArt};
use crate::geom::{Cell, Rect, vec2};
use crate::level::{Item, Level, Tile};
use crate::sim::Side;

/// A small picture of a level's map, or a pack's cover.
pub(crate) struct Thumbnail {
    texture: Texture,
}

impl Thumbnail {
    pub fn new(level: &Level) -> Self {
        let map = &level.map;
        let [floor, water, steel] = ThemeArt::of(level.theme).thumbnail;
        let mut colours = map.tiles.map(|tile| match tile {
            Tile::Floor | Tile::Hidden => floor,
            Tile::Ice => 0xb4dff5,
            Tile::Bush => 0x5d8a5a,
            Tile::Water => water,
            Tile::Steel => steel,
            Tile::Brick => 0xbd7050,
            other => other.row().colour,
        });
        for &(cell, item) in map.items.iter().filter(|(_, item)| *item != Item::RepairKit) {
            colours[cell] = if item == Item::Crate { 0xc99a52 } else { 0xf0b030 };
        }
        for (&cell, fixture) in &map.fixtures {
            colours[cell] = if fixture.switch().is_some() { 0x3d8bff } else { floor };
        }
        for placed in &map.placed {
            colours[placed.cell] = if placed.side == Side::Ours { 0x19c8e6 } else { 0xff3d7f };
        }
        map.spawns.iter().flatten().for_each(|&cell| colours[cell] = 0xff3d7f);
        (colours[map.start], colours[map.exit]) = (0x12b98f, 0x9a4dff);

        // A few pixels a tile keep the edges crisp under smooth filtering.
        let zoom = (256 / colours.width().max(colours.height())).max(1);
        let last = Cell::new(colours.width() * zoom - 1, colours.height() * zoom - 1);
        let pixels = Cell::new(0, 0)
            .through(last)
            .map(|pixel| colours[Cell::new(pixel.x / zoom, pixel.y / zoom)]);
        let bytes: Vec<u8> = pixels.flat_map(|rgb| Colour::hex(rgb).bytes()).collect();
        Self { texture: Texture::from_rgba8(last.x as u16 + 1, last.y as u16 + 1, &bytes) }
    }

    /// Any picture, from rows of premultiplied RGBA.
    pub fn of_pixels(width: u16, height: u16, pixels: &[u8]) -> Self {
        Self { texture: Texture::from_rgba8(width, height, pixels) }
    }

    pub(super) fn texture(&self) -> &Texture {
        &self.texture
    }

    /// The largest place for it in this room.
    pub fn fitted(&self, room: Rect) -> Rect {
        let size = vec2(self.texture.width(), self.texture.height());
        Rect::centred(room.centre(), size * (room.width() / size.x).min(room.height() / size.y))
    }
}
