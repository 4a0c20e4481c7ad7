//! What to paint: a wreck, its own footing, a foe, the road ahead, and the floor.

use super::THINK_PERIOD;
use super::navigator::Course;
use super::planner::Objective;
use super::senses::{Foe, View};
use super::{safety, turf};
use crate::catalog::{Delivery, Ticks, Weapon, rules, ticks};
use crate::geom::{Cell, Vec2};
use crate::sim::{Means, TankId, armour_factor};

/// A little short of as far as paint carries.
pub(super) const THROW: f32 = Weapon::PAINT.range - 0.7;
/// With foes about it keeps more paint in hand.
const BURST: Burst = Burst { start: 0.7, stop: 0.25 };
const WARY_BURST: Burst = Burst { start: 0.85, stop: 0.55 };
/// A coat with fewer ticks than this left is worth renewing.
const DRYING: Ticks = 25;
/// How long it tries in vain to coat a foe. It then shoots it clean for as long.
const PERSISTENCE: Ticks = ticks(5.0);

/// It paints the floor in bursts, since each shot stops the refill. These are the shares of a full
/// tank at which one starts and stops.
struct Burst {
    start: f32,
    stop: f32,
}

#[derive(Default)]
pub(super) struct Painter {
    is_spraying: bool,
    /// The foe that it last tried to coat, and for how long that has been in vain.
    attempt: Option<(TankId, Ticks)>,
}

impl Painter {
    /// Counts one more try at coating a foe, and tells whether to go on. Each shot stops the
    /// refill, so paint that never gets there would keep it dry, and from firing, for ever.
    pub fn persists(&mut self, foe: &Foe) -> bool {
        let before = self.attempt.filter(|&(id, _)| id == foe.id && foe.tank.coat.is_none());
        let tried = before.map_or(0, |(_, tried)| tried + THINK_PERIOD);
        self.attempt = Some((foe.id, tried));
        tried % (2 * PERSISTENCE) < PERSISTENCE
    }

    /// The floor to paint while there is nothing to shoot.
    pub fn floor(&mut self, view: &View, course: &Course) -> Option<Vec2> {
        if !view.may_paint() || view.tank.paint < Weapon::PAINT.cost {
            return None;
        }
        let Burst { start, stop } = if view.has_foe_within(11.0) { WARY_BURST } else { BURST };
        let share = view.paint_share();
        self.is_spraying = share > if self.is_spraying { stop } else { start };
        // A turf war asks for an eye on the floor and on the foe at once. In a lapse it sprays where
        // the barrel points, painted or not.
        if self.is_spraying && view.is_distracted && view.battle.turf_war().is_some() {
            return Some(view.position + view.tank.barrel() * THROW / 2.0);
        }
        let is_the_job = course.objective == Objective::Paint;
        let road = road(view, course).filter(|_| share > stop / 2.0);
        road.or_else(|| (self.is_spraying || is_the_job).then(|| barest_tile(view, 0.4)).flatten())
    }
}

pub(super) fn wreck_in_reach(view: &View) -> Option<Vec2> {
    let can_paint = view.has_paint_gun() && view.tank.paint >= 1.0 && !view.has_foe_within(3.0);
    view.wreck()
        .filter(|&wreck| can_paint && view.distance(wreck) < THROW && has_clear_throw(view, wreck))
}

/// Paint to drive onto, when it is off its own and in need of it.
pub(super) fn footing(view: &View, course: &Course) -> Option<Vec2> {
    let ahead = view.position + course.drive.unit() * 1.3;
    let is_own = |point| view.battle.paint().owner_at(point) == Some(view.tank.side);
    let is_in_need = view.paint_share() < 0.7 || view.tank.health_share() < 0.6;
    let is_stranded =
        !is_own(view.position) && !is_own(ahead) && !is_own(view.position.lerp(ahead, 0.5));
    let can =
        view.may_paint() && view.tank.paint >= Weapon::PAINT.cost && course.drive != Vec2::ZERO;
    (can && is_in_need && is_stranded && would_stay(view, ahead)).then_some(ahead)
}

