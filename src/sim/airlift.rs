//! Moving a tank that would otherwise stall the game.

use super::{Battle, EventKind, Tank, TankId};
use crate::geom::Cell;

/// Each lift searches the map, so a marooned horde comes across in batches.
const MOST_LIFTS: usize = 32;

impl Battle {
    /// An enemy that the player cannot get to, and has not hit for long, is brought across.
    pub(super) fn airlift_the_marooned(&mut self) {
        let Some(player) = self.player_tanks().next().map(|tank| Cell::containing(tank.position()))
        else {
            return;
        };
        let is_marooned =
            |tank: &Tank| self.reachable.get(Cell::containing(tank.position())) != Some(&true);
        let marooned = self.enemies().filter(|(_, tank)| is_marooned(tank));
        for id in marooned.map(|(id, _)| id).take(MOST_LIFTS).collect::<Vec<_>>() {
            // At a fair distance if the map has one.
            if !self.airlift(id, player, 6.0) {
                self.airlift(id, player, 0.0);
            }
        }
    }

    /// Moves a tank to the first free tile that is at least `clearance` from `origin`.
    pub(super) fn airlift(&mut self, id: TankId, origin: Cell, clearance: f32) -> bool {
        let radius = self.tanks[id].radius();
        let is_good = |cell: Cell| {
            cell.centre().distance(origin.centre()) >= clearance && self.is_free(cell, radius)
        };
        let Some(cell) = self.nearest_tile(origin, is_good) else { return false };
        self.move_tank(id, cell.centre());
        self.emit(cell.centre(), EventKind::Entered { tank: id, look: self.tanks[id].look() });
        true
    }
}
