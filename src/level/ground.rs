//! What the tiles allow tanks and blasts. The checker and the simulation both ask here.

use std::collections::VecDeque;

use crate::catalog::Tile;
use crate::geom::{Cell, Grid, HAIR, Vec2, sweep};

impl Grid<Tile> {
    /// Beyond the edge of the map all is steel.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.get(cell).copied().unwrap_or(Tile::Steel)
    }

    /// Whether no steel stands between two points.
    pub fn exposed(&self, from: Vec2, to: Vec2) -> bool {
        sweep(from, to - from, HAIR, |cell| self.tile(cell).is_hard()).is_none()
    }

    /// Whether every tile under a tank of this radius, in the middle of `cell`, passes the test.
    pub fn fits(&self, cell: Cell, radius: f32, allows: impl Fn(Tile) -> bool) -> bool {
        Cell::under(cell.centre(), radius).all(|under| allows(self.tile(under)))
    }

    /// The cells that a tank of this radius can get to over tiles that pass the test, the
    /// nearest first. It crosses only the sides of tiles: nothing fits between two diagonal walls.
    pub fn walk(
        &self,
        origins: impl IntoIterator<Item = Cell>,
        radius: f32,
        allows: impl Fn(Tile) -> bool,
    ) -> impl Iterator<Item = Cell> {
        let (mut reached, mut frontier) = (self.map(|_| false), VecDeque::from_iter(origins));
        std::iter::from_fn(move || {
            loop {
                let cell = frontier.pop_front()?;
                if reached.get(cell) == Some(&false) && self.fits(cell, radius, &allows) {
                    reached[cell] = true;
                    frontier.extend(cell.sides());
                    return Some(cell);
                }
            }
        })
    }

    /// The same cells, marked on a grid.
    pub fn flood(
        &self,
        origins: impl IntoIterator<Item = Cell>,
        radius: f32,
        allows: impl Fn(Tile) -> bool,
    ) -> Grid<bool> {
        let mut reached = self.map(|_| false);
        self.walk(origins, radius, allows).for_each(|cell| reached[cell] = true);
        reached
    }
}
