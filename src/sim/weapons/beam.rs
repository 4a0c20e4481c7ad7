//! A laser: at once, through everything as far as the first steel.

use super::{Payload, Round, shots, traps};
use crate::catalog::{Tile, rules};
use crate::geom::{Cell, Rect, Vec2};
use crate::sim::fixtures::{mirrors, switches, teleporters};
use crate::sim::tanks::damage::{Hit, take_hit};
use crate::sim::{Battle, Blow, EventKind, Side, map, paint};

/// Half the width of a beam.
const REACH: f32 = 0.08;

pub(super) fn fire(battle: &mut Battle, mut round: Round) {
    loop {
        let (from, range) = (round.from, round.payload.weapon.range);
        let wall = battle.terrain.sweep(from, round.direction * range, 0.01, Tile::is_hard);
        let end = wall.map_or(from + round.direction * range, |wall| wall.at);
        let crossing = teleporters::crossing(battle, from, end);
        let end = crossing.map_or(end, |(entry, _)| entry);
        let mirror = battle.mirror_between(from, end, round.payload.by.side);
        let gets_through = cut(battle, round, mirror.map_or(end, Cell::centre));
        match (crossing, wall) {
            _ if !gets_through => return,
            _ if let Some(mirror) = mirror => {
                return mirrors::send_back(
                    battle,
                    mirror,
                    round.owner,
                    round.payload.weapon.damage,
                );
            }
            (Some((entry, exit)), _) => {
                round.payload.weapon.range = (range - from.distance(entry)).max(0.0);
                (round.from, round.barrel) = (exit, 0.0);
            }
            (None, Some(wall)) => return switches::strike(battle, wall.cell, round.payload.by),
            (None, None) => return,
        }
    }
}

/// One straight stretch. False if a tank's guard stops it short of `end`.
fn cut(battle: &mut Battle, round: Round, end: Vec2) -> bool {
    let Round { payload: Payload { weapon, by, means, ink }, owner, from, direction, .. } = round;
    let mut to = end;
    let mut struck: Vec<_> = battle
        .tanks_along(from, to, REACH)
        .filter(|&(id, tank)| id != owner && by.can_hit(tank.side) && !tank.is_under_shots())
        .map(|(id, tank)| (id, tank.position().nearest_on(from, to)))
        .collect();
    struck.sort_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)));
    let slice = |at: Vec2| Blow { at, direction, slices: true };
    for (id, at) in struck {
        if !battle.tanks.contains_key(id) {
            continue;
        }
        if take_hit(battle, id, Hit { damage: weapon.damage, by, means, blow: slice(at) }).is_some()
        {
            to = at - direction * rules::TANK_RADIUS;
            break;
        }
        if weapon.coats {
            paint::coat::apply(battle, id, ink, by);
        }
    }
    while let Some(hit) = battle.terrain.sweep(from, to - from, 0.01, Tile::is_breakable) {
        map::break_tile(battle, hit.cell, slice(hit.at));
    }
    for thing in battle.physics.within(Rect::bounding([from, to])) {
        let Some(position) = traps::position(battle, thing) else { continue };
        if position.distance_to_segment(from, to) < rules::PROP_RADIUS {
            traps::set_off(battle, thing, by, slice(position.nearest_on(from, to)), 0);
        }
    }
    if weapon.swats > 0.0 {
        burn_shells(battle, [from, to], weapon.swats, by.side);
    }
    let muzzle = from + direction * round.barrel.min(from.distance(to));
    if weapon.trail > 0.0 {
        paint::trail(battle, muzzle, to, weapon.trail, ink);
    }
    battle.emit(muzzle, EventKind::Beam { to, side: by.side });
    to == end
}

/// It looks at every shot, which only the few beams of the players can afford.
fn burn_shells(battle: &mut Battle, [from, to]: [Vec2; 2], reach: f32, side: Side) {
    let burnt = battle.shots.iter().filter(|(_, shot)| {
        shot.side().is_hostile_to(side)
            && !shot.is_paint()
            && shot.position.distance_to_segment(from, to) < reach
    });
    for id in Vec::from_iter(burnt.map(|(id, _)| id)) {
        shots::swallow(battle, id);
    }
}
