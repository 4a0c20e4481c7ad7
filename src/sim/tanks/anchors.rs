//! Tanks of speed 0, and bases. Nothing shoves them, so others must go round.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::geom::Cell;
use crate::sim::{Battle, Side, Tank, TankId};

#[derive(Clone, Default, Serialize)]
pub(in crate::sim) struct Anchors(BTreeMap<Cell, (TankId, Side)>);

impl Anchors {
    /// The side of the tank that is fixed on this tile.
    pub fn side_on(&self, cell: Cell) -> Option<Side> {
        self.0.get(&cell).map(|&(_, side)| side)
    }

    /// Frees a tank's tiles, before it is moved, changed or removed.
    pub(super) fn release(&mut self, id: TankId, tank: &Tank) {
        for cell in Cell::under(tank.position(), tank.radius()).filter(|_| tank.is_fixed()) {
            if self.0.get(&cell).is_some_and(|&(holder, _)| holder == id) {
                self.0.remove(&cell);
            }
        }
    }
}

/// Fixes a tank where it stands if its kind cannot move, and lets it go if it can.
pub(super) fn settle(battle: &mut Battle, id: TankId) {
    let tank = &battle.tanks[id];
    battle.physics.set_fixed(tank.body, tank.is_fixed());
    let cells = Cell::under(tank.position(), tank.radius()).filter(|_| tank.is_fixed());
    battle.anchors.0.extend(cells.map(|cell| (cell, (id, tank.side))));
}
