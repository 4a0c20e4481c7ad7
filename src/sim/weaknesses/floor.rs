//! A tank that is safe while its side holds more of the floor.

use crate::geom::Vec2;
use crate::sim::{Battle, Side, TankId};

/// The share of the floor by which its flood puts it ahead.
const LEAD: f32 = 0.3;

pub(super) fn is_outdone(battle: &mut Battle, id: TankId) -> bool {
    let tank = &mut battle.tanks[id];
    let [own, rivals] = [tank.side, tank.side.other()].map(|side| battle.paint.coverage_of(side));
    tank.hatch.rivals_share = rivals / (own + rivals).max(f32::EPSILON);
    rivals > own
}

/// How far a flood from here must run to give a side its lead, however far behind it is.
pub(super) fn reach_for_a_lead(battle: &Battle, at: Vec2, side: Side) -> f32 {
    // What a flood would add to the lead, for each whole tile of distance.
    let mut gains = vec![0.0; battle.terrain.size().length() as usize + 2];
    let mut wanted = 0.0;
    for (cell, owner) in battle.paint.floor() {
        let worth = owner.map_or(0.0, |owner| if owner == side { 1.0 } else { -1.0 });
        wanted += LEAD - worth;
        if let Some(gain) = gains.get_mut(cell.centre().distance(at) as usize) {
            *gain += 1.0 - worth;
        }
    }
    let rings = gains.into_iter().take_while(|gain| {
        let is_needed = wanted > 0.0;
        wanted -= gain;
        is_needed
    });
    rings.count() as f32
}
