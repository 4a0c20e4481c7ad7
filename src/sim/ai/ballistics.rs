//! Where to aim: ahead of a moving mark, or off a wall. The autopilot uses the same sums.

use crate::catalog::rules::SHOT_RADIUS;
use crate::geom::{Cell, Vec2, vec2};
use crate::level::Tile;
use crate::sim::Terrain;

/// How many grid lines out a wall is looked for.
const BANK_REACH: i16 = 7;

/// Where a shot of this speed meets a mark that keeps its course.
pub(crate) fn lead(from: Vec2, mark: Vec2, velocity: Vec2, shot_speed: f32) -> Vec2 {
    // Three iterations come close enough, and stay finite for a mark that outruns the shot.
    (0..3).fold(mark, |meeting, _| mark + velocity * (from.distance(meeting) / shot_speed))
}

/// Where a moving mark comes to a stop on its way to `meeting`, since it cannot pass a wall.
pub(crate) fn short_of_walls(terrain: &Terrain, mark: Vec2, meeting: Vec2) -> Vec2 {
    terrain
        .sweep(mark, meeting - mark, 0.3, |tile| !tile.is_drivable())
        .map_or(meeting, |hit| hit.at)
}

/// The points on steel off which a shell reaches `mark` in one bounce, within `range` tiles.
pub(crate) fn banks(
    terrain: &Terrain,
    from: Vec2,
    mark: Vec2,
    range: f32,
) -> impl Iterator<Item = Vec2> {
    let outwards = [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0)];
    let faces = (0..BANK_REACH).flat_map(move |beyond| outwards.map(|outward| (beyond, outward)));
    faces.filter_map(move |(beyond, outward)| {
        // A shell turns where its edge meets the wall, so the mirror stands short of the face.
        let (near, far) = (from.dot(outward), mark.dot(outward));
        let mirror = near.max(far).ceil() + f32::from(beyond) - SHOT_RADIUS;
        let image = mark + outward * (2.0 * (mirror - far));
        let bounce = from.lerp(image, (mirror - near) / (2.0 * mirror - far - near));
        let is_steel = terrain.tile(Cell::containing(bounce + outward * 0.5)).is_hard();
        if !is_steel || mirror <= near.max(far) || from.distance(image) > range {
            return None;
        }
        let hit = terrain.sweep(from, image - from, SHOT_RADIUS, Tile::is_wall)?;
        let is_true =
            hit.tile.is_hard() && hit.normal == -outward && hit.at.distance(bounce) < 0.05;
        (is_true && terrain.clear_shot(hit.at, mark)).then_some(bounce)
    })
}

/// How a thing that flies past a point at this offset and velocity comes nearest to it:
/// in how many seconds, and at what offset.
pub(crate) fn closest_approach(offset: Vec2, velocity: Vec2) -> (f32, Vec2) {
    let time = (-offset.dot(velocity) / velocity.length_squared().max(1e-6)).max(0.0);
    (time, offset + velocity * time)
}
