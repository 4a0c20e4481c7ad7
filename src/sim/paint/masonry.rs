//! Paint that is hardened: on the ground into bricks that soon crumble, and on a tank into a casing.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::catalog::{Ticks, Tile, rules};
use crate::geom::{Cell, Vec2};
use crate::sim::tanks::room;
use crate::sim::{Battle, Blow, EventKind, Side, map};

/// How near a tank must be to be caught.
const REACH: f32 = 1.0;
/// Each looks at every shot and pickup for what is in its way. So a horde of masons is held to this.
const MOST_WALLS_A_TICK: u8 = 8;

#[derive(Clone, Default, Serialize)]
pub(in crate::sim) struct Masonry {
    /// The tick at which each crumbles.
    bricks: BTreeMap<Cell, Ticks>,
    walls_this_tick: u8,
}

/// Sets the coated tanks near a point, or wedges a boss's hatch open, and walls the paint there
/// off across `direction`.
pub(in crate::sim) fn harden(battle: &mut Battle, at: Vec2, direction: Vec2, side: Side) {
    let caught = battle.tanks_near(at, REACH).filter(|(_, tank)| tank.side.is_hostile_to(side));
    let caught = Vec::from_iter(caught.map(|(id, _)| id));
    for &id in &caught {
        let tank = &mut battle.tanks[id];
        let (position, is_boss) = (tank.position(), tank.is_boss());
        match &mut tank.coat {
            Some(coat) if is_boss && !coat.is_wedged => {
                (coat.left, coat.is_wedged) = (coat.left + rules::WEDGE_TIME, true);
            }
            Some(_) if !is_boss && tank.timers.encased == 0 => {
                tank.timers.encased = rules::CASING_TIME;
            }
            _ => continue,
        }
        battle.emit(position, EventKind::Encased);
    }
    // A wall beside a tank would only shield it.
    if caught.is_empty() && battle.masonry.walls_this_tick < MOST_WALLS_A_TICK {
        battle.masonry.walls_this_tick += 1;
        let (dx, dy) = if direction.x.abs() > direction.y.abs() { (0, 1) } else { (1, 0) };
        for step in -1..=1 {
            build(battle, Cell::containing(at).offset(dx * step, dy * step), side);
        }
    }
}

fn build(battle: &mut Battle, cell: Cell, side: Side) {
    let (centre, room) = (cell.centre(), 0.75);
    let is_kept_clear = || {
        battle.fixtures.contains_key(&cell)
            || battle.waves.spawns().iter().any(|cells| cells.contains(&cell))
    };
    let is_empty = || {
        room::is_free(battle, cell, 0.0)
            && room::occupants(battle, cell, room).next().is_none()
            && battle.things_near(centre, 0.5).iter().all(|&it| it == crate::sim::Thing::Terrain)
            && !battle.shots.values().any(|shot| shot.position.distance(centre) < room + 0.15)
            && !battle.pickups.values().any(|pickup| pickup.position.distance(centre) < room)
    };
    let is_paint = battle.paint.is_wet(cell, side) && battle.terrain.tile(cell) == Tile::Floor;
    if is_paint && !is_kept_clear() && is_empty() {
        battle.terrain.set(cell, Tile::Brick);
        battle.physics.refresh_walls(&battle.terrain, &[cell]);
        battle.masonry.bricks.insert(cell, battle.tick + rules::MASONRY_TIME);
        battle.emit(centre, EventKind::TileBuilt { cell });
    }
}

pub(in crate::sim) fn crumble(battle: &mut Battle) {
    let now = battle.tick;
    battle.masonry.walls_this_tick = 0;
    for (cell, _) in Vec::from_iter(battle.masonry.bricks.extract_if(.., |_, due| *due <= now)) {
        map::break_tile(battle, cell, Blow::new(cell.centre(), Vec2::ZERO));
    }
}
