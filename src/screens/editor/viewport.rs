//! Which part of the map is in view, and how large.

use crate::geom::{Cell, Direction, Rect, Vec2, ease, vec2};

/// Units a tile. Any smaller, and a frame would have too much ground to draw.
const SMALLEST: f32 = 9.0;
const LARGEST: f32 = 72.0;
/// A map that fits is shown no larger than this.
const LARGEST_FIT: f32 = 48.0;
/// How far outside the map the grips for resizing it are, in units.
const GRIP_DISTANCE: f32 = 15.0;
const GRIP: Vec2 = vec2(20.0, 54.0);

pub(super) struct Viewport {
    /// The point of the map at the window's top left.
    corner: Vec2,
    /// Units a tile. Zero until the first frame.
    pub scale: f32,
    /// Whether it keeps the whole map in view, as it does until the author moves it.
    pub is_fitted: bool,
}

impl Viewport {
    pub fn new() -> Self {
        Self { corner: Vec2::ZERO, scale: 0.0, is_fitted: true }
    }

    pub fn to_map(&self, point: Vec2) -> Vec2 {
        self.corner + point / self.scale
    }

    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        (point - self.corner) * self.scale
    }

    pub fn cell_at(&self, point: Vec2) -> Cell {
        Cell::containing(self.to_map(point))
    }

    pub fn place_of(&self, area: Rect) -> Rect {
        Rect { min: self.to_screen(area.min), max: self.to_screen(area.max) }
    }

    pub fn view_of(&self, screen: Rect) -> Rect {
        Rect { min: self.to_map(screen.min), max: self.to_map(screen.max) }
    }

    /// Eases toward the whole map, or else keeps some of it in `room`.
    pub fn settle(&mut self, map: Vec2, room: Rect, seconds: f32) {
        if !self.is_fitted {
            let middle = self.to_map(room.centre());
            self.corner += Rect::at(Vec2::ZERO, map).nearest(middle) - middle;
            return;
        }
        let fit = room.grown(-GRIP_DISTANCE - GRIP.x).size() / map;
        let scale = fit.x.min(fit.y).clamp(SMALLEST, LARGEST_FIT).floor();
        let corner = map / 2.0 - room.centre() / scale;
        let is_near = (scale - self.scale).abs() < 0.02 && corner.distance(self.corner) < 0.01;
        let share = if self.scale == 0.0 || is_near { 1.0 } else { ease(0.0, 1.0, 14.0, seconds) };
        self.scale += (scale - self.scale) * share;
        self.corner = self.corner.lerp(corner, share);
    }

    /// The point under `pivot` stays there.
    pub fn zoom(&mut self, notches: f32, pivot: Vec2) {
        let held = self.to_map(pivot);
        self.scale = (self.scale * 1.15f32.powf(notches)).clamp(SMALLEST, LARGEST);
        (self.corner, self.is_fitted) = (held - pivot / self.scale, false);
    }

    pub fn pan(&mut self, by: Vec2) {
        self.corner -= by / self.scale;
        self.is_fitted &= by == Vec2::ZERO;
    }

    /// For a map whose tiles have all moved this far, and should not seem to.
    pub fn follow_shift(&mut self, tiles: Vec2) {
        self.corner += tiles;
    }

    /// The handle by which this edge of the map is dragged.
    pub fn grip(&self, edge: Direction, map: Vec2) -> Rect {
        let (way, map) = (edge.vector(), self.place_of(Rect::at(Vec2::ZERO, map)));
        let middle = map.centre() + way * map.size() / 2.0 + way * GRIP_DISTANCE;
        Rect::centred(middle, if way.x == 0.0 { vec2(GRIP.y, GRIP.x) } else { GRIP })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_whole_map_and_its_grips_fit_and_a_zoom_keeps_the_tile_under_the_pointer() {
        let (map, room) = (vec2(31.0, 19.0), Rect::new(284.0, 110.0, 516.0, 300.0));
        let mut viewport = Viewport::new();
        viewport.settle(map, room, 0.0);
        for edge in [Direction::West, Direction::South] {
            assert_eq!(viewport.grip(edge, map).union(room), room);
        }
        let pointer = viewport.to_screen(Cell::new(7, 12).centre());
        for notches in [3.0, 40.0, -90.0] {
            viewport.zoom(notches, pointer);
            assert_eq!(viewport.cell_at(pointer), Cell::new(7, 12));
        }
    }
}
