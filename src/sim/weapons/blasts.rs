//! Explosions.

use serde::Serialize;

use super::traps;
use crate::catalog::{Ticks, Tile, rules};
use crate::geom::{Cell, Vec2, lerp};
use crate::sim::fixtures::switches;
use crate::sim::tanks::damage::{Hit, armour_factor, hurt};
use crate::sim::{Attacker, Battle, Blow, EventKind, Means, TankId, Thing, map};

/// The speed that a blast gives a tank at its centre.
const SHOVE: f32 = 5.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub(in crate::sim) struct Blast {
    pub at: Vec2,
    pub radius: f32,
    pub damage: f32,
    pub by: Attacker,
    pub means: Means,
    pub spares_friends: bool,
    pub breaches: bool,
}

/// Blasts that are yet to go off, each with its tick.
#[derive(Clone, Default, Serialize)]
pub(in crate::sim) struct Blasts(Vec<(Ticks, Blast)>);

/// For a blast that another may set off: it waits a tick, so that a chain never recurses.
pub(in crate::sim) fn explode_soon(battle: &mut Battle, blast: Blast) {
    battle.blasts.0.push((battle.tick + 1, blast));
}

pub(in crate::sim) fn burn_fuses(battle: &mut Battle) {
    let now = battle.tick;
    for (_, blast) in Vec::from_iter(battle.blasts.0.extract_if(.., |(due, _)| *due <= now)) {
        explode(battle, blast);
    }
}

pub(in crate::sim) fn explode(battle: &mut Battle, blast: Blast) {
    let Blast { at, radius, by, .. } = blast;
    battle.emit(at, EventKind::Blast { radius });
    // A bomb that lands on top of steel is walled in by it.
    if battle.terrain.tile_at(at).is_hard() {
        return;
    }
    for thing in battle.things_near(at, radius) {
        if let Thing::Tank(id) = thing {
            strike_tank(battle, id, blast);
        } else if let Some(position) = traps::position(battle, thing)
            && position.distance(at) < radius
            && battle.terrain.exposed(at, position)
        {
            traps::set_off(battle, thing, by, Blow::new(at, position - at), rules::CHAIN_FUSE);
        }
    }
    for cell in Cell::under(at, radius) {
        let centre = cell.centre();
        let in_reach = battle.terrain.tile(cell).is_breakable() && centre.distance(at) < radius;
        if in_reach && battle.terrain.exposed(at, centre) {
            map::break_tile(battle, cell, Blow::new(cell.area().nearest(at), centre - at));
        }
        let is_a_button = battle.terrain.tile(cell) == Tile::Button && centre.distance(at) < radius;
        if is_a_button && battle.terrain.tiles().is_in_blast(at, cell) {
            switches::strike(battle, cell, by);
        }
    }
}

fn strike_tank(battle: &mut Battle, id: TankId, blast: Blast) {
    let Some(tank) = battle.tanks.get(id) else { return };
    let outward = tank.position() - blast.at;
    let gap = (outward.length() - tank.radius()).max(0.0);
    let is_spared = blast.spares_friends && !blast.by.side.is_hostile_to(tank.side);
    if is_spared || gap >= blast.radius || !battle.terrain.exposed(blast.at, tank.position()) {
        return;
    }
    let strength = lerp(1.0, rules::BLAST_RIM, gap / blast.radius);
    let armour = if blast.breaches { armour_factor(tank, blast.means).min(1.0) } else { 1.0 };
    if !tank.is_boss() {
        battle.physics.kick(tank.body, outward.unit() * SHOVE * strength);
    }
    let blow = Blow::new(tank.position() - outward.limit(tank.radius()), outward);
    hurt(
        battle,
        id,
        Hit { damage: blast.damage * strength / armour, by: blast.by, means: blast.means, blow },
    );
}
