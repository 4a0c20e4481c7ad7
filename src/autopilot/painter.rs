//! What to paint: a wreck, a foe, the road ahead, and the floor when the goal asks for it.

use super::navigator::Course;
use super::planner::Objective;
use super::senses::{Foe, View};
use crate::catalog::{Ability, Weapon, rules};
use crate::geom::{Cell, Vec2};
use crate::sim::Warhead;

/// A little short of as far as paint carries.
const THROW: f32 = Weapon::PAINT.range - 0.7;
/// The shots that it keeps for coating foes.
const RESERVE: f32 = 7.0;
/// A foe with less health than this is not worth a coat for the damage alone.
const STURDY: f32 = 65.0;

pub(super) fn wreck_in_reach(view: &View) -> Option<Vec2> {
    let can_paint = view.tank.paint >= 1.0 && !view.has_foe_within(3.0);
    view.wreck().filter(|&wreck| can_paint && view.distance(wreck) < THROW && view.sees(wreck))
}

pub(super) fn should_coat(view: &View, foe: &Foe) -> bool {
    let tank = foe.tank;
    let has_a_trick = tank.is_cloaked()
        || !tank.kind.abilities.is_disjoint(Ability::Shield | Ability::Repair | Ability::Dodge);
    let would_take = tank.coat.is_none() && (!tank.is_boss() || tank.timers.sealed == 0);
    would_take
        && (has_a_trick || tank.health > STURDY)
        && view.distance(foe.position) < THROW
        && !is_paint_bound_for(view, foe.position)
}

pub(super) fn floor_to_paint(view: &View, course: &Course) -> Option<Vec2> {
    let is_the_job = course.objective == Objective::Paint;
    if view.tank.paint < if is_the_job { 1.0 } else { RESERVE } {
        None
    } else if view.battle.needs_paint() {
        barest_tile(view).or_else(|| road(view, course))
    } else {
        road(view, course)
    }
}

/// A little way ahead, where it will drive faster, and where a buried mine would show.
fn road(view: &View, course: &Course) -> Option<Vec2> {
    let ahead = view.position + (course.leg.waypoint? - view.position).limit(3.0);
    let is_bare = view.battle.paint().owner_at(ahead) != Some(view.tank.side);
    (is_bare && view.distance(ahead) > 1.5 && !is_paint_bound_for(view, ahead)).then_some(ahead)
}

/// The tile in reach round which a splat would gain the most, the nearer the better.
fn barest_tile(view: &View) -> Option<Vec2> {
    let paint = &view.battle.paint();
    let worth = |cell: Cell| {
        let bare = cell.sides().into_iter().filter(|&side| paint.wants_paint(side)).count();
        bare as f32 - 0.7 * view.distance(cell.centre())
    };
    let in_reach = view.cell().around(THROW as i32).filter(|&cell| {
        paint.wants_paint(cell) && (0.7..THROW).contains(&view.distance(cell.centre()))
    });
    let mut tiles: Vec<(f32, Vec2)> = in_reach.map(|cell| (worth(cell), cell.centre())).collect();
    tiles.sort_by(|a, b| b.0.total_cmp(&a.0));
    let is_open = |to: Vec2| {
        let mut props = super::safety::props_near(view.battle, view.position, view.distance(to));
        let width = rules::PROP_RADIUS + rules::SHOT_RADIUS;
        view.sees(to) && !props.any(|(_, at)| at.distance_to_segment(view.position, to) < width)
    };
    tiles.into_iter().map(|(_, at)| at).find(|&at| is_open(at) && !is_paint_bound_for(view, at))
}

/// Whether paint that is in the air will land on a point.
fn is_paint_bound_for(view: &View, point: Vec2) -> bool {
    view.battle.shots().values().any(|shot| {
        shot.side == view.tank.side
            && matches!(shot.warhead, Warhead::Paint(_))
            && point.distance(shot.position + shot.velocity.unit() * shot.range_left) < 1.2
    })
}
