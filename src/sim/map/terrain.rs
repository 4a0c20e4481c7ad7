//! The tiles as they stand, and exact straight paths over them.

use std::sync::Arc;

use crate::catalog::rules::SHOT_RADIUS;
use crate::geom::{Cell, Grid, SweepHit, Vec2, sweep};
use crate::level::{Links, Tile};
use crate::sim::{Class, Response};

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Terrain {
    tiles: Grid<Tile>,
    revealed: Grid<bool>,
    links: Arc<Links>,
    /// Whether any tile has ever been a hidden wall. Most maps have none for paint to look for.
    #[serde(skip)]
    has_secrets: bool,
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
        direction.reflected(self.normal)
    }
}

impl Tile {
    pub(in crate::sim) fn class(self) -> Option<Class> {
        if self.is_liquid() { Some(Class::Water) } else { self.is_wall().then_some(Class::Wall) }
    }
}

impl Terrain {
    pub fn new(tiles: Grid<Tile>) -> Self {
        let has_secrets = tiles.values().iter().any(|tile| tile.row().is_secret);
        Self { revealed: tiles.map(|_| false), has_secrets, tiles, links: Arc::default() }
    }

    pub(in crate::sim) fn has_secrets(&self) -> bool {
        self.has_secrets
    }

    pub(in crate::sim) fn with_links(self, links: Links) -> Self {
        Self { links: Arc::new(links), ..self }
    }

    pub fn links(&self) -> &Arc<Links> {
        &self.links
    }

    /// Whether a line runs into a teleporter, other than one on which it ends.
    pub fn is_diverted(&self, from: Vec2, to: Vec2) -> bool {
        let crossing = self.links.crossing(from, to);
        crossing
            .is_some_and(|(_, exit)| self.links[&Cell::containing(exit)] != Cell::containing(to))
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub fn size(&self) -> Vec2 {
        self.tiles.size()
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.tile(cell)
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

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell] = tile;
        self.has_secrets |= tile.row().is_secret;
    }

    /// Whether a shell could fly from one point to the other.
    pub fn clear_shot(&self, from: Vec2, to: Vec2) -> bool {
        self.sweep(from, to - from, SHOT_RADIUS, Tile::is_wall).is_none()
            && !self.is_diverted(from, to)
    }

    /// Whether no steel stands between two points.
    pub fn exposed(&self, from: Vec2, to: Vec2) -> bool {
        self.tiles.exposed(from, to)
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
    pub fn sweep(
        &self,
        from: Vec2,
        travel: Vec2,
        half_size: f32,
        stops: impl Fn(Tile) -> bool,
    ) -> Option<WallHit> {
        let SweepHit { at, normal, cell } =
            sweep(from, travel, half_size, |cell| stops(self.tile(cell)))?;
        Some(WallHit { at, normal, cell, tile: self.tile(cell) })
    }
}
