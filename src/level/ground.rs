//! What the tiles allow tanks and blasts. The checker and the simulation both ask here.

use std::collections::VecDeque;

use super::Links;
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

    /// Whether no steel shelters a tile, which may be hard itself, from a blast.
    pub fn is_in_blast(&self, from: Vec2, cell: Cell) -> bool {
        let hit = sweep(from, cell.centre() - from, HAIR, |it| self.tile(it).is_hard());
        hit.is_none_or(|hit| hit.cell == cell && self.tile(cell) == Tile::Button)
    }

    /// The neighbours, corners included, to which paint on this tile can be joined.
    pub fn joins(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        cell.around(1).filter(move |&next| {
            let corners = [Cell::new(cell.x, next.y), Cell::new(next.x, cell.y)];
            next != cell && corners.into_iter().any(|corner| self.tile(corner).can_be_wet())
        })
    }

    /// Whether every tile under a tank of this radius, in the middle of `cell`, passes the test.
    pub fn fits(&self, cell: Cell, radius: f32, allows: impl Fn(Tile) -> bool) -> bool {
        Cell::under(cell.centre(), radius).all(|under| allows(self.tile(under)))
    }

    /// The cells that a tank of this radius can get to over tiles that pass the test, the
    /// nearest first. It takes teleporters, but nothing fits between two diagonal walls.
    pub fn walk(
        &self,
        origins: impl IntoIterator<Item = Cell>,
        radius: f32,
        links: &Links,
        allows: impl Fn(Tile) -> bool,
    ) -> impl Iterator<Item = Cell> {
        let (mut reached, mut frontier) = (self.map(|_| false), VecDeque::from_iter(origins));
        std::iter::from_fn(move || {
            loop {
                let cell = frontier.pop_front()?;
                if reached.get(cell) == Some(&false) && self.fits(cell, radius, &allows) {
                    reached[cell] = true;
                    frontier.extend(links.ways_from(cell));
                    return Some(cell);
                }
            }
        })
    }

    /// A number for each tile, the same for those that are joined. Those that are not inside get 0.
    pub fn regions<I: Iterator<Item = Cell>>(
        &self,
        is_inside: impl Fn(Cell) -> bool,
        neighbours: impl Fn(Cell) -> I,
    ) -> Grid<u32> {
        let (mut regions, mut frontier) = (self.map(|_| 0), Vec::new());
        for (first, region) in self.cells().zip(1..) {
            frontier.push(first);
            while let Some(cell) = frontier.pop() {
                if regions.get(cell) == Some(&0) && is_inside(cell) {
                    regions[cell] = region;
                    frontier.extend(neighbours(cell));
                }
            }
        }
        regions
    }

    /// The cells of [`walk`](Self::walk), marked on a grid.
    pub fn flood(
        &self,
        origins: impl IntoIterator<Item = Cell>,
        radius: f32,
        links: &Links,
        allows: impl Fn(Tile) -> bool,
    ) -> Grid<bool> {
        let mut reached = self.map(|_| false);
        self.walk(origins, radius, links, allows).for_each(|cell| reached[cell] = true);
        reached
    }
}
