//! The tiles as they stand, and exact straight paths over them.

use crate::catalog::rules::SHOT_RADIUS;
use crate::geom::{Cell, Grid, Vec2, vec2};
use crate::level::Tile;
use crate::sim::{Class, Response};

/// The gap that a sweep keeps from a wall, so that rounding never puts a shell inside one.
const SKIN: f32 = 1e-3;
/// The half size of a sweep that stands for a line. It may start however close to a wall.
const HAIR: f32 = SKIN / 2.0;

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Terrain {
    tiles: Grid<Tile>,
    revealed: Grid<bool>,
}

/// Where a sweep met a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WallHit {
    pub at: Vec2,
    /// Along an axis, out of the face that was met.
    pub normal: Vec2,
    pub cell: Cell,
    pub tile: Tile,
}

impl WallHit {
    pub fn reflect(&self, direction: Vec2) -> Vec2 {
        direction - self.normal * (2.0 * direction.dot(self.normal))
    }
}

impl Tile {
    pub(in crate::sim) fn class(self) -> Option<Class> {
        if self.is_liquid() { Some(Class::Water) } else { self.is_wall().then_some(Class::Wall) }
    }
}

impl Terrain {
    pub fn new(tiles: Grid<Tile>) -> Self {
        Self { revealed: tiles.map(|_| false), tiles }
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub fn size(&self) -> Vec2 {
        self.tiles.size()
    }

    /// Beyond the edge of the map all is steel.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).copied().unwrap_or(Tile::Steel)
    }

    pub fn tile_at(&self, point: Vec2) -> Tile {
        self.tile(Cell::containing(point))
    }

    /// The tile as a player sees it: a hidden wall passes for floor until it is painted.
    pub fn seen(&self, cell: Cell) -> Tile {
        match self.tile(cell) {
            tile if tile.row().is_secret && !self.revealed[cell] => Tile::Floor,
            tile => tile,
        }
    }

    /// Shows a hidden wall. False if there is none, or it shows already.
    pub(in crate::sim) fn reveal(&mut self, cell: Cell) -> bool {
        self.tile(cell).row().is_secret && !std::mem::replace(&mut self.revealed[cell], true)
    }

    pub fn clear(&mut self, cell: Cell) {
        self.tiles[cell] = Tile::Floor;
    }

    /// Whether a shell could fly from one point to the other.
    pub fn clear_shot(&self, from: Vec2, to: Vec2) -> bool {
        self.sweep(from, to - from, SHOT_RADIUS, Tile::is_wall).is_none()
    }

    /// Whether no steel stands between two points.
    pub fn exposed(&self, from: Vec2, to: Vec2) -> bool {
        self.sweep(from, to - from, HAIR, Tile::is_hard).is_none()
    }

    /// Whether a tank could drive straight from one point to the other.
    pub fn clear_drive(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        // A little under the radius, since a round tank slides past what its corner would catch.
        self.sweep(from, to - from, radius * 0.85, |tile| !tile.is_drivable()).is_none()
    }

    /// Where a beam stops: at steel, or at the end of its range.
    pub fn beam_end(&self, from: Vec2, direction: Vec2, range: f32) -> Vec2 {
        let travel = direction * range;
        self.sweep(from, travel, 0.01, Tile::is_hard).map_or(from + travel, |hit| hit.at)
    }

    /// The first tile that blocks a shot of this class.
    pub(in crate::sim) fn sweep_shot(
        &self,
        from: Vec2,
        travel: Vec2,
        class: Class,
    ) -> Option<WallHit> {
        self.sweep(from, travel, SHOT_RADIUS, |tile| {
            tile.class().is_some_and(|tile| class.meets(tile) == Response::Block)
        })
    }

    /// Slides an upright square along `travel` and finds the first tile that stops it.
    ///
    /// Working on the grid makes every wall one smooth surface at any speed: there is
    /// no seam to catch on, and no gap between two tiles that meet at a corner.
    pub fn sweep(
        &self,
        from: Vec2,
        travel: Vec2,
        half_size: f32,
        stops: impl Fn(Tile) -> bool,
    ) -> Option<WallHit> {
        let mut x = Front::new(from.x, travel.x, half_size);
        let mut y = Front::new(from.y, travel.y, half_size);
        loop {
            let across_x = x.time <= y.time;
            let (front, other) = if across_x { (&mut x, &y) } else { (&mut y, &x) };
            if front.time > 1.0 {
                return None;
            }
            let time = front.time;
            front.advance();
            let cells = other.span(time).map(|lane| match across_x {
                true => Cell::new(front.lane, lane),
                false => Cell::new(lane, front.lane),
            });
            let at = from + travel * time;
            let squarest = |a: &Cell, b: &Cell| {
                (a.centre() - at).length_squared().total_cmp(&(b.centre() - at).length_squared())
            };
            if let Some(cell) = cells.filter(|&cell| stops(self.tile(cell))).min_by(squarest) {
                let back = -front.step as f32;
                let normal = if across_x { vec2(back, 0.0) } else { vec2(0.0, back) };
                return Some(WallHit {
                    at: at + normal * SKIN,
                    normal,
                    cell,
                    tile: self.tile(cell),
                });
            }
        }
    }
}

/// The leading edge of a swept square, along one axis.
struct Front {
    /// The row or column that the edge is in.
    lane: i32,
    step: i32,
    /// The share of the travel at which it enters the next lane.
    time: f32,
    edge: f32,
    back: f32,
    travel: f32,
}

impl Front {
    fn new(centre: f32, travel: f32, half_size: f32) -> Self {
        let step = if travel < 0.0 { -1 } else { 1 };
        let edge = centre + half_size * step as f32;
        // An edge that rounding left on a line, or a hair over it, has not crossed it.
        let core = (half_size - HAIR) * step as f32;
        let (lane, back) = (lane_of(centre + core), centre - core);
        let mut front = Self { lane: lane - step, step, time: 0.0, edge, back, travel };
        front.advance();
        front
    }

    fn advance(&mut self) {
        self.lane += self.step;
        let line = (self.lane + self.step.max(0)) as f32;
        let moves = self.travel.abs() > 1e-9;
        self.time = if moves { ((line - self.edge) / self.travel).max(0.0) } else { f32::INFINITY };
    }

    /// The lanes that the square covers at this time.
    fn span(&self, time: f32) -> std::ops::RangeInclusive<i32> {
        let back = lane_of(self.back + self.travel * time);
        back.min(self.lane)..=back.max(self.lane)
    }
}

fn lane_of(coordinate: f32) -> i32 {
    Cell::containing(Vec2::splat(coordinate)).x
}
