//! A way that has been found, and a tank's progress along it.

use super::Traveller;
use crate::geom::{Cell, Vec2};
use crate::sim::Battle;

/// The next stretch of a way.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Leg {
    /// The point to drive at. There is none at the end of the way, or at a shore.
    pub waypoint: Option<Vec2>,
    /// A brick, a pane or a prop that stands on the way, a few tiles ahead at most.
    pub obstacle: Option<Cell>,
}

impl Leg {
    pub const NONE: Self = Self { waypoint: None, obstacle: None };
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
pub(crate) struct Route {
    /// The goal first, so that the tiles that are passed come off the end.
    tiles: Vec<Cell>,
}

/// A tank this near the middle of its goal is there.
const ARRIVED: f32 = 0.3;
/// How many tiles a tank may have skipped by cutting a corner.
const SKIPPED: usize = 6;

impl Route {
    /// From the tiles of a way, the goal first and the one that the tank is on last.
    pub(super) fn back_from(tiles: impl Iterator<Item = Cell>) -> Self {
        Self { tiles: tiles.collect() }
    }

    pub fn goal(&self) -> Option<Cell> {
        self.tiles.first().copied()
    }

    /// The tiles still to go, the next one first.
    pub fn ahead(&self) -> impl Iterator<Item = Cell> {
        self.tiles.iter().rev().copied()
    }

    /// Drops the tiles that a tank at `position` has passed, and steers for the rest.
    pub fn follow(&mut self, battle: &Battle, traveller: Traveller, position: Vec2) -> Leg {
        let gap = |cell: Cell| cell.centre().distance(position);
        let near = self.ahead().take(SKIPPED).enumerate().filter(|&(_, cell)| gap(cell) < 1.5);
        if let Some((passed, cell)) = near.min_by(|a, b| gap(a.1).total_cmp(&gap(b.1))) {
            let is_done = match self.goal() == Some(cell) {
                true => gap(cell) < ARRIVED,
                false => cell == Cell::containing(position),
            };
            self.tiles.truncate(self.tiles.len() - passed - usize::from(is_done));
        }
        traveller.steer(battle, position, self.ahead())
    }
}
