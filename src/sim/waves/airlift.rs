//! Moving a tank that would otherwise stall the game.

use std::cell::LazyCell;

use crate::catalog::{Delivery, Tile, Weapon};
use crate::geom::Cell;
use crate::level::{Exposure, Item};
use crate::sim::tanks::{self, room};
use crate::sim::{Battle, EventKind, Origin, PropKind, Tank, TankId};

/// Each lift searches the map, so a marooned horde comes across in batches.
const MOST_LIFTS: usize = 32;

/// An enemy that the player cannot get to, and has not hit for long, is brought across.
pub(super) fn rescue_the_marooned(battle: &mut Battle) {
    let cell_of = |tank: &Tank| Cell::containing(tank.position());
    let Some(player) = battle.player_tanks().next().map(cell_of) else { return };
    for id in marooned(battle) {
        // At a fair distance if the map has one.
        if lift(battle, id, player, 6.0) || lift(battle, id, player, 0.0) {
            battle.waves.airlifts += 1;
            continue;
        }
        // A boss that could never land on the player's side is taken away.
        let (radius, at) = (battle.tanks[id].radius(), battle.tanks[id].position());
        let has_room = |cell| battle.terrain.tiles().fits(cell, radius, Tile::is_passable);
        if room::nearest_tile(battle, player, has_room).is_none() {
            tanks::remove(battle, id);
            battle.waves.airlifts += 1;
            battle.emit(at, EventKind::Teleported { to: at, tank: Some(id) });
        }
    }
}

/// A placed tank stays where its author put it, and so does a fixed one that a shot can hit.
fn marooned(battle: &Battle) -> Vec<TankId> {
    let exposure = LazyCell::new(|| {
        let barrels = Vec::from_iter(battle.props.values().filter_map(|prop| {
            let item = match prop.kind {
                PropKind::Barrel => Item::Barrel,
                PropKind::Keg => Item::Keg,
                PropKind::Crate => return None,
            };
            Some((Cell::containing(prop.position), item))
        }));
        let guns = battle.player_tanks().flat_map(|tank| tank.kind.arsenal.guns());
        let gun = guns.filter(|gun| gun.delivery == Delivery::Shell).max_by_key(|gun| gun.bounces);
        let (tiles, links) = (battle.terrain.tiles(), battle.terrain.links());
        Exposure::new(tiles, links, &barrels, &battle.reachable, &gun.unwrap_or(Weapon::NONE))
    });
    let marooned = battle.enemies().filter(|(_, tank)| {
        let cell = Cell::containing(tank.position());
        tank.origin != Origin::Placed
            && battle.reachable.get(cell) != Some(&true)
            && !(tank.is_fixed() && exposure.hits(cell, tank.radius()))
    });
    marooned.map(|(id, _)| id).take(MOST_LIFTS).collect()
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
