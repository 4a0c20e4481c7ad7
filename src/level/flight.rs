//! The way that a shell takes, off walls and through teleporters. The checker and the autopilot
//! both ask here, and it is made of the sweeps that move real shells.

use std::collections::BTreeMap;

use derive_more::Deref;

use crate::catalog::rules::SHOT_RADIUS;
use crate::catalog::{Tile, Weapon};
use crate::geom::{Cell, Grid, HAIR, Rect, Vec2, sweep};

/// Each teleporter, with its partner.
#[derive(Clone, Debug, Default, PartialEq, Deref, serde::Serialize)]
pub(crate) struct Links(pub BTreeMap<Cell, Cell>);

impl Links {
    /// The tiles that a tank on this one could be on next.
    pub fn ways_from(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        cell.sides().into_iter().chain(self.get(&cell).copied())
    }

    /// Where a shot on this line goes into a teleporter, and where it comes out.
    pub fn crossing(&self, from: Vec2, to: Vec2) -> Option<(Vec2, Vec2)> {
        if self.is_empty() {
            return None;
        }
        let hit = sweep(from, to - from, HAIR, |cell| self.contains_key(&cell))?;
        // Clear of any wall that stands beside the partner.
        let inside = Rect::centred(Vec2::ZERO, Vec2::splat(0.98 - 2.0 * SHOT_RADIUS));
        Some((hit.at, self[&hit.cell].centre() + inside.nearest(hit.at - hit.cell.centre())))
    }
}

/// A straight stretch of a flight.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    pub from: Vec2,
    pub to: Vec2,
    /// The hard tile at its end.
    pub wall: Option<Cell>,
}

/// Only hard tiles turn it. Whatever else is in its way, an earlier shell has broken.
pub(crate) struct Flight<'a> {
    tiles: &'a Grid<Tile>,
    links: &'a Links,
    from: Vec2,
    direction: Vec2,
    range: f32,
    bounces: u8,
}

impl<'a> Flight<'a> {
    pub fn new(
        tiles: &'a Grid<Tile>,
        links: &'a Links,
        gun: &Weapon,
        from: Vec2,
        direction: Vec2,
    ) -> Self {
        Self { tiles, links, from, direction, range: gun.range, bounces: gun.bounces }
    }

    /// Like `next`, and tells `nears` of each tile that the stretch may pass over.
    pub fn next_over(&mut self, mut nears: impl FnMut(Cell)) -> Option<Stretch> {
        if self.range <= 0.0 {
            return None;
        }
        let (from, travel) = (self.from, self.direction * self.range);
        let hit = sweep(from, travel, SHOT_RADIUS, |cell| {
            let is_hard = self.tiles.tile(cell).is_hard();
            if !is_hard {
                nears(cell);
            }
            is_hard
        });
        let end = hit.map_or(from + travel, |hit| hit.at);
        if let Some((to, out)) = self.links.crossing(from, end) {
            (self.from, self.range) = (out, self.range - from.distance(to));
            return Some(Stretch { from, to, wall: None });
        }
        match hit.filter(|hit| self.bounces > 0 && self.tiles.tile(hit.cell) != Tile::Button) {
            Some(hit) => {
                (self.from, self.direction) = (end, self.direction.reflected(hit.normal));
                (self.range, self.bounces) = (self.range - from.distance(end), self.bounces - 1);
            }
            None => self.range = 0.0,
        }
        Some(Stretch { from, to: end, wall: hit.map(|hit| hit.cell) })
    }
}

impl Iterator for Flight<'_> {
    type Item = Stretch;

    fn next(&mut self) -> Option<Stretch> {
        self.next_over(|_| {})
    }
}
