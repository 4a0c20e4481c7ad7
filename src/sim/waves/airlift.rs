//! Moving a tank that would otherwise stall the game.

use crate::geom::Cell;
use crate::sim::tanks::{self, room};
use crate::sim::{Battle, EventKind, Tank, TankId};

/// Each lift searches the map, so a marooned horde comes across in batches.
const MOST_LIFTS: usize = 32;

/// An enemy that the player cannot get to, and has not hit for long, is brought across.
pub(super) fn rescue_the_marooned(battle: &mut Battle) {
    let cell_of = |tank: &Tank| Cell::containing(tank.position());
    let Some(player) = battle.player_tanks().next().map(cell_of) else { return };
    let marooned =
        battle.enemies().filter(|(_, tank)| battle.reachable.get(cell_of(tank)) != Some(&true));
    for id in Vec::from_iter(marooned.map(|(id, _)| id).take(MOST_LIFTS)) {
        // At a fair distance if the map has one.
        if !lift(battle, id, player, 6.0) {
            lift(battle, id, player, 0.0);
        }
    }
}

/// Moves a tank to the first free tile that is at least `clearance` from `origin`.
pub(super) fn lift(battle: &mut Battle, id: TankId, origin: Cell, clearance: f32) -> bool {
    let radius = battle.tanks[id].radius();
    let is_good = |cell: Cell| {
        cell.centre().distance(origin.centre()) >= clearance && room::is_free(battle, cell, radius)
    };
    let Some(cell) = room::nearest_tile(battle, origin, is_good) else { return false };
    tanks::place(battle, id, cell.centre());
    battle.emit(cell.centre(), EventKind::Entered { tank: id, look: battle.tanks[id].look() });
    true
}
