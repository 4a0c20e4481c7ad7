//! A laser: at once, through everything as far as the first steel.

use super::{Round, traps};
use crate::catalog::{Tile, rules};
use crate::geom::{Rect, Vec2};
use crate::sim::tanks::damage::{Hit, take_hit};
use crate::sim::{Battle, Blow, EventKind, map};

/// Half the width of a beam.
const REACH: f32 = 0.08;

pub(super) fn fire(battle: &mut Battle, round: Round) {
    let Round { owner, side, from, direction, damage, .. } = round;
    let mut to = battle.terrain.beam_end(from, direction, round.weapon.range);
    let mut struck: Vec<_> = battle
        .tanks_along(from, to, REACH)
        .filter(|&(id, tank)| id != owner && side.can_hit(tank.side))
        .map(|(id, tank)| (id, tank.position().nearest_on(from, to)))
        .collect();
    struck.sort_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)));
    let cut = |at: Vec2| Blow { at, direction, slices: true };
    for (id, at) in struck {
        if !take_hit(battle, id, Hit { damage, by: Some(side), blow: cut(at) }) {
            to = at - direction * rules::TANK_RADIUS;
            break;
        }
    }
    while let Some(hit) = battle.terrain.sweep(from, to - from, 0.01, Tile::is_breakable) {
        map::break_tile(battle, hit.cell, cut(hit.at));
    }
    for thing in battle.physics.within(Rect::bounding([from, to])) {
        let Some(position) = traps::position(battle, thing) else { continue };
        if position.distance_to_segment(from, to) < rules::PROP_RADIUS {
            traps::set_off(battle, thing, side, cut(position.nearest_on(from, to)), 0);
        }
    }
    let muzzle = from + direction * round.barrel.min(from.distance(to));
    battle.emit(muzzle, EventKind::Beam { to, side });
}
