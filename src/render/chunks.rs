//! The squares into which the ground is cut, since a large map would pass the limit on a
//! texture's size.

use crate::geom::{Cell, Rect, Vec2};

/// They start this far outside the map, so that its frame needs none of its own.
const ORIGIN: Vec2 = Vec2::splat(-2.0);

/// Squares with this many tiles along a side. Each is named by a `Cell`.
#[derive(Clone, Copy)]
pub(super) struct Chunks(pub f32);

impl Chunks {
    pub fn area_of(self, chunk: Cell) -> Rect {
        Rect::at(ORIGIN + chunk.corner() * self.0, Vec2::splat(self.0))
    }

    pub fn containing(self, point: Vec2) -> Cell {
        Cell::containing((point - ORIGIN) / self.0)
    }

    pub fn under(self, area: Rect) -> impl Iterator<Item = Cell> {
        self.containing(area.min).through(self.containing(area.max))
    }
}