pub(super) fn should_coat(view: &View, foe: &Foe, weapon: &Weapon) -> bool {
    let tank = foe.tank;
    let is_bare = tank.coat.is_none_or(|coat| coat.left < DRYING);
    // A bucket coats before it hurts, and a slug sets the tank fast for the next one.
    let needs_no_coat = weapon.delivery == Delivery::Lob || weapon.hardens && !tank.is_boss();
    let coats_by_itself = needs_no_coat && view.tank.paint >= weapon.cost;
    // A tank that one shot would finish is still worth bursting, if it has company.
    let is_sturdy = tank.health > weapon.damage * armour_factor(tank, Means::Shot);
    let is_neighbour =
        |it: &Foe| it.id != foe.id && it.position.distance(foe.position) < rules::BURST_FLOOD;
    view.may_paint()
        && is_bare
        && !tank.sheds_paint()
        && !coats_by_itself
        && (is_sturdy || view.tank.paint > 3.0 || view.foes.iter().any(is_neighbour))
        && view.distance(foe.position) < THROW
        && !is_paint_bound_for(view, foe.position)
        && !is_paint_on_its_way(view, foe)
        && has_clear_throw(view, foe.position)
}

/// Bare floor toward a foe, if there is paint to spare and time before the gun is loaded.
pub(super) fn while_reloading(view: &View, foe: &Foe) -> Option<Vec2> {
    let has_time = view.tank.timers.gun > 12 && view.tank.timers.paint_gun < 5;
    let toward = (foe.position - view.position).unit();
    let is_near_the_barrel = |at: Vec2| (at - view.position).unit().dot(toward) > 0.3;
    (view.may_paint() && has_time && view.paint_share() > 0.7)
        .then(|| barest_of(view, 0.5, is_near_the_barrel))
        .flatten()
}

/// A little way ahead, where it will drive faster and refill, and where a buried mine would show.
fn road(view: &View, course: &Course) -> Option<Vec2> {
    let ahead = view.position + (course.leg.waypoint? - view.position).limit(3.0);
    let is_bare = view.battle.paint().owner_at(ahead) != Some(view.tank.side);
    (is_bare && view.distance(ahead) > 1.5 && would_stay(view, ahead)).then_some(ahead)
}

/// Whether the ground holds paint, as a grate does not, and has none coming already.
fn would_stay(view: &View, point: Vec2) -> bool {
    view.battle.terrain().tile_at(point).can_be_wet() && !is_paint_bound_for(view, point)
}

/// The tile in reach round which a splat would gain the most. Each tile of distance counts
/// against it by `distance_cost`.
pub(super) fn barest_tile(view: &View, distance_cost: f32) -> Option<Vec2> {
    barest_of(view, distance_cost, |_| true)
}

fn barest_of(view: &View, distance_cost: f32, is_allowed: impl Fn(Vec2) -> bool) -> Option<Vec2> {
    let (paint, barrel) = (view.battle.paint(), view.tank.barrel());
    let worth = |cell: Cell| {
        let bare: f32 = cell.around(1).map(|near| turf::gain(view, near)).sum();
        let way = cell.centre() - view.position;
        bare - distance_cost * way.length() + way.unit().dot(barrel)
    };
    let in_reach = view.cell().around(THROW as i32).filter(|&cell| {
        paint.wants_paint(cell, view.tank.side)
            && (0.7..THROW).contains(&view.distance(cell.centre()))
            && is_allowed(cell.centre())
    });
    let mut tiles: Vec<(f32, Vec2)> = in_reach.map(|cell| (worth(cell), cell.centre())).collect();
    tiles.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut marks = tiles.into_iter().map(|(_, at)| at);
    marks.find(|&at| !is_paint_bound_for(view, at) && has_clear_throw(view, at))
}

/// Whether paint would get to a point. A prop stops it as a wall does, and is none the worse.
fn has_clear_throw(view: &View, to: Vec2) -> bool {
    view.sees(to) && !safety::has_prop_between(view.battle, view.position, to)
}

/// Where each of its side's paint shots is, and where it will land.
fn paint_in_the_air(view: &View) -> impl Iterator<Item = (Vec2, Vec2)> {
    let shots = view.battle.shots().values();
    let own = shots.filter(|shot| shot.side() == view.tank.side && shot.is_paint());
    own.map(|shot| (shot.position, shot.position + shot.velocity.unit() * shot.range_left))
}

pub(super) fn is_paint_bound_for(view: &View, point: Vec2) -> bool {
    paint_in_the_air(view).any(|(_, landing)| point.distance(landing) < 1.5)
}

/// Whether a shot will land where a foe is going.
fn is_paint_on_its_way(view: &View, foe: &Foe) -> bool {
    paint_in_the_air(view).any(|(at, landing)| {
        let then = foe.position + foe.tank.velocity * (at.distance(landing) / Weapon::PAINT.speed);
        then.distance(landing) < 1.0
    })
}
