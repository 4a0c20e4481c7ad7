//! Finding room on the map for a tank.

use std::collections::VecDeque;

use super::{Battle, TankId};
use crate::geom::Cell;

impl Battle {
    /// Whether the tiles leave room for a tank of this radius.
    pub(super) fn fits(&self, cell: Cell, radius: f32) -> bool {
        Cell::under(cell.centre(), radius).all(|cell| self.terrain.tile(cell).is_drivable())
    }

    /// The tanks that one of this radius would overlap, those that entered this tick too.
    pub(super) fn occupants(&self, cell: Cell, radius: f32) -> impl Iterator<Item = TankId> {
        let overlapping = self.tanks.iter().filter(move |(_, tank)| {
            let apart = radius + tank.radius() + 0.02;
            (tank.position() - cell.centre()).length_squared() < apart * apart
        });
        overlapping.map(|(id, _)| id)
    }

    /// The portal is never free: a player who was put there would win by it.
    pub(super) fn is_free(&self, cell: Cell, radius: f32) -> bool {
        self.fits(cell, radius)
            && cell != Cell::containing(self.portal)
            && self.clutter[cell] == 0
            && self.occupants(cell, radius).next().is_none()
    }

    pub(crate) fn room_near(&self, origin: Cell, radius: f32) -> Option<Cell> {
        self.nearest_tile(origin, |cell| self.is_free(cell, radius))
    }

    /// The first tile that passes the test, of those that a tank at `origin` could get to.
    pub(super) fn nearest_tile(
        &self,
        origin: Cell,
        is_good: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let mut seen = self.terrain.tiles().map(|tile| !tile.is_passable());
        let mut frontier = VecDeque::from([origin]);
        while let Some(cell) = frontier.pop_front() {
            if is_good(cell) {
                return Some(cell);
            }
            let is_new = |next: &Cell| {
                seen.get_mut(*next).is_some_and(|seen| !std::mem::replace(seen, true))
            };
            frontier.extend(cell.sides().into_iter().filter(is_new));
        }
        None
    }
}
