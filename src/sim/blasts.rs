//! Explosions.

use super::damage::Hit;
use super::{Battle, Blow, EventKind, Side, Thing};
use crate::catalog::rules;
use crate::geom::{Cell, Vec2, lerp};

/// The speed that a blast gives a tank at its centre.
const SHOVE: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Blast {
    pub at: Vec2,
    pub radius: f32,
    pub damage: f32,
    pub by: Side,
    /// False for a barrel, which spares nobody for having set it off.
    pub takes_sides: bool,
}

impl Battle {
    pub(super) fn blast(&mut self, blast: Blast) {
        let Blast { at, radius, by, .. } = blast;
        self.emit(at, EventKind::Blast { radius });
        // A bomb that lands on top of steel is walled in by it.
        if self.terrain.tile_at(at).is_hard() {
            return;
        }
        for thing in self.things_near(at, radius) {
            if let Thing::Tank(id) = thing {
                self.blast_tank(id, blast);
            } else if let Some(position) = self.position_of_trap(thing)
                && position.distance(at) < radius
                && self.terrain.exposed(at, position)
            {
                self.set_off(thing, by, Blow::new(at, position - at), rules::CHAIN_FUSE);
            }
        }
        for cell in Cell::under(at, radius) {
            let centre = cell.centre();
            let in_reach = self.terrain.tile(cell).is_breakable() && centre.distance(at) < radius;
            if in_reach && self.terrain.exposed(at, centre) {
                self.break_tile(cell, Blow::new(cell.area().nearest(at), centre - at));
            }
        }
    }

    fn blast_tank(&mut self, id: super::TankId, blast: Blast) {
        let Some(tank) = self.tanks.get(id) else { return };
        let outward = tank.position() - blast.at;
        let gap = (outward.length() - tank.radius()).max(0.0);
        if gap >= blast.radius || !self.terrain.exposed(blast.at, tank.position()) {
            return;
        }
        let strength = lerp(1.0, rules::BLAST_RIM, gap / blast.radius);
        if !tank.is_boss() {
            self.physics.kick(tank.body, outward.unit() * SHOVE * strength);
        }
        let blow = Blow::new(tank.position() - outward.limit(tank.radius()), outward);
        self.hurt(
            id,
            Hit {
                damage: blast.damage * strength,
                by: blast.takes_sides.then_some(blast.by),
                blow,
            },
        );
    }
}
