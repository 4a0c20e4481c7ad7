//! A laser: at once, through everything as far as the first steel.

use super::{Payload, Round, traps};
use crate::catalog::{Tile, rules};
use crate::geom::{Rect, Vec2};
use crate::sim::tanks::damage::{Hit, take_hit};
use crate::sim::{Battle, Blow, EventKind, map, paint};

/// Half the width of a beam.
const REACH: f32 = 0.08;

pub(super) fn fire(battle: &mut Battle, round: Round) {
    let Round { payload: Payload { weapon, by, means, ink }, owner, from, direction, .. } = round;
    let mut to = battle.terrain.beam_end(from, direction, weapon.range);
    let mut struck: Vec<_> = battle
        .tanks_along(from, to, REACH)
        .filter(|&(id, tank)| id != owner && by.side.can_hit(tank.side) && !tank.is_under_shots())
        .map(|(id, tank)| (id, tank.position().nearest_on(from, to)))
        .collect();
    struck.sort_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)));
    let cut = |at: Vec2| Blow { at, direction, slices: true };
    for (id, at) in struck {
        if take_hit(battle, id, Hit { damage: weapon.damage, by, means, blow: cut(at) }).is_some() {
            to = at - direction * rules::TANK_RADIUS;
            break;
        }
        if weapon.coats {
            paint::coat::apply(battle, id, ink, by);
        }
    }
    while let Some(hit) = battle.terrain.sweep(from, to - from, 0.01, Tile::is_breakable) {
        map::break_tile(battle, hit.cell, cut(hit.at));
    }
    for thing in battle.physics.within(Rect::bounding([from, to])) {
        let Some(position) = traps::position(battle, thing) else { continue };
        if position.distance_to_segment(from, to) < rules::PROP_RADIUS {
            traps::set_off(battle, thing, by, cut(position.nearest_on(from, to)), 0);
        }
    }
    let muzzle = from + direction * round.barrel.min(from.distance(to));
    if weapon.trail > 0.0 {
        paint::trail(battle, muzzle, to, weapon.trail, ink);
    }
    battle.emit(muzzle, EventKind::Beam { to, side: by.side });
}
