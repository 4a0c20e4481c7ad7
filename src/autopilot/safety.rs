//! Whether a shot would reach its mark, and whether it would come back on the one who fired it.

use super::senses::View;
use crate::catalog::{Weapon, rules};
use crate::geom::Vec2;
use crate::level::Tile;
use crate::sim::{Battle, PropKind, Terrain, Thing};

/// A shell that turns back further off than this leaves time to step aside.
const RICOCHET_ROOM: f32 = 4.0;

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
        let prop = battle.props.get(id).filter(|prop| prop.position.distance(point) < reach)?;
        Some((prop.kind, prop.position))
    })
}

/// Whether firing at `mark` is likely to hurt the one who fires.
pub(super) fn would_backfire(view: &View, weapon: Weapon, mark: Vec2) -> bool {
    let (spec, from) = (weapon.spec(), view.position);
    let direction = (mark - from).unit();
    let travel = direction * RICOCHET_ROOM;
    let wall = view.battle.terrain.sweep(from, travel, rules::SHOT_RADIUS, Tile::is_wall);
    let end = wall.map_or(from + travel, |hit| hit.at);

    let is_on_the_line = |at: Vec2| {
        let slack = rules::PROP_RADIUS + 0.25 + spec.fan * 2.0 * from.distance(at);
        (at - from).dot(direction) > 0.0 && at.distance_to_segment(from, end) < slack
    };
    let mut near = props_near(view.battle, from, rules::BARREL_BLAST + rules::TANK_RADIUS + 0.1);
    let lights_a_barrel =
        near.any(|(kind, at)| is_on_the_line(at) && (kind == PropKind::Barrel || spec.burst > 0.0));
    let bursts_too_near = spec.burst > 0.0
        && from.distance(end).min(from.distance(mark) - rules::TANK_RADIUS)
            < spec.burst + rules::TANK_RADIUS + 0.2;
    let comes_back = wall.is_some_and(|hit| {
        let rebound = hit.at + hit.reflect(direction) * 2.0 * RICOCHET_ROOM;
        spec.bounces > 0
            && hit.tile.is_hard()
            && from.distance(hit.at) < from.distance(mark) + 0.1
            && from.distance_to_segment(hit.at, rebound) < rules::TANK_RADIUS + 0.3
    });
    lights_a_barrel || bursts_too_near || comes_back
}
