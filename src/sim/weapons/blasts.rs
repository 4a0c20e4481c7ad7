//! Explosions.

use super::traps;
use crate::catalog::rules;
use crate::geom::{Cell, Vec2, lerp};
use crate::sim::tanks::damage::{Hit, hurt};
use crate::sim::{Battle, Blow, EventKind, Side, TankId, Thing, map};

/// The speed that a blast gives a tank at its centre.
const SHOVE: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub(in crate::sim) struct Blast {
    pub at: Vec2,
    pub radius: f32,
    pub damage: f32,
    pub by: Side,
    /// False for a barrel, which spares nobody for having set it off.
    pub takes_sides: bool,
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
    }
}

fn strike_tank(battle: &mut Battle, id: TankId, blast: Blast) {
    let Some(tank) = battle.tanks.get(id) else { return };
    let outward = tank.position() - blast.at;
    let gap = (outward.length() - tank.radius()).max(0.0);
    if gap >= blast.radius || !battle.terrain.exposed(blast.at, tank.position()) {
        return;
    }
    let strength = lerp(1.0, rules::BLAST_RIM, gap / blast.radius);
    if !tank.is_boss() {
        battle.physics.kick(tank.body, outward.unit() * SHOVE * strength);
    }
    let blow = Blow::new(tank.position() - outward.limit(tank.radius()), outward);
    let by = blast.takes_sides.then_some(blast.by);
    hurt(battle, id, Hit { damage: blast.damage * strength, by, blow });
}
