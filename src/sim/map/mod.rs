//! The map and what lies about on it: tiles, props and pickups.

pub(super) mod pickups;
pub(super) mod props;
pub(super) mod terrain;

use props::PropKind;

use super::{Battle, Blow, EventKind};
use crate::catalog::Tile;
use crate::geom::{Cell, Vec2};
use crate::level::Item;

pub(super) fn place_item(battle: &mut Battle, item: Item, position: Vec2) {
    match item {
        Item::Crate => _ = props::add(battle, PropKind::Crate, position),
        Item::Barrel => _ = props::add(battle, PropKind::Barrel, position),
        Item::Keg => _ = props::add(battle, PropKind::Keg, position),
        Item::Coin | Item::RepairKit | Item::Key(_) | Item::Weapon(_) => {
            pickups::add(battle, item, position, Vec2::ZERO)
        }
    }
}

/// Breaks a tile if it is breakable. Its paint goes with it.
pub(super) fn break_tile(battle: &mut Battle, cell: Cell, blow: Blow) {
    let tile = battle.terrain.tile(cell);
    if tile.is_breakable() {
        battle.terrain.set(cell, Tile::Floor);
        battle.paint.clear_tile(cell);
        battle.physics.refresh_walls(&battle.terrain, &[cell]);
        battle.emit(cell.centre(), EventKind::TileBroken { cell, tile, blow });
    }
}
