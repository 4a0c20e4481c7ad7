//! Staying alive: each way that it could drive is played out against each danger that it sees.

use std::f32::consts::TAU;

use super::dangers::{self, Danger, STEP, STEPS};
use super::navigator::Course;
use super::senses::View;
use crate::catalog::{rules, seconds};
use crate::geom::Vec2;
use crate::level::Tile;
use crate::sim::Surf;

/// How many ways it tries to drive.
const DIRECTIONS: u8 = 12;
/// What it would pay, in damage, not to be turned right round from its course.
const REVERSAL_COST: f32 = 3.0;
/// What it would pay to keep its surf for the next danger.
const SURF_COST: f32 = 1.5;

#[derive(Clone, Copy, Default)]
pub(super) struct Manoeuvre {
    pub drive: Vec2,
    pub surf: bool,
}

/// Where it would be, and when.
type Path = [(Vec2, f32); STEPS as usize];

pub(super) fn compass() -> impl Iterator<Item = Vec2> {
    (0..DIRECTIONS).map(|step| Vec2::from_angle(TAU * f32::from(step) / f32::from(DIRECTIONS)))
}

/// The manoeuvre that is nearest to its course, of those that are least likely to hurt.
pub(super) fn safest(view: &View, course: &Course) -> Manoeuvre {
    let wanted = course.drive;
    let dangers = if course.is_bold { Vec::new() } else { dangers::around(view) };
    // Shots pass over it for the first `surf_time` seconds.
    let risk = |path: Path, surf_time: f32| {
        let worst = |danger: &Danger| {
            let exposed = path.iter().filter(|&&(_, time)| !danger.is_a_shot || time > surf_time);
            exposed.map(|&(point, time)| danger.harm(point, time)).fold(0.0, f32::max)
        };
        dangers.iter().map(worst).sum::<f32>()
    };
    let can_surf = Surf::can_begin(view.battle, view.tank);
    if dangers.is_empty() || risk(path(view, wanted), 0.0) == 0.0 {
        let surf = can_surf && dangers.is_empty() && is_a_clear_run(view, course);
        return Manoeuvre { drive: wanted, surf };
    }
    let drives = [wanted, Vec2::ZERO].into_iter().chain(compass());
    let drives =
        drives.map(|drive| (Manoeuvre { drive, surf: false }, risk(path(view, drive), 0.0)));
    let surfs = compass().filter(|_| can_surf).map(|drive| {
        let (path, surf_time) = surf_path(view, drive);
        (Manoeuvre { drive, surf: true }, risk(path, surf_time) + SURF_COST)
    });
    let cost =
        |&(it, risk): &(Manoeuvre, f32)| risk + REVERSAL_COST * it.drive.distance(wanted) / 2.0;
    let best = drives.chain(surfs).min_by(|a, b| cost(a).total_cmp(&cost(b)));
    best.map(|(manoeuvre, _)| manoeuvre).unwrap_or_default()
}

/// Whether it has a long, straight way to go over its own paint, with no foe to save a surf for.
fn is_a_clear_run(view: &View, course: &Course) -> bool {
    let is_far = course.leg.waypoint.is_some_and(|point| view.distance(point) > 3.5);
    is_far && !view.has_foe_within(9.0) && paint_ahead(view, course.drive.unit()) > 2.5
}

/// How far a surf this way would carry before its paint, or the floor, gave out.
fn paint_ahead(view: &View, way: Vec2) -> f32 {
    const PACE: f32 = 0.3;
    let longest = rules::SURF_SPEED * seconds(rules::SURF_TIME);
    let is_own = |step: &u8| {
        let point = view.position + way * PACE * f32::from(*step);
        view.battle.paint().owner_at(point) == Some(view.tank.side)
    };
    // It carries over a short gap.
    let painted = PACE * (1..=(longest / PACE) as u8).take_while(is_own).count() as f32 + 0.9;
    let stops = |tile: Tile| !tile.is_drivable();
    let travel = way * painted.min(longest);
    let wall = view.battle.terrain().sweep(view.position, travel, rules::TANK_RADIUS * 0.9, stops);
    wall.map_or(travel.length(), |hit| view.distance(hit.at))
}

/// The path of a surf, and the seconds that it would last.
fn surf_path(view: &View, way: Vec2) -> (Path, f32) {
    let length = paint_ahead(view, way);
    let point = |step| {
        let time = STEP * (step + 1) as f32;
        (view.position + way * length.min(rules::SURF_SPEED * time), time)
    };
    (std::array::from_fn(point), length / rules::SURF_SPEED)
}

/// Its path if it held one direction. It slides along walls.
fn path(view: &View, drive: Vec2) -> Path {
    let battle = view.battle;
    let (wanted, grip) = (drive * battle.speed_of(view.tank), battle.grip_at(view.position));
    let (mut point, mut velocity, mut time) = (view.position, view.tank.velocity, 0.0);
    std::array::from_fn(|_| {
        velocity += (wanted - velocity).limit(grip * STEP);
        let stops = |tile: Tile| !tile.is_drivable();
        match battle.terrain().sweep(point, velocity * STEP, rules::TANK_RADIUS * 0.9, stops) {
            Some(hit) => {
                velocity -= hit.normal * velocity.dot(hit.normal);
                point = hit.at;
                if battle.terrain().clear_drive(point, point + velocity * STEP, rules::TANK_RADIUS)
                {
                    point += velocity * STEP;
                }
            }
            None => point += velocity * STEP,
        }
        time += STEP;
        (point, time)
    })
}
