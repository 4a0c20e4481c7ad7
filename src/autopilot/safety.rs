//! Whether a shot would reach its mark, and whether it would come back on the one who fired it.

use super::senses::View;
use crate::catalog::{Delivery, Weapon, rules};
use crate::geom::{Cell, Vec2};
use crate::level::Tile;
use crate::sim::{Battle, PropKind, Terrain, Thing};

/// A shell that turns back further off than this leaves time to step aside.
const RICOCHET_ROOM: f32 = 4.0;
/// Its own hull, and a little to spare.
const BARREL_MARGIN: f32 = rules::TANK_RADIUS + 0.2;
/// A crate's corners, a shell's width, and an unsteady hand.
const WEIGHT_MARGIN: f32 = rules::PROP_RADIUS + rules::SHOT_RADIUS + 0.25;
/// How many barrels of a chain it follows.
const LONGEST_CHAIN: usize = 8;

/// Whether only what shells can break stands between two points.
pub(super) fn is_exposed(terrain: &Terrain, from: Vec2, to: Vec2) -> bool {
    terrain.sweep(from, to - from, rules::SHOT_RADIUS, Tile::is_hard).is_none()
}

/// The props within `reach` of a point.
pub(super) fn props_near(
    battle: &Battle,
    point: Vec2,
    reach: f32,
) -> impl Iterator<Item = (PropKind, Vec2)> {
    battle.things_near(point, reach).into_iter().filter_map(move |thing| {
        let Thing::Prop(id) = thing else { return None };
        let prop = battle.props().get(id).filter(|prop| prop.position.distance(point) < reach)?;
        Some((prop.kind, prop.position))
    })
}

pub(super) fn has_prop_between(battle: &Battle, from: Vec2, to: Vec2) -> bool {
    let width = rules::PROP_RADIUS + rules::SHOT_RADIUS;
    props_near(battle, from, from.distance(to))
        .any(|(_, at)| at.distance_to_segment(from, to) < width)
}

/// Where the props stand that hold plates down.
fn weights(battle: &Battle) -> impl Iterator<Item = Vec2> {
    let pressed = battle.fixtures().plates.pressed();
    pressed.filter(|&cell| battle.props().stand_on(cell)).map(Cell::centre)
}

/// Whether a shot along this line could break a prop that holds a plate down.
pub(super) fn has_weight_between(battle: &Battle, from: Vec2, to: Vec2) -> bool {
    weights(battle).any(|at| at.distance_to_segment(from, to) < WEIGHT_MARGIN)
}

/// Whether firing at `mark` is likely to hurt the one who fires, or to free a plate.
pub(super) fn would_backfire(view: &View, weapon: Weapon, mark: Vec2) -> bool {
    let from = view.position;
    if !weapon.breaks_bricks() {
        return false;
    }
    let (direction, distance) = ((mark - from).unit(), from.distance(mark));
    // A shot that misses flies on.
    let travel = direction * (distance + 2.0);
    let stops = if weapon.delivery == Delivery::Beam { Tile::is_hard } else { Tile::is_wall };
    let wall = view.battle.terrain().sweep(from, travel, rules::SHOT_RADIUS, stops);
    let end = wall.map_or(from + travel, |hit| hit.at);
    let is_on_the_line = |at: Vec2| {
        let slack = rules::PROP_RADIUS + 0.25 + weapon.fan * 2.0 * from.distance(at);
        (at - from).dot(direction) > 0.0 && at.distance_to_segment(from, end) < slack
    };

    let lights_a_fuse = barrel_chain(view.battle, [from, view.soon()]).into_iter().any(|link| {
        is_on_the_line(link) || link.distance(mark) < weapon.blast + rules::TANK_RADIUS
    });
    let blast = weapon.blast + 2.0 * rules::TANK_RADIUS;
    let bursts_too_near = weapon.blast > 0.0
        && !weapon.spares_friends
        && (from.distance(end).min(distance) < blast
            || props_near(view.battle, from, blast).any(|(_, at)| is_on_the_line(at)));
    let comes_back = wall.is_some_and(|hit| {
        let rebound = hit.at + hit.reflect(direction) * RICOCHET_ROOM;
        weapon.bounces > 0
            && hit.tile.is_hard()
            && from.distance(hit.at) < distance + 0.1
            && from.distance_to_segment(hit.at, rebound) < rules::TANK_RADIUS + 0.3
    });
    let frees_a_plate =
        weights(view.battle).any(|at| is_on_the_line(at) || at.distance(mark) < weapon.blast);
    lights_a_fuse || bursts_too_near || comes_back || frees_a_plate
}

/// The barrels whose blast would reach a tank at either point, and those that would set them off.
fn barrel_chain(battle: &Battle, points: [Vec2; 2]) -> Vec<Vec2> {
    let barrels_near = |point: Vec2, reach: f32| {
        let near = props_near(battle, point, reach);
        near.filter(move |&(kind, at)| {
            kind == PropKind::Barrel && battle.terrain().exposed(at, point)
        })
        .map(|(_, at)| at)
    };
    let mut links: Vec<Vec2> = points
        .into_iter()
        .flat_map(|point| barrels_near(point, rules::BARREL_BLAST + BARREL_MARGIN))
        .collect();
    extend_chain(&mut links, LONGEST_CHAIN, |link| barrels_near(link, rules::BARREL_BLAST));
    links
}

/// Adds to a chain of explosives those that its links set off, following the first `most` links.
pub(super) fn extend_chain<T: Copy + PartialEq, I: Iterator<Item = T>>(
    chain: &mut Vec<T>,
    most: usize,
    set_off_by: impl Fn(T) -> I,
) {
    for followed in 0..most {
        let Some(&link) = chain.get(followed) else { break };
        for next in set_off_by(link) {
            if !chain.contains(&next) {
                chain.push(next);
            }
        }
    }
}
