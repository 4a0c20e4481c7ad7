//! The map as a diagram, for the minimap. The real tiles would be unreadable so small.

use super::gpu::{self, Texture};
use super::marks;
use crate::fx::{Colour, Mark};
use crate::geom::{Cell, Rect, Vec2};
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
