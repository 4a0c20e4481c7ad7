//! Finding room on the map for a tank.

use crate::catalog::{Tile, rules};
use crate::geom::{Cell, Rect};
use crate::sim::{Battle, TankId};

/// Whether the tiles leave room for a tank of this radius.
pub(in crate::sim) fn fits(battle: &Battle, cell: Cell, radius: f32) -> bool {
    battle.terrain.tiles().fits(cell, radius, Tile::is_drivable)
}

/// The tanks whose middles are in an area, by id, those that entered this tick too.
pub(in crate::sim) fn tanks_in(battle: &Battle, area: Rect) -> Vec<TankId> {
    let is_there =
        |id: &TankId| battle.tanks.get(*id).is_some_and(|it| area.contains(it.position()));
    let mut found = Vec::from_iter(battle.tank_places.within(area).copied().filter(is_there));
    found.sort_unstable();
    found.dedup();
    found
}

/// The tanks that one of this radius would overlap.
pub(in crate::sim) fn occupants(
    battle: &Battle,
    cell: Cell,
    radius: f32,
) -> impl Iterator<Item = TankId> {
    let near = tanks_in(battle, cell.area().grown(radius + rules::BOSS_RADIUS));
    near.into_iter().filter(move |&id| {
        let (tank, apart) = (&battle.tanks[id], radius + battle.tanks[id].radius() + 0.02);
        (tank.position() - cell.centre()).length_squared() < apart * apart
    })
}

/// The portal is never free: a player who was put there would win by it.
pub(in crate::sim) fn is_free(battle: &Battle, cell: Cell, radius: f32) -> bool {
    fits(battle, cell, radius)
        && (cell != Cell::containing(battle.portal()) || battle.turf_war.is_some())
        && !matches!(battle.terrain.tile(cell), Tile::OpenDoor | Tile::Teleport)
        && !battle.props.stand_on(cell)
        && occupants(battle, cell, radius).next().is_none()
}

pub(in crate::sim) fn near(battle: &Battle, origin: Cell, radius: f32) -> Option<Cell> {
    nearest_tile(battle, origin, |cell| is_free(battle, cell, radius))
}

/// The first tile that passes the test, of those that a tank at `origin` could get to.
pub(in crate::sim) fn nearest_tile(
    battle: &Battle,
    origin: Cell,
    is_good: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    // Its sides too, in case the origin itself is a wall.
    let origins = std::iter::once(origin).chain(origin.sides());
    battle
        .terrain
        .tiles()
        .walk(origins, 0.0, battle.terrain.links(), Tile::is_passable)
        .find(|&cell| is_good(cell))
}
