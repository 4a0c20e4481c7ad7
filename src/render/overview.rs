//! The map as a diagram, for the minimap and for thumbnails. Shrunken tiles would be mush.

use super::gpu::{self, Texture};
use super::marks;
use crate::fx::{Colour, Mark, ThemeArt};
use crate::geom::{Cell, Rect, Vec2, vec2};
use crate::level::{Item, Level, Tile};
use crate::sim::paint::{SPOTS, tile_of};
use crate::sim::{Battle, Side};

/// The minimap's terrain and paint, at a pixel for each spot of the paint grid.
pub(super) struct Overview {
    pub texture: Texture,
    striped: bool,
}

impl Overview {
    pub fn new(battle: &Battle, striped: bool) -> Self {
        let spots = battle.paint().spots();
        let bytes: Vec<u8> =
            spots.cells().flat_map(|spot| spot_colour(battle, spot, striped)).collect();
        Self {
            texture: Texture::from_rgba8(spots.width() as u16, spots.height() as u16, &bytes),
            striped,
        }
    }

    pub fn is_striped(&self) -> bool {
        self.striped
    }

    pub fn update(&self, battle: &Battle, mark: &Mark) {
        let area = match mark {
            Mark::Stain { .. } => return,
            Mark::WallRevealed(cell) => cell.area(),
            _ => marks::bounds(mark).unwrap_or_default(),
        };
        let spots = Rect::at(Vec2::ZERO, battle.paint().spots().size() - Vec2::splat(1.0));
        let [first, last] = [area.min, area.max]
            .map(|corner| Cell::containing(spots.nearest(corner * SPOTS as f32)));
        let bytes =
            first.through(last).flat_map(|spot| spot_colour(battle, spot, self.striped)).collect();
        gpu::write_pixels(
            &self.texture,
            [first.x, first.y],
            [last.x - first.x + 1, last.y - first.y + 1],
            bytes,
        );
    }
}

fn spot_colour(battle: &Battle, spot: Cell, striped: bool) -> [u8; 4] {
    let tile = battle.terrain().seen(tile_of(spot));
    let bare = Colour::hex(tile.row().colour);
    let colour = match battle.paint().spots()[spot].filter(|_| !tile.is_wall()) {
        Some(Side::Theirs) if striped && (spot.x + spot.y) % 4 < 2 => Colour::INK,
        Some(side) => bare.mix(Colour::of_side(side), 0.8),
        None => bare,
    };
    // A wall casts a short shadow.
    let is_shaded = !tile.is_wall() && battle.terrain().seen(tile_of(spot.offset(0, -1))).is_wall();
    colour.mix(Colour::INK, if is_shaded { 0.6 } else { 0.0 }).bytes()
}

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
