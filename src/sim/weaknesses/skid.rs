//! Where a charge wants paint, for the picture and the autopilot. `tanks/ramming.rs` has the rule.

use crate::catalog::rules;
use crate::geom::Vec2;
use crate::sim::{Battle, Tank};

const PACE: f32 = 0.25;
/// A little more paint than the rule asks for, since a run is never just as it was foreseen.
const ENOUGH: f32 = rules::HEAVY_SKID_PAINT + 0.5;

/// A place to paint, unless a charge at this point would skid before it got there.
pub(crate) fn dry_spot(battle: &Battle, tank: &Tank, target: Vec2) -> Option<Vec2> {
    let (way, length) = ((target - tank.position()).unit(), tank.position().distance(target));
    let first = tank.radius() + 0.6;
    let steps = 0..((length - first) / PACE) as u16;
    let lane = steps.map(|step| tank.position() + way * (first + PACE * f32::from(step)));
    let (wet, dry): (Vec<_>, Vec<_>) =
        lane.partition(|&at| battle.paint.is_hostile_at(at, tank.side));
    dry.get(dry.len() / 2).copied().filter(|_| (wet.len() as f32 * PACE) < ENOUGH)
}
